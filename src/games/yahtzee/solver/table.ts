import type { Work } from '../../../core/slices.js';
import {
  ROWS,
  UPPER_BONUS,
  UPPER_ROWS,
  UPPER_TARGET,
  upperTotal,
  YAHTZEE_BONUS,
  YAHTZEE_POINTS,
  type Card,
  type Rules,
} from '../scoring.js';
import { allHands, fiveAlikeHands } from './keeps.js';
import { LANES } from './kernel.js';
import { turnsOn, type Turns } from './turns.js';
import { upperStates } from './upper.js';
import { isFilled, Writings } from './writings.js';

export interface TableOptions {
  /** With `false`, WebAssembly is never asked for. The values are the same. */
  wasm?: boolean;
}

const UPPER_COUNT = UPPER_ROWS.length;
const UPPER_MASK = (1 << UPPER_COUNT) - 1;
const FULL_MASK = (1 << ROWS.length) - 1;
const YAHTZEE_ROW = ROWS.indexOf('yahtzee');
const TOTALS = UPPER_TARGET + 1;
/** Within a mask of filled rows, a card's state is its upper total, plus `TOTALS` if further Yahtzees earn a bonus. */
const STATES = 2 * TOTALS;

/** The filled rows, one bit each. */
export const maskOf = (card: Card): number =>
  ROWS.reduce((mask, row, index) => (card[row] === undefined ? mask : mask | (1 << index)), 0);

/** Where a card's value lies in the table. */
export function placeOf(rules: Rules, card: Card): number {
  const earnsBonus = rules === 'official' && card.yahtzee === YAHTZEE_POINTS;
  return maskOf(card) * STATES + Math.min(UPPER_TARGET, upperTotal(card)) + (earnsBonus ? TOTALS : 0);
}

/**
 * The expected points still to come from every card of one column, under best solitaire play, filled in on demand.
 * Under `triple` it holds a lone column with no joker, from which the coach builds its estimate.
 */
export class CardTable {
  readonly rules: Rules;
  readonly #values = new Float64Array((FULL_MASK + 1) * STATES);
  readonly #solved = new Uint8Array(FULL_MASK + 1).fill(1, FULL_MASK);
  readonly #writings: Writings;

  constructor(rules: Rules) {
    this.rules = rules;
    this.#writings = new Writings(rules);
  }

  get bytes(): number {
    return this.#values.byteLength + this.#solved.byteLength;
  }

  pointsToCome(card: Card): number {
    return this.#values[placeOf(this.rules, card)];
  }

  /** Solves what `cards` can still reach, fullest cards first, yielding its progress (0 to 1) as it goes. */
  *cover(cards: readonly Card[], { wasm = true }: TableOptions = {}): Work<void> {
    const starts = cards.map(maskOf);
    if (starts.every((start) => this.#solved[start])) return;
    for (const hand of allHands()) {
      this.#writings.add(hand);
      yield 0;
    }
    const turns = turnsOn(wasm);
    yield 0;
    const masks: number[] = [];
    for (let mask = FULL_MASK; mask >= 0; mask--) {
      if (!this.#solved[mask] && starts.some((start) => (mask & start) === start)) masks.push(mask);
    }
    for (const [done, mask] of masks.entries()) {
      // Another game on the page may have got here first.
      if (!this.#solved[mask]) this.#solveMask(mask, turns);
      yield (done + 1) / masks.length;
    }
  }

  #solveMask(mask: number, turns: Turns): void {
    const { kernel, freeCode } = turns;
    const { slots } = kernel;
    const { totals, groupOf } = upperStates(mask & UPPER_MASK);
    const joker = this.rules === 'official' && isFilled(mask, YAHTZEE_ROW);
    const states = joker ? [...totals, ...totals.map((total) => total + TOTALS)] : totals;
    const end = this.#writings.compile(kernel.code, freeCode, mask, joker);
    const results: number[] = [];

    for (let first = 0; first < states.length; first += LANES) {
      const batch = states.slice(first, first + LANES);
      for (let row = 0; row < ROWS.length; row++) if (!isFilled(mask, row)) this.#loadRow(mask, row, batch, slots);
      kernel.takeBest(freeCode, end);
      batch.forEach((state, lane) => {
        if (state >= TOTALS) for (const { index } of fiveAlikeHands()) slots[index * LANES + lane] += YAHTZEE_BONUS;
      });
      turns.workBack();
      batch.forEach((_, lane) => results.push(slots[lane]));
    }

    groupOf.forEach((group, total) => {
      this.#values[mask * STATES + total] = results[group];
      if (joker) this.#values[mask * STATES + total + TOTALS] = results[group + totals.length];
    });
    this.#solved[mask] = 1;
  }

  /** Fills the slot of each way to write an open row, with a state in each lane. */
  #loadRow(mask: number, row: number, states: number[], slots: Float64Array): void {
    const values = this.#values;
    const filled = (mask | (1 << row)) * STATES;
    const writings = this.#writings.byRow[row];
    const zero = writings[0].slot * LANES;
    for (let lane = 0; lane < states.length; lane++) slots[zero + lane] = values[filled + states[lane]];
    for (let at = 1; at < writings.length; at++) {
      const { points, slot } = writings[at];
      const to = slot * LANES;
      if (row < UPPER_COUNT) {
        for (let lane = 0; lane < states.length; lane++) {
          const short = UPPER_TARGET - (states[lane] % TOTALS);
          const bonus = short > 0 && points >= short ? UPPER_BONUS : 0;
          slots[to + lane] = points + bonus + values[filled + states[lane] + Math.min(points, short)];
        }
      } else if (row === YAHTZEE_ROW && this.rules === 'official') {
        for (let lane = 0; lane < states.length; lane++)
          slots[to + lane] = points + values[filled + states[lane] + TOTALS];
      } else {
        // These points leave the same card to come as a zero does.
        for (let lane = 0; lane < LANES; lane++) slots[to + lane] = points + slots[zero + lane];
      }
    }
  }
}
