import { html, nothing, type TemplateResult } from 'lit';
import { strategyText } from '../../games/sixes/strategies.js';
import { xPercent } from '../charts/chart.js';
import { termsOf, type ChartData } from '../charts/data-export.js';
import type { LabView } from '../view.js';
import { decimalsFor, strategySummary } from '../picker/strategy-names.js';
import type { Entry } from './entries.js';
import type { TableRow } from './results.js';

/** `picked` is the entrant who waits for another to be compared with. */
export function leagueTable(
  { t }: LabView,
  rows: TableRow[],
  picked: Entry | null,
  onPress: (entry: Entry) => void,
): TemplateResult {
  const shares = rows.map(({ share }) => share);
  // With mixed decimals, 52.364% would look like more than 52.43%.
  const decimals = Math.max(...shares.map((share) => decimalsFor(share, shares)));
  // The whole row takes the press. A key's press on its button rises to it as a click.
  const row = ({ entry, contender, place, isTied, share, againstPerfect }: TableRow): TemplateResult => html`
    <tr class="${place === 1 ? 'first' : ''} ${entry === picked ? 'picked' : ''}" @click=${() => onPress(entry)}>
      <td class="place"><b>${t.number(place)}</b> ${isTied ? html`<small>${t('tied')}</small>` : nothing}</td>
      <th scope="row">
        <button type="button" part="entrant" aria-pressed=${entry === picked}><bdi>${entry.name}</bdi></button>
        <small>${strategySummary(t, contender)}</small>
      </th>
      <td class="share">
        <b>${t.percent(share, decimals)}</b>
        <svg class="split" aria-hidden="true">
          <rect class="rest" width="100%" height="100%"></rect>
          <rect width=${xPercent(share)} height="100%"></rect>
          <line x1="50%" x2="50%" y2="100%"></line>
        </svg>
      </td>
      <td>${t.percent(againstPerfect, 2)}</td>
    </tr>
  `;
  return html`
    <table part="league" class="standings" aria-label=${t('leagueTab')}>
      <thead>
        <tr>
          <th scope="col"><span>${t('place')}</span></th>
          <th scope="col">${t('name')}</th>
          <th scope="col">${t('againstOthers')}</th>
          <th scope="col">${t('againstPerfect')}</th>
        </tr>
      </thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  `;
}

/** Strategies are given as their text, so that the file can be pasted back in. */
export function leagueData(view: LabView, rows: TableRow[]): ChartData {
  const { t } = view;
  return {
    title: t('leagueTab'),
    headings: [t('place'), t('name'), t('strategyColumn'), t('againstOthers'), t('againstPerfect')],
    rows: rows.map(({ place, entry, contender, share, againstPerfect }) => [
      place,
      entry.name,
      typeof contender === 'function' ? t('own') : strategyText(contender),
      share,
      againstPerfect,
    ]),
    shares: [3, 4],
    facts: termsOf(view),
  };
}
