import { rollsIn, type Game } from './game.js';
import { pointsOf } from './rules.js';
import type { Total } from './totals.js';

const FEWEST_FOR_TOP_THREE = 5;
/** One player left unnamed would be known to be last. */
const FEWEST_UNNAMED = 2;

export function winnersOf(scores: number[]): number[] {
  const highest = Math.max(...scores);
  return scores.flatMap((score, player) => (score === highest ? player : []));
}

export function median(scores: number[]): number {
  const sorted = scores.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export interface Place {
  place: number;
  score: number;
  /** Equals share a place. */
  holders: Total[];
}

/** The places that are named, from the first. None but the first may show who came last. */
export function placesNamed(totals: Total[]): Place[] {
  const scores = [...new Set(totals.map(({ score }) => score))].sort((a, b) => b - a);
  const countBelow = (score: number): number => totals.filter((total) => total.score < score).length;
  const lastNamed = totals.length >= FEWEST_FOR_TOP_THREE ? 3 : 1;
  return scores
    .map((score) => ({
      place: totals.filter((total) => total.score > score).length + 1,
      score,
      holders: totals.filter((total) => total.score === score),
    }))
    .filter(({ place, score }) => place === 1 || (place <= lastNamed && countBelow(score) >= FEWEST_UNNAMED));
}

/** What a player would have, who sat just before every losing roll. */
export function highestPossible(game: Game): number {
  const rolls = Array.from({ length: game.rounds }, (_, at) => rollsIn(game, at + 1));
  return pointsOf(rolls.flat(), game.rules);
}
