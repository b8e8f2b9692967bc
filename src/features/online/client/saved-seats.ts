// What a browser remembers of its rooms. Where storage is blocked, it lasts as long as the page.
import { randomId } from '../../../core/dice.js';
import { SafeStorage } from '../../storage/safe-storage.js';
import type { Request } from './move-order.js';
import { untracked } from './page-address.js';

const PREFIX = 'sixes-sevens.online.';
/** Twice as long as a server keeps an idle room. */
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;

export interface SavedSeat {
  secret: string;
  /** The server has taken this secret, so the room is worth waiting for. */
  isKnown?: boolean;
  hasLeft?: boolean;
  /** The player was no watcher when the server last said. */
  hasSeat?: boolean;
  /** The player opened this room, or has typed a name in it. The server knows by itself who has moved. */
  claimed?: boolean;
  /** The last game whose result this browser has shown. */
  endSeen?: string;
  /** The moves that were sent, and had not come back. */
  awaited?: Request[];
}

interface Entry {
  value: unknown;
  at: number;
}

const storage = new SafeStorage();

function entryAt(key: string): Entry | null {
  try {
    return JSON.parse(storage.get(key)!) as Entry | null;
  } catch {
    return null;
  }
}

const storedNames = (): string[] => storage.keysUnder(PREFIX).map((key) => key.slice(PREFIX.length));

export interface Saved<Value> {
  get(): Value | null;
  set(value: Value | null): void;
  update(change: Partial<Value>): void;
}

function savedAs<Value>(name: string): Saved<Value> {
  const key = PREFIX + name;
  return {
    get: () => (entryAt(key)?.value ?? null) as Value | null,
    set: (value) =>
      storage.set(key, value === null ? null : JSON.stringify({ value, at: Date.now() } satisfies Entry)),
    update(change) {
      this.set({ ...this.get(), ...change } as Value);
    },
  };
}

/** A code is as good as unique, whichever of its addresses a server is called by; but a secret goes to one host only. */
export const seatIn = (server: URL, room: string): Saved<SavedSeat> => savedAs(`seat.${server.host}/${room}`);

/** The room that one game on one page was last in. */
export function lastRoomOf(game: string): Saved<string> {
  const last = savedAs<string>(`last.${game}`);
  // Entries of the first format, under `page.`, have the tracking parameters and no route.
  for (const name of storedNames().filter((name) => untracked(name) === `page.${game.split('#')[0]}`)) {
    const earlier = savedAs<string>(name);
    last.set(last.get() ?? earlier.get());
    earlier.set(null);
  }
  return last;
}

/** The name that a player has typed, for pages that give none. */
export const typedName: Saved<string> = savedAs('name');

export const newSecret = (): string => [randomId(), randomId(), randomId()].join('-');

export function forgetOldRooms(): void {
  for (const name of storedNames().filter((name) => /^(seat|last|page)\./.test(name)))
    if (Date.now() - (entryAt(PREFIX + name)?.at ?? 0) > KEPT_MS) savedAs(name).set(null);
}
