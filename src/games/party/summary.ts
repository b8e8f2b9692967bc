import type { GameState } from '../../core/game.js';
import type { Rules } from '../sixes/rule-sets.js';
import type { Game, Phase } from './game.js';
import { winnersOf } from './results.js';
import { isRoll, type Board } from './rules.js';

/** A party as a page sees it. The lists go by player, and with no names they are empty. */
export interface PartyGame {
  /** `ready`, `choosing`, `rolling`, `busted` or `won`. Between rounds it is `choosing`, with nothing at risk. */
  readonly phase: Phase;
  readonly rules: Rules;
  readonly rounds: number;
  /** From 1. In `busted`, still the round that was lost. */
  readonly round: number;
  /** The points at risk. */
  readonly running: number;
  /** The last dice to land; null before the first roll and during `rolling`. One die is `[face, 0]`. */
  readonly dice: readonly [number, number] | null;
  readonly names: readonly string[];
  readonly scores: readonly number[];
  /** In `busted`, still those whom the roll caught. */
  readonly standing: readonly boolean[];
  /** Players, counted from 0. Empty until the game is over. */
  readonly winners: readonly number[];
  /** Only where the people throw their own dice. */
  readonly realDice?: boolean;
}

/** A round that was lost stays on show for a moment, and the last round for good. */
const boardOnShow = ({ phase, game }: GameState<Game, unknown, Phase>): Board =>
  phase === 'busted' || phase === 'won' ? game.history.at(-1)!.before : game.board;

export function summarize(state: GameState<Game, unknown, Phase>): Omit<PartyGame, 'names'> {
  const { phase, game } = state;
  const { rules, rounds, board } = game;
  const { round, standing } = boardOnShow(state);
  const lastDice = game.history.map(({ move }) => move).findLast(isRoll);
  return {
    phase,
    rules,
    rounds,
    round,
    running: board.running,
    dice: lastDice && phase !== 'rolling' ? lastDice : null,
    scores: board.scores,
    standing: standing.map((stands) => stands && phase !== 'won'),
    winners: phase === 'won' ? winnersOf(board.scores) : [],
    ...(game.realDice && { realDice: true }),
  };
}
