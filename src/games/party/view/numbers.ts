// The ending's numbers, to take away.
import { html, type TemplateResult } from 'lit';
import { copyFrom } from '../../../ui/sharing/copy.js';
import { downloadCsv, toCsv, type Cell } from '../../../ui/sharing/csv.js';
import { gainIn } from '../game.js';
import { median } from '../results.js';
import { totalsOf, type PartyView } from './view.js';

/** The players come in the list's order, so that the file ranks nobody. */
function numbersOf(view: PartyView): Cell[][] {
  const { t, game, review } = view;
  const totals = totalsOf(view);
  const rounds = Array.from({ length: game.rounds }, (_, at) => at + 1);
  const row = (name: Cell, total: Cell, inRound: (round: number) => Cell = () => ''): Cell[] => [
    name,
    total,
    ...rounds.map(inRound),
  ];
  const rows = [
    row(t('name'), t('totalColumn'), (count) => t('round', { count })),
    ...totals.map(({ name = '', score }, player) =>
      row(name, score, (round) => (game.names.length ? gainIn(game, round, player) : '')),
    ),
    // A spreadsheet's chart of the totals stops at this gap.
    [],
  ];
  if (totals.length) rows.push(row(t('median'), median(totals.map(({ score }) => score))));
  if (review && review.score !== null)
    rows.push(row(t('bestHere'), review.score, (round) => review.rounds[round - 1].gain));
  if (review) rows.push(row(t('bestMean'), Number(review.expectedScore.toFixed(2))));
  return rows;
}

/** The text names everyone, so it is shown only where it must be copied by hand. */
export function takeAway(view: PartyView): TemplateResult {
  const { t, game, host, panels } = view;
  const download = (): void =>
    downloadCsv(host.ownerDocument, `${game.rules}-party.csv`, toCsv(numbersOf(view), t.lang));
  const copy = ({ currentTarget }: Event): void => {
    const area = host.renderRoot.querySelector<HTMLTextAreaElement>('.csv')!;
    // A spreadsheet splits pasted text at tabs.
    const value = toCsv(numbersOf(view), t.lang, '\t');
    const isCopied = copyFrom(Object.assign(area, { value, hidden: false })) === 'copied';
    if (isCopied) (currentTarget as HTMLElement).focus();
    area.hidden = isCopied;
    panels.copying = isCopied ? 'copied' : 'notCopied';
    view.redraw();
  };
  const note = panels.copying && t(panels.copying === 'copied' ? 'copied' : 'selected');
  return html`
    <div class="take-away">
      <button type="button" class="link" part="copy" @click=${copy}>${t('copyNumbers')}</button>
      <button type="button" class="link" part="download" @click=${download}>${t('download')}</button>
      <p class="note" role="status">${note}</p>
      <textarea class="csv" readonly hidden dir="ltr" rows="4" wrap="off" aria-label=${t('copyNumbers')}></textarea>
    </div>
  `;
}
