import type { GameState } from '../../core/game.js';
import type { Difficulty } from '../../core/seats.js';
import type { DailySummary } from '../../features/daily/summary.js';
import type { OnlineSummary } from '../../features/online/summary.js';
import { closingOutcome, type Game, type Phase } from './game.js';
import type { Opponent } from './options.js';
import { DEFAULT_RULES } from './rule-sets.js';
import type { Pair } from './rules.js';
import { isSolvable } from './strategies.js';
import { winsOf, type Tally } from './wins.js';

/** A game of Sixes and Sevens as a page sees it. */
export interface SixesGame {
  readonly id: string;
  /** `ready`, `choosing`, `rolling`, `busted`, `passing`, `aiThinking` or `won`, as in the custom states. */
  readonly phase: Phase;
  /** Absent in Sixes and Sevens. */
  readonly rules?: 'pig' | 'two-dice-pig';
  readonly goal: number;
  readonly opponent: Opponent;
  readonly difficulty: Difficulty;
  readonly names: readonly [string, string];
  /** The coach has been on during this game. */
  readonly coached: boolean;
  /** In `busted` and `passing`, still the player it happened to. */
  readonly active: 0 | 1;
  readonly scores: readonly [number, number];
  readonly running: number;
  /** The last dice to land; null before the first roll and during `rolling`. One die is `[face, 0]`. */
  readonly dice: readonly [number, number] | null;
  /** Against this game's kind of opponent. */
  readonly wins: readonly [number, number];
  readonly winner: 0 | 1 | null;
  /** Only where the people throw their own dice. */
  readonly realDice?: boolean;
  /** Only with `daily`. */
  readonly daily?: DailySummary;
  /** Only in a room. */
  readonly online?: OnlineSummary;
}

export function summarize(state: GameState<Game, Tally, Phase>): Omit<SixesGame, 'names'> {
  const { phase, game, tally } = state;
  const { id, rules, goal, opponent, difficulty, board } = game;
  const lastDice = game.history.findLast(({ move }) => move !== 'pass')?.move as Pair | undefined;
  return {
    id,
    phase,
    ...(rules !== DEFAULT_RULES && { rules }),
    goal,
    opponent,
    difficulty,
    coached: game.coached && isSolvable(game),
    ...(game.realDice && { realDice: true }),
    active: (closingOutcome(state)?.before ?? board).active,
    scores: [...board.scores],
    running: board.running,
    dice: lastDice && phase !== 'rolling' ? [...lastDice] : null,
    wins: winsOf(tally[opponent]),
    winner: phase === 'won' ? board.active : null,
  };
}
