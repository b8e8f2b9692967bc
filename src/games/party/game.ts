import { randomId } from '../../core/dice.js';
import { unplayed, type BaseGame } from '../../core/game.js';
import { asSameGame } from '../../core/real-dice.js';
import { RULE_SETS, type Dice } from '../sixes/rule-sets.js';
import { readNames } from './names.js';
import type { Options } from './options.js';
import { endsRound, isRoll, play, startOfRound, type Board, type Move, type Outcome, type Terms } from './rules.js';

export type Phase = 'ready' | 'choosing' | 'rolling' | 'busted' | 'won';

export interface Game extends BaseGame, Terms {
  names: string[];
  seats: ['person'];
  board: Board;
  /** Every move, oldest first. */
  history: Outcome[];
  /** Dice in the air: drawn, but not yet shown or scored. */
  thrown: Dice | null;
  /** Rolls that were taken back. They come again before any new ones. */
  ahead: Dice[];
}

export function emptyGame(base: BaseGame, { rules, rounds }: Terms, names: string[]): Game {
  const board = startOfRound(1, Array<number>(names.length).fill(0));
  return { ...base, rules, rounds, names, seats: ['person'], board, history: [], thrown: null, ahead: [] };
}

export const openGame = (options: Options, previous?: Game): Game =>
  emptyGame(unplayed(options, previous), options, readNames(options.players ?? ''));

/** An unplayed game with other options. A first roll that was taken back still comes again, if it fits. */
export function setUpAgain(options: Options, game: Game): Game {
  const opened = asSameGame(openGame(options, game), game);
  const hasSameDice = opened.rules === game.rules && opened.stream === game.stream && !opened.realDice;
  return hasSameDice ? { ...opened, ahead: game.ahead } : opened;
}

export const isOver = ({ board, rounds }: Game): boolean => board.round > rounds;

/** How many real dice the game waits for. */
export const facesAwaited = (game: Game): number =>
  game.realDice && !isOver(game) ? RULE_SETS[game.rules].dice : 0;

export function makeMove(game: Game, move: Move): Game {
  const outcome = play(game.board, move, game.rules);
  return { ...game, board: outcome.after, history: [...game.history, outcome], thrown: null };
}

/** The rolls that a move drew. */
const rollsOf = (move: Move): Dice[] => (isRoll(move) ? [move] : (move.rest ?? []));

export const canUndo = ({ thrown, history }: Game): boolean => !!thrown || history.length > 0;

/** The dice in the air, or else the last move made. */
export const lastMove = ({ thrown, history }: Game): Move => thrown ?? history.at(-1)!.move;

export function undoMove(game: Game): Game {
  const history = game.thrown ? game.history : game.history.slice(0, -1);
  return {
    ...game,
    history,
    board: game.history[history.length]?.before ?? game.board,
    // Between tabs a finished game outranks an unfinished one of the same id, which would bring the ending back.
    id: isOver(game) ? randomId() : game.id,
    started: history.length > 0,
    thrown: null,
    ahead: game.realDice ? [] : [...rollsOf(lastMove(game)), ...game.ahead],
  };
}

const isSittingOf = (player: number, move: Move): boolean => !isRoll(move) && move.sit.join() === String(player);

/** Whether `player` has sat down since the last roll. Once all have sat, only the last of them may stand again. */
export function mayStand({ history, thrown }: Game, player: number): boolean {
  const sinceRoll = history.slice(history.findLastIndex(({ result }) => result !== 'sat') + 1);
  const open = sinceRoll.length ? sinceRoll : history.slice(-1);
  return !thrown && Number.isInteger(player) && open.some(({ move }) => isSittingOf(player, move));
}

/** Takes back one player's sitting, and keeps those of the players who sat after them. */
export function standUp(game: Game, player: number): Game {
  const [move, before] = [lastMove(game), undoMove(game)];
  return isSittingOf(player, move) ? before : makeMove(standUp(before, player), move);
}

/** The move that ended a round, until the next one begins. */
export function closingOutcome({ history, thrown, entered }: Game): Outcome | undefined {
  const last = history.at(-1);
  return last && endsRound(last) && !thrown && !entered ? last : undefined;
}

export const movesIn = ({ history }: Game, round: number): Outcome[] =>
  history.filter(({ before }) => before.round === round);

/** The rolls of a round, with those that it would have gone on to. */
export const rollsIn = (game: Game, round: number): Dice[] =>
  movesIn(game, round).flatMap(({ move }) => rollsOf(move));

/** How far a round has changed a player's total. */
export function gainIn(game: Game, round: number, player: number): number {
  const moves = movesIn(game, round);
  return moves.length ? moves.at(-1)!.after.scores[player] - moves[0].before.scores[player] : 0;
}
