import { html, type TemplateResult } from 'lit';
import { isComputer } from '../../../core/seats.js';
import { smallFace } from '../../../die/drawing.js';
import { icon } from '../../../ui/controls/icons.js';
import type { Content } from '../../../ui/view.js';
import {
  cardTotal,
  LOWER_ROWS,
  sum,
  UPPER_BONUS,
  UPPER_ROWS,
  UPPER_TARGET,
  upperBonus,
  upperTotal,
  type Card,
  type Row,
} from '../scoring.js';
import { activeSheet } from '../game.js';
import { isSameCell, multiplier, offersFor, type Cell, type Offer } from '../rules.js';
import { personAt, type YahtzeeView } from './view.js';
import { pointsAdded } from './moments.js';
import { crossOutButton, mayCrossOut } from './real-dice.js';
import { cellName, columnName, jokerReason, suggestion } from './sentences.js';
import { pointerToKey, rowSign, textSign } from './signs.js';

interface Column {
  seat: number;
  column: number;
  card: Card;
  /** `other` columns are hidden where there is no room for them. */
  classes: string;
}

/** More columns than this would not leave each a target of 44 px. */
const MOST_COLUMNS = 3;

function columnsOf({ game: { board } }: YahtzeeView, shown: number): Column[] {
  const all = board.sheets.flatMap(({ cards }, seat) =>
    cards.map((card, column) => ({ seat, column, card, classes: seat === shown ? 'shown' : 'other' })),
  );
  return all.length > MOST_COLUMNS ? all.filter(({ seat }) => seat === shown) : all;
}

/** The click listener of a cell. */
function scoring(view: YahtzeeView, { row, column }: Cell): (event: MouseEvent) => void {
  const move = { type: 'SCORE', row, column } as const;
  return ({ detail: byPointer }) => {
    // Focus would go there anyway once the cell has gone, but only at the cost of a layout.
    if (byPointer && view.can(move)) view.panels.focusMainButton();
    view.move(move);
  };
}

function offerButton(view: YahtzeeView, offer: Offer, best: boolean): TemplateResult {
  const { t } = view;
  const { row, column, points, bonus, mustUse } = offer;
  const cell = cellName(view, offer);
  const added = t('points', { count: pointsAdded(offer) });
  const action = t('cellAction', {
    cell,
    points: column ? `${t.number(points)} ${columnName(view, column)} = ${added}` : added,
  });
  const label = mustUse
    ? `${cell}. ${jokerReason(view, mustUse)}`
    : [action, bonus && t('bonusEarned', { points: t('points', { count: bonus }) }), best && t('best')]
        .filter(Boolean)
        .join('. ');
  return html`
    <button
      type="button"
      class="offer ${best ? 'best' : ''} ${points && !mustUse ? '' : 'nothing'}"
      part="cell ${best ? 'best' : ''}"
      data-row=${row}
      data-column=${column}
      aria-label=${label}
      aria-disabled=${!!mustUse || view.frozen || !view.can({ type: 'SCORE', row, column })}
      @click=${scoring(view, offer)}
    >
      ${best ? icon('star') : null}${mustUse ? icon('close') : t.number(points)}
    </button>
  `;
}

/** The Yahtzee bonuses earned in one column. */
function bonusIn({ game }: YahtzeeView, { seat, column }: Column): number {
  return sum(
    game.history.map(({ before, offer }) => (before.active === seat && offer?.column === column ? offer.bonus : 0)),
  );
}

function filledCell(view: YahtzeeView, column: Column, row: Row, points: number): TemplateResult {
  const { t, game } = view;
  const latest = game.history.findLast(({ before, offer }) => offer && before.active === column.seat);
  const isLatest = !!latest && isSameCell(latest.offer!, { row, column: column.column });
  const isNewest = isLatest && latest === game.history.at(-1);
  const bonus = row === 'yahtzee' && bonusIn(view, column);
  return html`
    <b class="filled ${isLatest ? 'latest' : ''} ${isNewest ? `source ${points ? '' : 'nothing'}` : ''}">
      ${t.number(points)}
      ${bonus ? html`<small dir="ltr" title=${t('yahtzeeBonus')}>${t.number(bonus, { signDisplay: 'always' })}</small>` : null}
    </b>
  `;
}

function bonusProgress({ t }: YahtzeeView, card: Card): TemplateResult {
  if (upperBonus(card))
    return html`<b class="filled earned" dir="ltr">${t.number(UPPER_BONUS, { signDisplay: 'always' })}</b>`;
  return html`
    <span dir="ltr">${t.number(upperTotal(card))}<small>/${t.number(UPPER_TARGET)}</small></span>
    <span class="track"><i .style=${`width:${(100 * upperTotal(card)) / UPPER_TARGET}%`}></i></span>
  `;
}

/** The score card, as an upper and a lower table, with the `shown` player's columns always in view. */
export function scoreCard(view: YahtzeeView, shown: number): TemplateResult {
  const { t, game, phase, summary } = view;
  const { board, rules } = game;
  const columns = columnsOf(view, shown);
  const hand = phase !== 'rolling' && !game.entered && board.dice;
  const offers = hand ? offersFor(rules, activeSheet(board).cards, hand) : [];
  const best = suggestion(view)?.offer;
  const duel = rules !== 'triple' && summary.names.length === 2;
  const tint = (seat: number): string => (isComputer(game, seat) ? 'second' : '');

  const line = (
    kind: string,
    symbol: Content,
    label: Content,
    cell: (column: Column) => Content,
  ): TemplateResult => html`
    <tr class=${kind}>
      <th scope="row">${symbol}<div>${label}</div></th>
      ${columns.map((column) => html`<td class="${column.classes} ${tint(column.seat)}">${cell(column)}</td>`)}
    </tr>
  `;

  const scoringLine = (row: Row, symbol: Content): TemplateResult => {
    const forbidden = shown === board.active && offers.find((offer) => offer.row === row)?.mustUse;
    const label = html`<span>${t(row)}</span> ${forbidden ? html`<small>${jokerReason(view, forbidden)}</small>` : null}`;
    return line(
      forbidden ? 'row forbidden' : 'row',
      html`<span class="symbol" title=${t(row)} aria-hidden="true">${symbol}</span>`,
      label,
      (column) => {
        const points = column.card[row];
        if (points !== undefined) return filledCell(view, column, row, points);
        const cell = { row, column: column.column };
        const isOwn = column.seat === board.active;
        if (isOwn && mayCrossOut(view)) return crossOutButton(view, cell, scoring(view, cell));
        const offer = isOwn && offers.find((open) => isSameCell(open, cell));
        return offer ? offerButton(view, offer, !!best && isSameCell(best, offer)) : html`<i class="open"></i>`;
      },
    );
  };

  const table = (title: string, lines: Content, corner?: Content): TemplateResult => html`
    <table aria-label=${rules === 'triple' ? `${title}: ${t.person(summary.names[shown])}` : title}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${title}</span>${corner}</th>
          ${columns.map(({ seat, column, classes }) => {
            const heading = rules === 'triple' ? columnName(view, column) : summary.names[seat];
            // A third of the room is too little for the computer's name.
            const marked = rules !== 'triple' && !duel && isComputer(game, seat);
            return html`
              <th scope="col" class="${classes} ${tint(seat)}" title=${heading}>
                <bdi class="name">${marked ? html`${icon('computer')}<span class="unseen">${heading}</span>` : heading}</bdi>
              </th>
            `;
          })}
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>
  `;

  const columnTotal = (column: Column): number =>
    multiplier(column.column) * cardTotal(column.card) + bonusIn(view, column);
  return html`
    <div class="card ${rules} ${duel ? 'duel' : ''} ${columns.length === 1 ? 'lone' : ''}" part="card" .style=${`--columns:${columns.length}`}>
      <p class="owner">
        <b class="name ${tint(shown)}">${t('cardOf', personAt(view, shown))}</b>
        ${duel ? html`<bdi class="rival about ${tint(1 - shown)}" aria-hidden="true">${summary.names[1 - shown]}</bdi>` : null}
      </p>
      ${table(t('upper'), [
        UPPER_ROWS.map((row, at) => scoringLine(row, smallFace(at + 1))),
        line(
          'row sum',
          html`<span class="symbol" aria-hidden="true">${textSign(`+${UPPER_BONUS}`)}</span>`,
          t('upperBonus'),
          ({ card }) => bonusProgress(view, card),
        ),
        line('total', null, t('upperSum'), ({ card }) => t.number(upperTotal(card))),
      ])}
      ${table(
        t('lower'),
        [
          LOWER_ROWS.map((row) => scoringLine(row, rowSign(row))),
          line('total', null, t('totalRow'), (column) => t.number(columnTotal(column))),
        ],
        pointerToKey(view),
      )}
    </div>
  `;
}
