import { oddsOf, type Odds, type Terms } from './rule-sets.js';
import { isInPlay, type Position } from './rules.js';

export const MAX_SOLVED_GOAL = 200;
export const TOLERANCE = 1e-11;

/** The mover's chance to win after each move. Passing is not allowed with a running score of 0. */
export interface Chances {
  roll: number;
  pass: number | null;
}

/** Perfect play for one goal. */
export interface Strategy {
  readonly goal: number;
  evaluate(position: Position): Chances;
}

export interface Solution extends Strategy, Terms {}

/** The most different sums that a safe roll can have, under any of the rules. */
const MAX_GAINS = 9;

/** The mean number of rolls in a turn, by the running score at which it passes. */
function meanRollsUpTo(goal: number, { gains, leastGain }: Odds): Float64Array {
  const rolls = new Float64Array(goal + 1);
  for (let limit = 1; limit <= goal; limit++) {
    rolls[limit] = gains.reduce((sum, chance, at) => sum + chance * rolls[Math.max(0, limit - leastGain - at)], 1);
  }
  return rolls;
}

/** The chance to win at the start of every turn. Positions inside a turn are worked out on demand. */
class TurnTable {
  readonly #goal: number;
  readonly #odds: Odds;
  /** `odds.gains`, filled up with zeros. */
  readonly #gains = new Float64Array(MAX_GAINS);
  readonly #meanRolls: Float64Array;
  /** Rows run past the goal, where the zeros say that the other player has won. */
  readonly #rowLength: number;
  readonly #starts: Float64Array;
  /** For the turn in hand: the chance to win, by banked + running, and the least such total at which to pass. */
  readonly #values: Float64Array;
  #firstPass = 0;
  /** A turn of the pair in hand has totals above its first pass at which to roll. */
  #rollsAgain = false;
  /**
   * By opponent's score: a total from which all that one roll can reach are passes, and the worth of a bust at which
   * that was seen. A dearer bust only favours passing, so such a turn need not look above that total.
   */
  readonly #ceilings: Int32Array;
  readonly #ceilingBusts: Float64Array;

  constructor({ rules, goal }: Terms) {
    this.#goal = goal;
    this.#odds = oddsOf(rules);
    this.#gains.set(this.#odds.gains);
    this.#meanRolls = meanRollsUpTo(goal, this.#odds);
    this.#rowLength = goal + this.#odds.leastGain + MAX_GAINS;
    this.#starts = new Float64Array(goal * this.#rowLength);
    this.#values = new Float64Array(this.#rowLength);
    this.#ceilings = new Int32Array(goal);
    this.#ceilingBusts = new Float64Array(goal);
    for (let own = 0; own < goal; own++) {
      for (let opponent = 0; opponent < goal; opponent++) {
        this.#starts[own * this.#rowLength + opponent] = 0.5 + (own - opponent) / (2 * goal);
      }
    }
  }

  forgetCeilings(): void {
    this.#ceilingBusts.fill(-1);
  }

  afterPass(total: number, opponent: number): number {
    return 1 - this.#starts[opponent * this.#rowLength + total];
  }

  /** Works a turn back from its ceiling, and gives the chance to win by rolling at the total `from`. */
  afterRoll(own: number, opponent: number, from: number): number {
    const starts = this.#starts;
    const values = this.#values;
    const { sixChance, sevenChance, leastGain, mostGain } = this.#odds;
    const row = opponent * this.#rowLength;
    const bust = sixChance * (1 - starts[row + own]) + sevenChance * (1 - starts[row]);
    let ceiling = bust <= this.#ceilingBusts[opponent] ? this.#ceilings[opponent] : this.#goal;
    let firstPass = ceiling;
    let roll = 0;
    // Nearly all the time is spent below, and a loop over the gains takes twice as long as spelling them out.
    const { 0: g0, 1: g1, 2: g2, 3: g3, 4: g4, 5: g5, 6: g6, 7: g7, 8: g8 } = this.#gains;
    for (let total = ceiling; total < ceiling + mostGain; total++) values[total] = 1 - starts[row + total];
    for (let total = ceiling - 1, passes = mostGain; total >= from; total--) {
      const at = total + leastGain;
      roll = bust + g8 * values[at + 8] + g7 * values[at + 7] + g6 * values[at + 6];
      roll += g5 * values[at + 5] + g4 * values[at + 4] + g3 * values[at + 3];
      roll += g2 * values[at + 2] + g1 * values[at + 1] + g0 * values[at];
      const pass = 1 - starts[row + total];
      if (roll > pass || total === from) {
        values[total] = roll;
        passes = 0;
      } else {
        values[total] = pass;
        firstPass = total;
        if (++passes >= mostGain) ceiling = total;
      }
    }
    this.#ceilings[opponent] = ceiling;
    this.#ceilingBusts[opponent] = bust;
    this.#firstPass = firstPass;
    this.#rollsAgain ||= firstPass < ceiling;
    return roll;
  }

  /**
   * A six hands the same two scores to the other player, so a position and its mirror are settled together. Returns how
   * far out they were.
   */
  settlePair(low: number, high: number): number {
    const first = this.#step(low, high);
    // More steps pay only where no seven will unsettle the pair again, or where `#mirrorChance` is a poor guide.
    let change = first;
    while (change > TOLERANCE && (!this.#odds.sevenChance || this.#rollsAgain)) change = this.#step(low, high);
    return first;
  }

  /** With the choices fixed, a pair's two equations are linear. Solves them, and returns the larger change. */
  #step(low: number, high: number): number {
    this.#rollsAgain = false;
    const starts = this.#starts;
    const lowAt = low * this.#rowLength + high;
    const highAt = high * this.#rowLength + low;
    const lowGap = this.afterRoll(low, high, low) - starts[lowAt];
    const lowSixes = this.#mirrorChance(low);
    const highGap = this.afterRoll(high, low, high) - starts[highAt];
    const highSixes = this.#mirrorChance(high);
    const lowChange = (lowGap - lowSixes * highGap) / (1 - lowSixes * highSixes);
    const highChange = highGap - highSixes * lowChange;
    starts[lowAt] += lowChange;
    if (low < high) starts[highAt] += highChange;
    return Math.max(Math.abs(lowChange), Math.abs(highChange));
  }

  /** The chance that the turn in hand leaves both scores as they were, unless it `#rollsAgain`. */
  #mirrorChance(own: number): number {
    const { sixChance, sevenChance } = this.#odds;
    return this.#meanRolls[this.#firstPass - own] * (own ? sixChance : sixChance + sevenChance);
  }
}

function solutionFrom(table: TurnTable, { rules, goal }: Terms): Solution {
  return {
    rules,
    goal,
    evaluate(position: Position): Chances {
      const { own, opponent, running } = position;
      if (
        ![own, opponent, running].every((part) => Number.isInteger(part) && part >= 0) ||
        !isInPlay(position, goal)
      ) {
        throw new RangeError(
          `own, opponent, running and own + running must be whole numbers from 0 to ${goal - 1}; ` +
            `got own ${own}, opponent ${opponent}, running ${running}`,
        );
      }
      table.forgetCeilings();
      return {
        roll: table.afterRoll(own, opponent, own + running),
        pass: running ? table.afterPass(own + running, opponent) : null,
      };
    },
  };
}

//====================================================================================================
// Reference 1: begin
// Kind: algorithm. Purpose: exact chances to win in a dice game whose positions form cycles. Date: 2026-12-25.
// Source: "Optimal Play of the Dice Game Pig", The UMAP Journal 25 (1), 2004, pages 25-47.
// Authors: Todd W. Neller and Clifton G. M. Presser.
// Address: https://www.readkong.com/page/introduction-to-pig-simple-tactics-2804919
// Adapted: value iteration as for Pig, with two dice and the seven. Only turn-start values are kept, and each
// mirrored pair is settled together. No code was taken.
//====================================================================================================
/** Solves one goal, yielding its progress (0 to 1) often enough that a caller can spread the work out. */
export function* solveGoal(terms: Terms): Generator<number, Solution, void> {
  const { goal } = terms;
  const table = new TurnTable(terms);
  let progress = 0;
  // Passing only raises the total score, so a sweep down the totals is exact but for the sevens; those need repeats.
  for (let change = 1; change > TOLERANCE;) {
    progress = Math.max(progress, Math.log(change) / Math.log(TOLERANCE));
    change = 0;
    table.forgetCeilings();
    for (let total = 2 * goal - 2; total >= 0; total--) {
      for (let low = Math.max(0, total - goal + 1); 2 * low <= total; low++) {
        change = Math.max(change, table.settlePair(low, total - low));
      }
      yield progress;
    }
  }
  return solutionFrom(table, terms);
}
//====================================================================================================
// Reference 1: end
//====================================================================================================
