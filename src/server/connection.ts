import type { ToDevice } from '../features/online/protocol.js';
import { fullBucket, ROOM_LIMITS } from './limits.js';
import type { Refused } from './refused.js';

/** The person at the other end, from their `hello`. */
export interface Guest {
  secret: string;
  name: string | null;
  claimed: boolean;
  /** Identifies a watcher to the players, who must not be sent a secret. */
  id: string;
}

/** What outlasts a room's hibernation. Cloudflare stores this as the socket's attachment, so keep the field names. */
export interface ConnectionInfo {
  code: string;
  /** The connection was made to `NEW_ROOM`, and `code` was drawn for it. */
  opens: boolean;
  since: number;
  guest?: Guest;
}

/** A host's WebSocket. What is sent must not leave before all that has been written to the store is safe. */
export interface Socket {
  send(text: string): void;
  close(): void;
  /** For a host that answers pings by itself: when it last did so. */
  pingedAt?(): number;
  /** For a host that hibernates. */
  saveInfo?(info: ConnectionInfo): void;
}

/** What a host allows to the address that a connection comes from. Each throws `Refused` past a limit. */
export interface Quota {
  countNewRoom(): void;
  /** A code has been tried without a seat's secret. */
  countGuess(isRight: boolean): void;
}

export function refuse(socket: Socket, { reason, message, game }: Refused): void {
  socket.send(JSON.stringify({ type: 'refused', reason, message, game } satisfies ToDevice));
  socket.close();
}

/** One device's connection to one room. */
export class Connection {
  readonly socket: Socket;
  readonly info: ConnectionInfo;
  readonly quota?: Quota;
  readonly #messages = fullBucket(ROOM_LIMITS.messageBurst, ROOM_LIMITS.messagesPerSecond, 'second');
  #lastMessageAt = 0;
  #discountedUntil = 0;

  constructor(socket: Socket, info: ConnectionInfo, quota?: Quota) {
    this.socket = socket;
    this.info = info;
    this.quota = quota;
  }

  /** Until the device has sent `hello`, neither messages nor pings count as activity. */
  get lastActiveAt(): number {
    const { since, guest } = this.info;
    const activity = guest ? [this.#lastMessageAt, this.socket.pingedAt?.() ?? 0] : [];
    return Math.max(since, this.#discountedUntil, ...activity);
  }

  /** Does not count `ms` as silence, because the server was not listening for that long. */
  discountSilence(ms: number): void {
    this.#discountedUntil = Math.min(Date.now(), this.lastActiveAt + ms);
  }

  /** Gives false for a message too many. */
  countMessage(): boolean {
    this.#lastMessageAt = Date.now();
    return this.#messages.tryRemoveTokens(1);
  }

  /** For a message that was as much work as `extra` more. The debt counts against the next. */
  charge(extra: number): void {
    this.#messages.content -= extra;
  }

  identify(guest: Guest): void {
    this.info.guest = guest;
    this.socket.saveInfo?.(this.info);
  }

  send(message: ToDevice): void {
    this.socket.send(JSON.stringify(message));
  }
}
