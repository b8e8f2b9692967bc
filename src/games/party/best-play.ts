// What the play with the highest mean would have done with one game's dice.
import { lossBy, type Dice } from '../sixes/rule-sets.js';
import { rollsIn, type Game } from './game.js';
import type { PartyStrategy } from './solver.js';

/** Where both choices are as good, as at 20 in Pig, it sits. This allows for rounding. */
const TIE = 1e-9;

export interface BestRound {
  /** How many of the round's rolls it stood for. */
  rolls: number;
  result: 'sat' | 'six' | 'seven';
  /** The change in its total. */
  gain: number;
}

export interface BestPlay {
  /** The rounds up to any in which real dice stopped while it would still have been standing. */
  rounds: BestRound[];
  /** Null if there was such a round. */
  score: number | null;
  expectedScore: number;
}

export function bestPlay(game: Game, { evaluate, expectedScore }: PartyStrategy): BestPlay {
  function playRound(round: number, own: number, rolls: Dice[]): BestRound | null {
    let running = 0;
    for (const [at, dice] of rolls.entries()) {
      const loss = lossBy(dice, game.rules);
      if (loss) return { rolls: at + 1, result: loss, gain: loss === 'seven' && own ? -own : 0 };
      running += dice[0] + dice[1];
      const { roll, pass } = evaluate({ round, own, running });
      if (pass! >= roll - TIE) return { rolls: at + 1, result: 'sat', gain: running };
    }
    return null;
  }

  const rounds: BestRound[] = [];
  let score = 0;
  for (let round = 1; round <= game.rounds; round++) {
    const played = playRound(round, score, rollsIn(game, round));
    if (!played) return { rounds, score: null, expectedScore };
    rounds.push(played);
    score += played.gain;
  }
  return { rounds, score, expectedScore };
}
