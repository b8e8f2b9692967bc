// What both a device and a room must know of who plays, beside the games' own charts.
import type { PlayedGame } from '../../core/game.js';
import { STAND_IN_AFTER_MS, type PlayEvent, type SeatView } from './protocol.js';

/** The seat that may make a move of this type: the one to move, or for Undo, the one that moved last. */
export function ownerOf({ board, history }: PlayedGame, type: PlayEvent['type']): number | undefined {
  return type === 'UNDO' ? history.at(-1)?.before.active : board.active;
}

/** Tells apart the games that one number can stand for: how many moves were made, and which dice are held. */
export const positionOf = ({ history, held = [] }: PlayedGame & { held?: boolean[] }): string =>
  [history.length, ...held.map(Number)].join(' ');

/** How much longer the others must wait for this seat's player. Infinity while that player is present. */
export function msUntilGone({ awayFor, hasLeft }: SeatView): number {
  if (awayFor === null) return Infinity;
  return hasLeft ? 0 : Math.max(0, STAND_IN_AFTER_MS - awayFor);
}

export const isOpenToArrivals = ({ awayFor, claimed }: SeatView): boolean => awayFor !== null && claimed === false;

/** How long until a player may free this seat, or give it to a watcher. */
export const msUntilFree = (seat: SeatView): number => (isOpenToArrivals(seat) ? 0 : msUntilGone(seat));

/** Every player is gone. Once the game is over, a watcher may then start the next. */
export const isAbandoned = (seats: SeatView[]): boolean => seats.every((seat) => !msUntilGone(seat));
