import {
  cardTotal,
  isFiveAlike,
  LOWER_ROWS,
  ROWS,
  scoreHand,
  sum,
  UPPER_ROWS,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
  type Card,
  type Row,
  type Rules,
} from './scoring.js';

export interface Cell {
  row: Row;
  column: number;
}

/** What a hand would earn in one open cell. */
export interface Offer extends Cell {
  points: number;
  /** The bonus for a further Yahtzee, already multiplied by the column. */
  bonus: number;
  /** Where the joker must go instead, if it forbids this cell. */
  mustUse: Row | 'lower' | null;
}

/** One player's columns, and the Yahtzee bonuses earned in them. */
export interface Sheet {
  cards: Card[];
  bonus: number;
}

export const multiplier = (column: number): number => column + 1;
export const columnCount = (rules: Rules): number => (rules === 'triple' ? 3 : 1);
export const isSameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;

export function emptySheet(rules: Rules): Sheet {
  return { cards: Array.from({ length: columnCount(rules) }, () => ({})), bonus: 0 };
}

export function openCells(cards: readonly Card[]): number {
  return sum(cards.map((card) => ROWS.length - Object.keys(card).length));
}

export function sheetTotal({ cards, bonus }: Sheet): number {
  return bonus + sum(cards.map((card, column) => multiplier(column) * cardTotal(card)));
}

/** Every open cell, with what `dice` would earn there. */
export function offersFor(rules: Rules, cards: readonly Card[], dice: readonly number[]): Offer[] {
  const isOpen = (row: Row): boolean => cards.some((card) => card[row] === undefined);
  const matchingRow = UPPER_ROWS[dice[0] - 1];
  const further = rules !== 'house' && isFiveAlike(dice) && !isOpen('yahtzee');
  const joker = further && !isOpen(matchingRow);
  const earnsBonus = further && cards.every((card) => card.yahtzee === YAHTZEE_POINTS);
  const forcedUp = further && !joker && rules === 'official';
  const forcedDown = joker && LOWER_ROWS.some(isOpen);

  const offers: Offer[] = [];
  cards.forEach((card, column) => {
    ROWS.forEach((row, index) => {
      if (card[row] !== undefined) return;
      const points = scoreHand(row, dice, rules, joker);
      const bonus = earnsBonus && (points > 0 || rules === 'official') ? YAHTZEE_BONUS * multiplier(column) : 0;
      let mustUse: Offer['mustUse'] = null;
      if (forcedUp && row !== matchingRow) mustUse = matchingRow;
      if (forcedDown && index < UPPER_ROWS.length) mustUse = 'lower';
      offers.push({ row, column, points, bonus, mustUse });
    });
  });
  return offers;
}

export function allowedOffers(rules: Rules, cards: readonly Card[], dice: readonly number[]): Offer[] {
  return offersFor(rules, cards, dice).filter((offer) => !offer.mustUse);
}

/** Why `row` cannot be crossed out unless the dice are known, if it cannot. */
export function needsDice(rules: Rules, cards: readonly Card[], row: Row): 'chance' | 'joker' | null {
  if (row === 'chance') return row;
  const isFull = (some: Row): boolean => cards.every((card) => card[some] !== undefined);
  const jokerCouldApply =
    isFull('yahtzee') && (rules === 'official' || (rules === 'triple' && UPPER_ROWS.some(isFull)));
  return jokerCouldApply ? 'joker' : null;
}

/** A zero in each open cell that can take one unseen. */
export function crossingsOut(rules: Rules, cards: readonly Card[]): Offer[] {
  return cards.flatMap((card, column) =>
    ROWS.filter((row) => card[row] === undefined && !needsDice(rules, cards, row)).map((row) => ({
      row,
      column,
      points: 0,
      bonus: 0,
      mustUse: null,
    })),
  );
}

export function writeOffer({ cards, bonus }: Sheet, offer: Offer): Sheet {
  return {
    cards: cards.map((card, column) => (column === offer.column ? { ...card, [offer.row]: offer.points } : card)),
    bonus: bonus + offer.bonus,
  };
}
