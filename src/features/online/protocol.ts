// All that a device and a server send each other: JSON text over one WebSocket.
// Within a version, fields, messages and reasons may be added, so each side ignores those that it does not know.
import type { Absences } from '../../core/absences.js';
import type { Terms } from '../../core/definition.js';
import { fold } from '../../core/options.js';
import type { SavedGame } from '../../core/record.js';

export const VERSION = 1;

/** These two are not JSON. Cloudflare can answer a fixed text without waking the room. */
export const PING = 'ping';
export const PONG = 'pong';
export const PING_EVERY_MS = 4000;
/** Either side takes a connection for dead when it has received nothing on it for this long. */
export const SILENCE_MS = 8000;
/** How long a player must be away before `medium` may play for them, or their claimed seat be given to another. */
export const STAND_IN_AFTER_MS = 60_000;
/** A game begins once there are this many players, and always has at least this many seats. */
export const FEWEST_SEATS = 2;
/** Longer names are cut. */
export const MAX_NAME = 60;

/** No vowels, so that a code spells nothing, and few letters that look or sound like another sign. */
export const CODE_SIGNS = 'CFHJKLMQRWXY23456789';
export const CODE_LENGTH = 8;
/** Stands for the code in the address of a room that is yet to be opened. */
export const NEW_ROOM = 'new';

/** Reads a code as people type it, in any case and with any spaces or dashes. Gives null for what cannot be one. */
export function readCode(text: string): string | null {
  const signs = [
    ...fold(text)
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, ''),
  ];
  return signs.length === CODE_LENGTH && signs.every((sign) => CODE_SIGNS.includes(sign)) ? signs.join('') : null;
}

/** The WebSocket address of a room, or of `NEW_ROOM`. `server` may have a path, as behind a reverse proxy. */
export const roomAddress = ({ protocol, host, pathname }: URL, room: string): string =>
  `${protocol.replace('http', 'ws')}//${host}${pathname.replace(/\/$/, '')}/rooms/${room}`;

export interface GameName {
  tag: string;
  /** As in `?game=yahtzee`. */
  slug: string;
}

/** The events of the games' charts that change a game under way. */
export type PlayEvent =
  | { type: 'ROLL' | 'PASS' | 'UNDO' }
  | { type: 'HOLD'; index: number }
  | { type: 'SCORE'; row: string; column: number };

/** The first message on every connection. */
export interface Hello {
  type: 'hello';
  version: number;
  /** The game's tag. */
  game: string;
  /** 20 to 100 characters, drawn by the device for this room. Every connection that gives it has the same seat. */
  secret: string;
  /** Used only if the seat has no name yet. */
  name?: string | null;
  /** False from a guest who has not typed a name in this room. Until they do, or move, a later arrival may take over. */
  claimed?: boolean;
  /** Read only on a connection to `NEW_ROOM`. */
  terms?: Terms;
}

export type ToServer =
  | Hello
  /**
   * Taken only if `number` is the next, so a device may send it again until it receives that number. The game must also
   * be in the `position` that the player saw, which it is not if the device's last move lost its number to another's.
   */
  | { type: 'move'; number: number; event: PlayEvent | { type: 'NEW_GAME' }; position?: string }
  /** A name that is given after `hello`. */
  | { type: 'name'; name: string | null; claimed?: boolean }
  /** Lets `medium` play `seat`, which is to move, until its player returns. With `hasLeft`, a leaver is not waited for. */
  | { type: 'stand-in'; seat: number; hasLeft?: boolean }
  /** Takes `seat` from a player who is away: before a game's first move, or at any time `to` a watcher's `id`. */
  | { type: 'free-seat'; seat: number; to?: string }
  /**
   * Has the room look for dead connections. On Cloudflare a room hibernates through pings, so it looks only at this and
   * at a `hello`. A device sends it twice a minute, while it is in view and waits for another's move.
   */
  | { type: 'check' }
  /** Frees the seat: at once before a game's first move, and otherwise at the next game. */
  | { type: 'leave' };

export interface SeatView {
  name: string | null;
  /** In milliseconds, since a device's clock may be wrong. Null while the player is present. */
  awayFor: number | null;
  standIn: boolean;
  hasLeft?: boolean;
  /** Absent once the seat is claimed. */
  claimed?: false;
}

/** How the game before this one ended. */
export interface LastGame {
  id: string;
  /** By the seats as they were then. */
  scores: number[];
  names: (string | null)[];
  /** Where this device's player sat. */
  seat: number;
}

/** The answer to `hello`. Sent again when the seats change or a game is dealt, and to players when the watchers do. */
export interface RoomView {
  type: 'room';
  room: string;
  /** Null for a watcher. */
  seat: number | null;
  /** The seats that are taken. */
  seats: SeatView[];
  /** Counts the moves, deals and changes of players, for as long as the room lasts. */
  number: number;
  /** The game as of `number`, after `hello` and after a deal. In Yahtzee its players are called "1", "2" and so on. */
  record?: SavedGame;
  /** For players, if there are any. `latest` are the last few to have come, in that order. */
  watchers?: { count: number; latest: { id: string; name: string | null }[] };
  /** Who has just left, and from which seat. */
  leaver?: { seat: number; name: string | null };
  /** After `hello`: how many turns the stand-in played for this seat. */
  turnsMissed?: number;
  /** For a player, if others have made moves in that seat. */
  absences?: Absences;
  /** After `hello`, for a player of that game. */
  lastGame?: LastGame;
}

/** Sent to every connection, once the move is stored. A device feeds it to its own statechart. */
export interface Moved {
  type: 'moved';
  number: number;
  seat: number;
  event: PlayEvent;
  /** With `ROLL`: the faces thrown, left to right, without the held ones. */
  dice?: number[];
}

/** Why a message has changed nothing. The connection stays open. */
export type DeclineReason = 'malformed' | 'out-of-date' | 'not-yours' | 'not-now';

/** Why a connection is closed. Only after `busy` is it worth trying again unasked. */
export type Refusal =
  /** The code is wrong, or its room has expired. */
  | 'no-room'
  | 'other-game'
  /** The server does not know this version, game, rules or goal, or a newer one has stored the room. */
  | 'old-server'
  /** The server may not be used from this site. */
  | 'origin'
  /** One of the server's limits has been reached. */
  | 'busy'
  /** The stored room cannot be read. */
  | 'damaged'
  /** The first message was no `hello`. */
  | 'malformed'
  /** This connection, or another with its secret, has sent `leave`. */
  | 'left';

export type ToDevice =
  | RoomView
  | Moved
  /** `number` is that of the move, if it was one. */
  | { type: 'declined'; reason: DeclineReason; number?: number }
  /** `message` is in English, for the site's operator. `game` is the room's, with `other-game`. */
  | { type: 'refused'; reason: Refusal; message: string; game?: GameName };
