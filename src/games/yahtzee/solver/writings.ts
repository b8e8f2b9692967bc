import { ROWS, scoreHand, UPPER_ROWS, type Rules } from '../scoring.js';
import { FIRST_HAND, fiveAlikeHands, KEEP_COUNT, pointsByRow, type Keep } from './keeps.js';
import { FIRST_FREE_SLOT } from './turns.js';

/** One way to write a hand. Its slot holds those points, with all that is then still to come. */
export interface Writing {
  row: number;
  points: number;
  slot: number;
}

/** Points in a row never do worse than a zero in it, so the best zero stands for every row that a hand misses. */
const BEST_ZERO: Writing = { row: ROWS.length, points: 0, slot: FIRST_FREE_SLOT };

/** A mask has one bit for each filled row. */
export const isFilled = (mask: number, row: number): boolean => ((mask >> row) & 1) === 1;

/** Writes at `start` the instruction that gives `target` the best of the open `writings`. Returns its end. */
function addInstruction(
  code: Uint16Array,
  start: number,
  target: number,
  writings: Writing[],
  mask: number,
): number {
  let end = start + 2;
  for (let at = 0; at < writings.length; at++) {
    // A filled row is overwritten by the next, which is quicker than a branch that cannot be predicted.
    code[end] = writings[at].slot;
    end += (~mask >> writings[at].row) & 1;
  }
  code[start] = target;
  code[start + 1] = end - start - 2;
  return end;
}

/** Every way to write each hand under one rule set. */
export class Writings {
  /** Each row starts with its zero. */
  readonly byRow: Writing[][] = ROWS.map(() => []);
  readonly #rules: Rules;
  #nextSlot = BEST_ZERO.slot + 1;
  readonly #zeros = ROWS.map((_, row) => this.#writing(row, 0));
  readonly #byHand: Writing[][] = [];
  /** By hand: the three places where a joker may go. It must take the first of them that has an open row. */
  readonly #jokers = new Map<number, Writing[][]>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** Lists the hand's writings. Every hand must be added before the first `compile`. */
  add(hand: Keep): void {
    if (this.#byHand[hand.index]) return;
    const scoring = pointsByRow(this.#rules, hand).flatMap((points, row) =>
      points ? this.#writing(row, points) : [],
    );
    this.#byHand[hand.index] = [...scoring, BEST_ZERO];
    if (!fiveAlikeHands().includes(hand)) return;
    const asJoker = ROWS.map((name, row) => this.#writing(row, scoreHand(name, hand.dice, this.#rules, true)));
    this.#jokers.set(hand.index, [[asJoker[hand.dice[0] - 1]], asJoker.slice(UPPER_ROWS.length), asJoker]);
  }

  /** Writes into `code`, from `start`, the program that finds each hand's best open row. Returns its end. */
  compile(code: Uint16Array, start: number, mask: number, joker: boolean): number {
    const hasOpenRow = (writings: Writing[]): boolean => writings.some(({ row }) => !isFilled(mask, row));
    let end = addInstruction(code, start, BEST_ZERO.slot, this.#zeros, mask);
    for (let hand = FIRST_HAND; hand < KEEP_COUNT; hand++) {
      const asJoker = joker && this.#jokers.get(hand)?.find(hasOpenRow);
      end = addInstruction(code, end, hand, asJoker || this.#byHand[hand], mask);
    }
    return end;
  }

  #writing(row: number, points: number): Writing {
    const known = this.byRow[row];
    if (!known.some((writing) => writing.points === points)) known.push({ row, points, slot: this.#nextSlot++ });
    return known.find((writing) => writing.points === points)!;
  }
}
