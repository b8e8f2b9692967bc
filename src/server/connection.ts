import type { ToDevice } from '../features/online/protocol.js';
import { allowance, ROOM_LIMITS } from './limits.js';
import type { Refused } from './refused.js';

/** Who is at the other end, as `hello` has told. */
export interface Guest {
  secret: string;
  name: string | null;
  claimed: boolean;
  /** What the players may call a watcher by, since they must not hear a secret. */
  id: string;
}

/** All that must be known of a line after its room has hibernated. */
export interface Visit {
  code: string;
  /** The line was made to `NEW_ROOM`, and `code` was drawn for it. */
  opens: boolean;
  since: number;
  guest?: Guest;
}

/** A host's WebSocket. What is sent must not leave before all that has been written to the archive is safe. */
export interface Socket {
  send(text: string): void;
  close(): void;
  /** For a host that answers pings by itself: when it last did so. */
  pingedAt?(): number;
  /** For a host that hibernates. */
  remember?(visit: Visit): void;
}

/** What a host allows to the address that a line comes from. Each throws `Refused` past a limit. */
export interface Quota {
  countNewRoom(): void;
  /** A code has been tried without a seat's secret. */
  countGuess(isRight: boolean): void;
}

export function refuse(socket: Socket, { reason, message }: Refused): void {
  socket.send(JSON.stringify({ type: 'refused', reason, message } satisfies ToDevice));
  socket.close();
}

/** One device's connection to one room. */
export class Line {
  readonly socket: Socket;
  readonly visit: Visit;
  readonly quota?: Quota;
  readonly #messages = allowance(ROOM_LIMITS.messageBurst, ROOM_LIMITS.messagesASecond, 'second');
  #lastMessageAt = 0;
  #excusedUntil = 0;

  constructor(socket: Socket, visit: Visit, quota?: Quota) {
    this.socket = socket;
    this.visit = visit;
    this.quota = quota;
  }

  /** Until it has said hello, nothing else keeps a line alive. */
  get heardAt(): number {
    const { since, guest } = this.visit;
    const signs = guest ? [this.#lastMessageAt, this.socket.pingedAt?.() ?? 0] : [];
    return Math.max(since, this.#excusedUntil, ...signs);
  }

  /** Takes off its silence the time for which the server was not listening. */
  excuse(ms: number): void {
    this.#excusedUntil = Math.min(Date.now(), this.heardAt + ms);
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
    this.visit.guest = guest;
    this.socket.remember?.(this.visit);
  }

  tell(message: ToDevice): void {
    this.socket.send(JSON.stringify(message));
  }
}
