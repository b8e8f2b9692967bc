import { coinByTurn, drawCoin, type Throw } from '../../core/dice.js';
import { unplayed, type BaseGame } from '../../core/game.js';
import { asSameGame, throwsByHand } from '../../core/real-dice.js';
import type { Decider, Difficulty } from '../../core/seats.js';
import { startPosition, type Opponent, type Options } from './options.js';
import { RULE_SETS, type Terms } from './rule-sets.js';
import {
  endsTurn,
  facesOf,
  play,
  type Board,
  type Choice,
  type Move,
  type Pair,
  type Seat,
  type Outcome,
} from './rules.js';

export type Phase = 'ready' | 'choosing' | 'rolling' | 'busted' | 'passing' | 'aiThinking' | 'won';

/** Older moves are forgotten, so that a very long game neither slows down nor outgrows its record. */
export const MOVES_KEPT = 2000;

export interface DiceCount {
  rolls: number;
  sixes: number;
  sevens: number;
}

export interface Game extends BaseGame, Terms {
  opponent: Opponent;
  difficulty: Difficulty;
  seats: Pair<Decider>;
  /** Who starts, if that is left to chance. */
  coin: Seat;
  board: Board;
  /** The game has just been opened in the middle of player one's turn, by `start-at`. */
  opensInPlay?: boolean;
  /** The latest moves, oldest first. */
  history: Outcome[];
  /** Each player's dice in the moves that `history` no longer holds. */
  forgotten: Pair<DiceCount>;
  /** The turns that ended in those moves. It is kept only for dice by turn. */
  forgottenTurns?: number;
  /** Dice in the air: drawn, but not yet shown or scored. */
  thrown: Pair | null;
  /** The names under which a finished game was played, null where unset. Other people may have sat down since. */
  playedBy?: Pair<string | null>;
}

const NO_DICE: DiceCount = { rolls: 0, sixes: 0, sevens: 0 };

export const seatsFor = ({ opponent, difficulty }: Pick<Options, 'opponent' | 'difficulty'>): Pair<Decider> => [
  'person',
  opponent === 'computer' ? difficulty : 'person',
];

function gameWith(options: Options, base: BaseGame, coin: Seat): Game {
  const { rules, goal, opponent, difficulty, starter } = options;
  const start = startPosition(options);
  const board: Board = start
    ? { scores: [start.own, start.opponent], running: start.running, active: 0 }
    : { scores: [0, 0], running: 0, active: ({ random: coin, one: 0, two: 1 } as const)[starter] };
  return {
    ...base,
    rules,
    goal,
    opponent,
    difficulty,
    seats: seatsFor(options),
    coin,
    board,
    opensInPlay: !!start,
    history: [],
    forgotten: [NO_DICE, NO_DICE],
    thrown: null,
  };
}

export function openGame(options: Options, previous?: Game): Game {
  const base = unplayed(options, previous);
  if (base.deal) return gameWith(options, base, coinByTurn(base.stream));
  const [coin, stream] = drawCoin(base.stream);
  return gameWith(options, { ...base, stream }, coin);
}

/** An unplayed game with other options. It keeps its id, and its draw for the start unless it is dealt anew. */
export function setUpAgain(options: Options, game: Game): Game {
  const base = unplayed(options, game);
  const isSameDeal = base.stream === game.stream && base.deal === game.deal;
  const opened = isSameDeal ? gameWith(options, base, game.coin) : openGame(options, game);
  return asSameGame(opened, game);
}

export function countDice(counts: Pair<DiceCount>, history: Outcome[]): Pair<DiceCount> {
  const total: Pair<DiceCount> = [{ ...counts[0] }, { ...counts[1] }];
  for (const { before, move, result } of history) {
    const count = total[before.active];
    if (move !== 'pass') count.rolls++;
    if (result === 'six') count.sixes++;
    if (result === 'seven') count.sevens++;
  }
  return total;
}

const turnsEnded = ({ forgottenTurns = 0 }: Game, moves: Outcome[]): number =>
  forgottenTurns + moves.filter(endsTurn).length;

export function nextThrow(game: Game): Throw {
  const { rules, board, history } = game;
  return {
    seat: board.active,
    // The seats take turns about. Counting takes longer as a game goes on, and only dice by turn need it.
    turn: game.deal ? Math.floor(turnsEnded(game, history) / 2) : 0,
    roll: turnBefore(history).length,
    places: [0, 1].slice(0, RULE_SETS[rules].dice),
  };
}

/** One die is `[face, 0]`. */
export const thrownDice = ([first, second = 0]: number[]): Pair => [first, second];

export function makeMove(game: Game, move: Move): Game {
  const outcome = play(game.board, move, game);
  const history = [...game.history, outcome];
  const dropped = history.splice(0, history.length - MOVES_KEPT);
  const forgotten = countDice(game.forgotten, dropped);
  const forgottenTurns = game.deal && turnsEnded(game, dropped);
  return { ...game, board: outcome.after, history, forgotten, forgottenTurns, thrown: null };
}

export const lastOutcome = (game: Game): Outcome | undefined => game.history.at(-1);
export const isWon = (game: Game): boolean => lastOutcome(game)?.result === 'won';

/** How many real dice the game waits for. */
export const facesAwaited = (game: Game): number =>
  throwsByHand(game) && !isWon(game) ? RULE_SETS[game.rules].dice : 0;

/** With real dice, a person's move can be taken back until the computer throws, or the game is over. */
export function canUndo(game: Game): boolean {
  const outcome = lastOutcome(game);
  return !!outcome && throwsByHand(game, outcome.before.active) && !game.thrown && !isWon(game);
}

export function undoMove(game: Game): Game {
  return { ...game, board: lastOutcome(game)!.before, history: game.history.slice(0, -1) };
}

/** The faces of the last move, if it was a throw that can be taken back. */
export function mendableFaces(game: Game): number[] | null {
  const move = lastOutcome(game)?.move;
  return canUndo(game) && move !== 'pass' ? facesOf(move!) : null;
}

/** The move that ended a turn, while the board still dwells on it. */
export function closingOutcome({ phase, game }: { phase: Phase; game: Game }): Outcome | undefined {
  return ['busted', 'passing', 'won'].includes(phase) ? lastOutcome(game) : undefined;
}

/** The moves of the turn under way just before `end`. */
export function turnBefore(history: Outcome[], end = history.length): Outcome[] {
  let start = end;
  while (start > 0 && !endsTurn(history[start - 1])) start--;
  return history.slice(start, end);
}

/** A choice between rolling and passing, which exists only once there is a running score. */
export interface Decision {
  board: Board;
  choice: Choice;
}
