import { randomId } from '../../core/dice.js';
import { inSlices, type SolveOptions as SliceOptions } from '../../core/slices.js';
import { checkBoard, checkMove, checkOptions, checkSeed, checkWhole, readTerms } from './duel/arguments.js';
import { checkEntrants, playLeague, type Entrant, type League } from './duel/entrants.js';
import { compareContenders, type Comparison } from './duel/exact.js';
import { readContender } from './duel/players.js';
import { playGames } from './duel/simulation.js';
import type { Rules } from './rule-sets.js';
import { MAX_GOAL, play as applyRules, type Board, type Move, type Outcome, type Position } from './rules.js';
import { MAX_SOLVED_GOAL, solveGoal, type Chances, type Strategy } from './solver.js';
import type { StrategyOption, Turn } from './strategies.js';

export type { Board, Chances, Comparison, Entrant, League, Move, Position, Rules, Strategy, StrategyOption, Turn };

const DEFAULT_GOAL = 50;
const MAX_GAMES = 1_000_000;

export interface SolveOptions extends SliceOptions {
  /** `sixes-sevens` unless given. */
  rules?: Rules;
}

export interface CompareOptions extends SolveOptions {
  /** 50 unless given. */
  goal?: number;
}

export interface SimulateOptions extends CompareOptions {
  /** From 1 to 1,000,000, and 1,000 unless given. */
  games?: number;
  /** The same seed gives the same games. Without one, each call differs. */
  seed?: string | number | null;
}

/** Solves the game exactly for a goal from 1 to 200, without blocking the page. */
export async function solve(goal: number, options?: SolveOptions): Promise<Strategy> {
  // `solve(100, 'pig')` must not quietly solve another game.
  if (typeof options === 'string') checkOptions(options, "{ rules: 'pig' }");
  const { evaluate } = await inSlices(solveGoal(readTerms(goal, MAX_SOLVED_GOAL, options?.rules)), options);
  return { goal, evaluate };
}

/** Applies the rules to one move: two dice, one die as `[face, 0]`, or `'pass'`. It leaves `board` as it was. */
export function play(
  board: Board,
  move: Move,
  goal: number,
  rules?: Rules,
): Pick<Outcome, 'result' | 'points' | 'after'> {
  const terms = readTerms(goal, MAX_GOAL, rules);
  checkBoard(board, goal);
  checkMove(move, board, terms.rules);
  const { scores, running, active } = board;
  const { result, points, after } = applyRules({ scores: [...scores], running, active }, move, terms);
  return { result, points, after };
}

/** The exact chance that `one` beats `two`, for a goal from 1 to 200. A function must be synchronous, and not random. */
export async function compare(
  one: StrategyOption,
  two: StrategyOption,
  options: CompareOptions = {},
): Promise<Comparison> {
  checkOptions(options);
  const { goal = DEFAULT_GOAL } = options;
  const terms = readTerms(goal, MAX_SOLVED_GOAL, options.rules);
  return inSlices(compareContenders([readContender(one), readContender(two)], terms), options);
}

/** Every entrant's exact chance against every other, and the table. It takes 2 to 60, with different names. */
export async function league(entrants: readonly Entrant[], options: CompareOptions = {}): Promise<League> {
  checkOptions(options);
  const { goal = DEFAULT_GOAL } = options;
  const terms = readTerms(goal, MAX_SOLVED_GOAL, options.rules);
  checkEntrants(entrants);
  // The work comes later, and the caller's list may have changed by then.
  const copies = entrants.map(({ name, strategy }) => ({ name, strategy }));
  return inSlices(playLeague(copies, terms), options);
}

/** Plays games with a random starter, and counts each strategy's wins. A function must be synchronous. */
export async function simulate(
  one: StrategyOption,
  two: StrategyOption,
  options: SimulateOptions = {},
): Promise<{ wins: [number, number] }> {
  checkOptions(options);
  const { goal = DEFAULT_GOAL, games = 1000 } = options;
  const seed = options.seed ?? randomId();
  const terms = readTerms(goal, MAX_GOAL, options.rules);
  checkWhole('The number of games', games, MAX_GAMES);
  checkSeed(seed);
  const wins: [number, number] = [0, 0];
  const run = { ...terms, games, seed: String(seed) };
  await inSlices(
    playGames([readContender(one), readContender(two)], run, ({ active }) => wins[active]++),
    options,
  );
  return { wins };
}
