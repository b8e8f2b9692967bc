import { lazy } from '../../../core/once.js';
import { DICE, isFiveAlike, ROWS, scoreHand, type Rules } from '../scoring.js';

export const FACES = 6;
/** There are this many sets of up to five dice. They are numbered smallest first, so the 252 hands come last. */
export const KEEP_COUNT = 462;
export const FIRST_HAND = 210;

/** A set of dice that a player can keep. */
export interface Keep {
  index: number;
  /** Ascending. */
  dice: number[];
  /** The six sets with one more die, or none for a hand. */
  larger: number[];
  /** The sets with one die fewer. */
  smaller: number[];
  /** The number of orders in which it can be thrown. */
  ways: number;
}

/** Counting each face in its own base-6 digit makes the order of the dice irrelevant. */
const codeOf = (dice: readonly number[]): number => dice.reduce((code, face) => code + FACES ** (face - 1), 0);

const keepsByCode = lazy(() => {
  const found = new Map<number, Keep>([[0, { index: 0, dice: [], larger: [], smaller: [], ways: 1 }]]);
  for (const [code, keep] of found) {
    if (keep.dice.length === DICE) break;
    for (let face = 1; face <= FACES; face++) {
      const grown = code + codeOf([face]);
      const next = found.get(grown) ?? {
        index: found.size,
        dice: [...keep.dice, face],
        larger: [],
        smaller: [],
        ways: 0,
      };
      found.set(grown, next);
      keep.larger.push(next.index);
      next.smaller.push(keep.index);
      next.ways += keep.ways;
    }
  }
  return found;
});

export const allKeeps = lazy(() => [...keepsByCode().values()]);
export const allHands = lazy(() => allKeeps().slice(FIRST_HAND));
export const fiveAlikeHands = lazy(() => allHands().filter(({ dice }) => isFiveAlike(dice)));
export const keepIndex = (dice: readonly number[]): number => keepsByCode().get(codeOf(dice))!.index;

const points: Partial<Record<Rules, number[][]>> = {};

/** What a hand scores in each row, with no joker. */
export const pointsByRow = (rules: Rules, { index, dice }: Keep): number[] =>
  ((points[rules] ??= [])[index] ??= ROWS.map((row) => scoreHand(row, dice, rules)));
