import { html, nothing, type TemplateResult } from 'lit';
import { strategyText } from '../../games/sixes/strategies.js';
import { xPercent } from '../charts/chart.js';
import { termsOf, type ChartData } from '../charts/data-export.js';
import type { LabTranslator } from '../messages.js';
import type { LabView } from '../view.js';
import { decimalsFor, strategySummary } from '../picker/strategy-names.js';
import type { Entry } from './entries.js';
import type { TableRow } from './results.js';

/** The table's rows, and how much of them a class may see. */
export interface ShownTable {
  rows: TableRow[];
  /** The rows whose names are hidden. */
  nameless: TableRow[];
  /** How many rows are covered, counted from the top. */
  covered: number;
  /** The rows that have just been uncovered. */
  latest: TableRow[];
}

/** All are alike, so that none gives away a tie or a long strategy. */
const COVERED_ROW = html`<tr class="covered" aria-hidden="true"><td colspan="4"><b></b></td></tr>`;

/** Writes the shares of these rows. With mixed decimals, 52.364% would look like more than 52.43%. */
export function percentIn(t: LabTranslator, rows: TableRow[]): (share: number) => string {
  const shares = rows.map(({ share }) => share);
  const decimals = Math.max(...shares.map((share) => decimalsFor(share, shares)));
  return (share) => t.percent(share, decimals);
}

/** `picked` is the entrant who waits for another to be compared with. */
export function leagueTable(
  { t }: LabView,
  { rows, nameless, covered, latest }: ShownTable,
  picked: Entry | null,
  onPress: (entry: Entry) => void,
): TemplateResult {
  const percent = percentIn(t, rows);
  const heading = (row: TableRow): TemplateResult => {
    const [isNameless, strategy] = [nameless.includes(row), strategySummary(t, row.contender)];
    return html`
      <button type="button" part="entrant" class=${isNameless ? 'nameless' : ''} aria-pressed=${row.entry === picked}><bdi>${isNameless ? strategy : row.entry.name}</bdi></button>
      <small>${isNameless ? t('nameHidden') : strategy}</small>
    `;
  };
  // The whole row takes the press. A key's press on its button rises to it as a click.
  const openRow = (row: TableRow): TemplateResult => {
    const { entry, place, isTied, share, againstPerfect } = row;
    return html`
      <tr class="${place === 1 ? 'first' : ''} ${entry === picked ? 'picked' : ''} ${latest.includes(row) ? 'latest' : ''}" @click=${() => onPress(entry)}>
        <td class="place"><b>${t.number(place)}</b> ${isTied ? html`<small>${t('tied')}</small>` : nothing}</td>
        <th scope="row">${heading(row)}</th>
        <td class="share">
          <b>${percent(share)}</b>
          <svg class="split" aria-hidden="true">
            <rect class="rest" width="100%" height="100%"></rect>
            <rect width=${xPercent(share)} height="100%"></rect>
            <line x1="50%" x2="50%" y2="100%"></line>
          </svg>
        </td>
        <td><div>${t.percent(againstPerfect, 2)}</div></td>
      </tr>
    `;
  };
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
      <tbody>${rows.map((row, at) => (at < covered ? COVERED_ROW : openRow(row)))}</tbody>
    </table>
  `;
}

/** Strategies are given as their text, so that the file can be pasted back in. */
export function leagueData(view: LabView, { rows, nameless }: ShownTable): ChartData {
  const { t } = view;
  const hidden = nameless.map(({ entry }) => entry);
  return {
    title: t('leagueTab'),
    headings: [t('place'), t('name'), t('strategyColumn'), t('againstOthers'), t('againstPerfect')],
    rows: rows.map(({ place, entry, contender, share, againstPerfect }) => [
      place,
      hidden.includes(entry) ? '' : entry.name,
      typeof contender === 'function' ? t('own') : strategyText(contender),
      share,
      againstPerfect,
    ]),
    shares: [3, 4],
    facts: termsOf(view),
  };
}
