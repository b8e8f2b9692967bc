// The play with the highest mean score. Players do not affect each other's points, so this is a game for one.
import { textOf } from '../../core/options.js';
import type { Work } from '../../core/slices.js';
import { oddsOf } from '../sixes/rule-sets.js';
import type { Terms } from './rules.js';

/** One player's banked points and the points at risk, in a round that counts from 1. */
export interface PartyPosition {
  round: number;
  own: number;
  running: number;
}

export interface PartyStrategy {
  /** The mean final score of a whole game. */
  expectedScore: number;
  /** The mean final score after each choice, with the best play from then on. `pass` is null with nothing at risk. */
  evaluate(position: PartyPosition): { roll: number; pass: number | null };
}

/** The mean final score of a player who begins some round with `own` banked. */
type Outlook = (own: number) => number;

function checkPosition(position: PartyPosition, rounds: number): void {
  const { round, own, running } = position ?? {};
  const areWhole = [round, own, running].every((part) => Number.isSafeInteger(part) && part >= 0);
  if (areWhole && round >= 1 && round <= rounds) return;
  throw new RangeError(
    `The position must be { round: 1 to ${rounds}, own, running }, in whole numbers from 0; ` +
      `got round ${textOf(round)}, own ${textOf(own)}, running ${textOf(running)}`,
  );
}

/**
 * Works back from the last round. Scores have no ceiling, but the tables need none: once one more roll risks more
 * than it can gain, so does every later roll, and the values from there on follow from a formula.
 */
export function* solveRounds({ rules, rounds }: Terms): Work<PartyStrategy> {
  const { sixChance, sevenChance, gains, leastGain, mostGain } = oddsOf(rules);
  const meanGain = gains.reduce((sum, chance, at) => sum + chance * (leastGain + at), 0);
  // The least that a banked point is worth: its chance to outlast the later rounds, even for one who never sits.
  const leastWorth = (sixChance / (sixChance + sevenChance)) ** (rounds - 1);
  /** From this many points at risk on, it is best to sit. */
  const enoughAtRisk = (own: number): number =>
    Math.ceil((meanGain / leastWorth - sevenChance * own) / (sixChance + sevenChance));
  /** From this many banked on, it is best to sit after every first roll. In Pig, banked points affect no choice. */
  const enoughBanked = sevenChance ? Math.ceil(meanGain / leastWorth / sevenChance) : 0;

  function meanAfterRoll(next: Outlook, own: number, running: number): number {
    const last = Math.max(running, enoughAtRisk(own));
    const bust = sixChance * next(own) + sevenChance * next(0);
    // By the points at risk, less `running`: the mean after the better choice.
    const best = new Float64Array(last - running + mostGain + 1);
    let roll = 0;
    for (let at = best.length - 1; at >= 0; at--) {
      best[at] = next(own + running + at);
      if (running + at > last) continue;
      roll = bust;
      for (let gain = 0; gain < gains.length; gain++) roll += gains[gain] * best[at + leastGain + gain];
      best[at] = Math.max(best[at], roll);
    }
    return roll;
  }

  const outlooks: Outlook[] = [];
  outlooks[rounds + 1] = (own) => own;
  for (let round = rounds; round >= 1; round--) {
    const means = new Float64Array(enoughBanked + 1);
    for (let own = 0; own <= enoughBanked; own++) {
      means[own] = meanAfterRoll(outlooks[round + 1], own, 0);
      yield (rounds - round + own / means.length) / rounds;
    }
    // Each further point has only the first roll of each round to outlast.
    const worth = (1 - sevenChance) ** (rounds - round + 1);
    outlooks[round] = (own) =>
      own <= enoughBanked ? means[own] : means[enoughBanked] + worth * (own - enoughBanked);
  }

  return {
    expectedScore: outlooks[1](0),
    evaluate(position) {
      checkPosition(position, rounds);
      const { round, own, running } = position;
      const next = outlooks[round + 1];
      return { roll: meanAfterRoll(next, own, running), pass: running ? next(own + running) : null };
    },
  };
}
