import { faceByTurn, randomId, streamFor, throwDice, type Stream, type Throw } from './dice.js';
import type { CommonOptions, Day } from './common-options.js';
import { digest } from './reader.js';
import type { SeatedGame } from './seats.js';

/** What every kind of game has. */
export interface BaseGame {
  id: string;
  started: boolean;
  coached: boolean;
  stream: Stream;
  /** Absent where the dice come in order. */
  deal?: 'by-turn';
  daily?: Day;
  /** The people throw their own dice. */
  realDice?: true;
  /** The faces of a throw that is still being entered. */
  entered?: number[];
  /** It came by `load()`, so anyone may have played it. */
  loaded?: true;
}

export interface PlayedGame extends BaseGame, SeatedGame {
  /** The moves, oldest first. */
  history: readonly { before: SeatedGame['board'] }[];
}

/** All that is worth keeping: a game, the phase that it is in, and the results of earlier games. */
export interface GameState<Game = BaseGame, Tally = unknown, Phase = string> {
  phase: Phase;
  game: Game;
  tally: Tally;
}

/** An unplayed game. It draws on its seed from where the `previous` game left off, but a day has only one deal. */
export function unplayed({ seed, coach, deal, day, realDice }: CommonOptions, previous?: BaseGame): BaseGame {
  const stream = streamFor(seed && digest(seed), day ? undefined : previous?.stream);
  const game = { id: randomId(), started: false, coached: coach !== 'off', stream };
  return {
    ...game,
    ...(seed && deal === 'by-turn' && { deal }),
    ...(day && { daily: day }),
    ...(realDice && { realDice }),
  };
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
