import type { Decision, Game } from './game.js';
import { betterChoice } from './strategies.js';
import { choiceOf, positionOf, type Pair, type Seat } from './rules.js';
import type { Chances, Solution } from './solver.js';

export interface CostlyChoice extends Decision {
  /** Its place in `Review.chances`. */
  at: number;
  /** The chance to win that the mover gave up. */
  cost: number;
}

/** A game as player one sees it. Whatever change in `chances` is not accounted for by `given` came from the dice. */
export interface Review {
  /** Player one's chance to win under perfect play, at the opening and after each move. */
  chances: number[];
  /** The chance that each player gave up by mistakes. */
  given: Pair;
  /** How often each player had a choice. */
  decisions: Pair;
  mistakes: CostlyChoice[];
}

/** Less than this is a tie, within the solver's accuracy. */
const NEGLIGIBLE = 1e-9;

const forPlayerOne = (chance: number, mover: Seat): number => (mover ? 1 - chance : chance);

export function reviewGame({ history, board }: Game, solution: Solution): Review {
  const review: Review = { chances: [], given: [0, 0], decisions: [0, 0], mistakes: [] };
  history.forEach(({ before, move }, at) => {
    const chances = solution.evaluate(positionOf(before));
    const choice = choiceOf(move);
    const best = chances[betterChoice(chances)]!;
    const cost = best - chances[choice]!;
    review.chances.push(forPlayerOne(best, before.active));
    review.given[before.active] += cost;
    if (chances.pass !== null) review.decisions[before.active]++;
    if (cost > NEGLIGIBLE) review.mistakes.push({ board: before, choice, at, cost });
  });
  review.chances.push(forPlayerOne(1, board.active));
  return review;
}

/** The mover's chances, with the best move's as `roll` and the chosen one's as `pass`. */
export function bestAndChosen({ chances }: Review, { board, cost, at }: CostlyChoice): Chances {
  const best = forPlayerOne(chances[at], board.active);
  return { roll: best, pass: best - cost };
}
