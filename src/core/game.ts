import { faceByTurn, randomId, streamFor, throwDice, type Stream, type Throw } from './dice.js';
import type { CommonOptions } from './common-options.js';
import type { Day } from '../features/daily/days.js';
import { digest } from './reader.js';
import type { Table } from './seats.js';

/** What every kind of game has. */
export interface BaseGame {
  id: string;
  started: boolean;
  coached: boolean;
  stream: Stream;
  /** Absent where the dice come in order. */
  deal?: 'by-turn';
  daily?: Day;
}

export interface PlayedGame extends BaseGame, Table {
  /** The moves, oldest first. */
  history: readonly { before: Table['board'] }[];
}

/** A daily game as a page sees it. */
export interface DailySummary {
  /** On the visitor's own calendar, as in `2026-12-26`. */
  readonly date: string;
  /** False in practice. */
  readonly counts: boolean;
  /** The run of dates with a finished counted game, won or lost, that ends today or yesterday. */
  readonly streak: number;
}

/** A room as a page sees it. */
export interface OnlineSummary {
  /** The room's code. */
  readonly room: string;
  /** Null for a watcher, and until the server has answered. */
  readonly seat: number | null;
  readonly status: 'connecting' | 'connected' | 'offline';
  /** By seat. */
  readonly present: readonly boolean[];
}

/** All that is worth keeping: a game, the phase that it is in, and the results of earlier games. */
export interface GameState<Game = BaseGame, Tally = unknown, Phase = string> {
  phase: Phase;
  game: Game;
  tally: Tally;
}

/** An unplayed game. It draws on its seed from where the `previous` game left off, but a day has only one deal. */
export function unplayed({ seed, coach, deal, day }: CommonOptions, previous?: BaseGame): BaseGame {
  const stream = streamFor(seed && digest(seed), day ? undefined : previous?.stream);
  const game = { id: randomId(), started: false, coached: coach !== 'off', stream };
  return { ...game, ...(seed && deal === 'by-turn' && { deal }), ...(day && { daily: day }) };
}

/** A game that has just ended. */
export function finished<Game extends BaseGame>(game: Game, { day }: CommonOptions): Game {
  const { stream, daily } = game;
  return {
    ...game,
    stream: stream.seed === null ? stream : { ...stream, finished: (stream.finished ?? 0) + 1 },
    ...(daily && { daily: { ...daily, endedOn: day?.date ?? daily.date } }),
  };
}

/** A finished game, with the dice by turn that it was played with. */
export function dealtAgain<Game extends BaseGame>(game: Game): Game {
  return { ...game, stream: { ...game.stream, finished: game.stream.finished! - 1 } };
}

export const isPractice = ({ daily }: BaseGame): boolean => daily?.counts === false;

/** `supply` may give a face in place of the game's own. */
export function throwFor(
  { deal, stream }: BaseGame,
  next: Throw,
  supply?: () => number | null,
): [number[], Stream] {
  if (!deal) return throwDice(stream, next.places.length, supply);
  return [next.places.map((place) => supply?.() ?? faceByTurn(stream, next, place)), stream];
}

/** A game stays coached once the coach has been on during play. */
export function withCoach<Game extends BaseGame>(game: Game, { coach }: CommonOptions): Game {
  const coached = coach !== 'off' || (game.started && game.coached);
  return coached === game.coached ? game : { ...game, coached };
}
