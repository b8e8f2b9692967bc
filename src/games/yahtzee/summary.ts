import type { GameState } from '../../core/game.js';
import type { DailySummary } from '../../features/daily/summary.js';
import type { OnlineSummary } from '../../features/online/summary.js';
import type { Difficulty } from '../../core/seats.js';
import { winnersOf, type Game, type Phase } from './game.js';
import { sheetTotal } from './rules.js';
import type { Card, Rules } from './scoring.js';

/** A game of Yahtzee as a page sees it. */
export interface YahtzeeState {
  readonly id: string;
  /** `ready`, `choosing`, `rolling`, `aiThinking` or `won`, as in the custom states. */
  readonly phase: Phase;
  readonly rules: Rules;
  readonly difficulty: Difficulty;
  readonly names: readonly string[];
  /** The coach has been on during this game. */
  readonly coached: boolean;
  readonly active: number;
  /** Null before a turn's first roll. In `won`, the last hand. */
  readonly dice: readonly number[] | null;
  readonly held: readonly boolean[];
  readonly rollsLeft: number;
  /** By player, then column. A card has the points of each filled row, as in `{ chance: 22 }`. */
  readonly cards: readonly (readonly Readonly<Card>[])[];
  readonly totals: readonly number[];
  /** Empty until the game is over. */
  readonly winners: readonly number[];
  /** Only where the people throw their own dice. */
  readonly realDice?: boolean;
  /** Only with `daily`. */
  readonly daily?: DailySummary;
  /** Only in a room. */
  readonly online?: OnlineSummary;
}

export function summarize({ phase, game }: GameState<Game, unknown, Phase>): Omit<YahtzeeState, 'names'> {
  const { id, rules, difficulty, coached, board, held } = game;
  const over = phase === 'won';
  return structuredClone({
    id,
    phase,
    rules,
    difficulty,
    coached,
    ...(game.realDice && { realDice: true }),
    active: board.active,
    dice: (over ? game.history.at(-1)!.before : board).dice,
    held,
    rollsLeft: over ? 0 : board.rollsLeft,
    cards: board.sheets.map(({ cards }) => cards),
    totals: board.sheets.map(sheetTotal),
    winners: over ? winnersOf(game) : [],
  });
}
