import { lazy } from '../../../core/once.js';
import { DICE, ROLLS_A_TURN } from '../scoring.js';
import { allHands, allKeeps, FACES, FIRST_HAND, KEEP_COUNT } from './keeps.js';
import type { Kernel } from './kernel.js';
import { plainKernel } from './plain-kernel.js';
import { simdKernel } from './simd-kernel.js';

/** The ways for five dice to fall. Every weight is out of this. */
const THROWS = FACES ** DICE;
/** The chance of a hand depends only on the number of orders in which it can be thrown, which is one of these. */
const WAYS = [1, 5, 10, 20, 30, 60, 120];
/** Each set of dice has the slot of its index, and each of `WAYS` has one after those. The rest are free. */
export const FIRST_FREE_SLOT = KEEP_COUNT + WAYS.length;

/** Where some instructions lie in a kernel's code. */
interface Program {
  start: number;
  end: number;
}

const instruction = (target: number, terms: number[]): number[] => [target, terms.length, ...terms];

//====================================================================================================
// Reference 2: begin
// Kind: algorithm. Purpose: best solitaire Yahtzee, working back from the last roll and the fullest card.
// Date: 2026-12-25. Source: "An Optimal Strategy for Yahtzee", Loyola College in Maryland, CS-TR-0002, May 2006.
// Author: James Glenn. Address: https://scribd.com/doc/267251550/Optimal-Yahtzee
// Adapted: a turn is three fixed programs, run for eight cards at once; table.ts supplies the cards in order and
// merges upper totals that play alike. No code was taken.
//====================================================================================================
// Dice are thrown, and let go, one at a time, so each set builds on its neighbours.

/** From the worth of each hand, the worth of keeping each smaller set and throwing the other dice. */
const throwTheRest = (): number[] =>
  allKeeps()
    .slice(0, FIRST_HAND)
    .reverse()
    .flatMap(({ index, larger }) => [THROWS / FACES, ...instruction(index, larger)]);

/** From the worth of each keep, the worth of each hand when its best part is kept. */
const keepTheBest = (): number[] =>
  [...allKeeps()]
    // Instructions of one length go together, so that the processor can predict where each ends.
    .sort((a, b) => a.dice.length - b.dice.length || a.smaller.length - b.smaller.length)
    .flatMap(({ index, smaller }) => instruction(index, [index, ...smaller]));

/** From the worth of each hand, the worth of throwing all five dice, left in slot 0. */
function throwAll(): number[] {
  const handsWith = (ways: number): number[] =>
    allHands().flatMap((hand) => (hand.ways === ways ? hand.index : []));
  const shares = WAYS.map((_, at) => KEEP_COUNT + at);
  return [
    ...WAYS.flatMap((ways, at) => [ways, ...instruction(shares[at], handsWith(ways))]),
    THROWS,
    ...instruction(0, shares),
  ];
}

/** Plays a turn backwards on a kernel, for a card in each lane. */
export class Turns {
  readonly kernel: Kernel;
  /** The kernel's code is free from here on. */
  freeCode = 0;
  readonly #throwTheRest: Program;
  readonly #keepTheBest: Program;
  readonly #throwAll: Program;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
    this.#throwTheRest = this.#load(throwTheRest());
    this.#keepTheBest = this.#load(keepTheBest());
    this.#throwAll = this.#load(throwAll());
  }

  /** From the worth of ending on each hand, the worth of the whole turn, left in slot 0. */
  workBack(): void {
    for (let reroll = 1; reroll < ROLLS_A_TURN; reroll++) {
      this.kernel.takeSum(this.#throwTheRest.start, this.#throwTheRest.end, 1 / THROWS);
      this.kernel.takeBest(this.#keepTheBest.start, this.#keepTheBest.end);
    }
    this.kernel.takeSum(this.#throwAll.start, this.#throwAll.end, 1 / THROWS);
  }

  #load(program: number[]): Program {
    this.kernel.code.set(program, this.freeCode);
    return { start: this.freeCode, end: (this.freeCode += program.length) };
  }
}
//====================================================================================================
// Reference 2: end
//====================================================================================================

const plainTurns = lazy(() => new Turns(plainKernel));
const fastestTurns = lazy(() => {
  const kernel = simdKernel();
  return kernel ? new Turns(kernel) : plainTurns();
});

/** With `wasm`, this asks for WebAssembly, and does without it if refused. */
export const turnsOn = (wasm: boolean): Turns => (wasm ? fastestTurns() : plainTurns());
