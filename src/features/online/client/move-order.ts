import type { GameTypes, StateOf } from '../../../core/definition.js';
import { sameJson } from '../../../core/same.js';
import type { Moved, PlayEvent } from '../protocol.js';

/** A move that this device has asked for, with the number that it must take. */
export interface Request {
  number: number;
  event: PlayEvent | { type: 'NEW_GAME' };
  /** Of the game as the player saw it. */
  position?: string;
}

/** A move from the server, or the whole game as it stands at `number`. */
export type Arrival<T extends GameTypes> =
  (Moved & { byStandIn: boolean }) | { type: 'dealt'; number: number; state: StateOf<T> };

/**
 * A room's numbered moves: those that this device has yet to show, and those that it has yet to receive back.
 *
 * Say that 4 is shown, and the player holds a die and rolls. These are the requests 5 and 6, and both are pending.
 * When 5 arrives it is received; once taken it is shown, and only 6 is pending. Had another's move arrived as 5, both
 * would be dropped. Had the connection been lost after 5, only 6 would be unanswered, and sent again.
 */
export class MoveOrder<T extends GameTypes> {
  /** The number of the last arrival to be shown, or null before the first. */
  #shown: number | null = null;
  readonly #arrivals: Arrival<T>[] = [];
  #requests: Request[];
  #pending: PlayEvent[] = [];

  /** `requests` are left over from an earlier visit. */
  constructor(requests: Request[]) {
    this.#requests = requests;
  }

  get hasBegun(): boolean {
    return this.#shown !== null;
  }

  get next(): Arrival<T> | undefined {
    return this.#arrivals[0];
  }

  get requests(): Request[] {
    return this.#requests;
  }

  /** The requests that follow on from what is shown. It is the same list for as long as it has not changed. */
  get pending(): PlayEvent[] {
    const followOn = this.hasBegun && this.#requests[0]?.number === this.#shown! + 1;
    const events = followOn ? this.#requests.flatMap(({ event }) => (event.type === 'NEW_GAME' ? [] : event)) : [];
    if (!sameJson(events, this.#pending)) this.#pending = events;
    return this.#pending;
  }

  /** Whether the player sees all that has happened, so that a move of theirs would be made on the game as it is. */
  get isUpToDate(): boolean {
    return this.hasBegun && this.#shown! + this.pending.length === Math.max(this.#lastReceived!, this.#lastAsked);
  }

  request(event: Request['event'], position?: string): Request {
    const request = { number: this.#shown! + this.#requests.length + 1, event, ...(position && { position }) };
    this.#requests = [...this.#requests, request];
    return request;
  }

  /** Gives up that request, and all that were built on it. */
  withdraw(number: number): void {
    if (number > this.#lastReceived!) this.#requests = this.#requests.filter((request) => request.number < number);
  }

  add(arrival: Arrival<T>): void {
    // A connection that comes back with nothing missed must not cut short what is being shown.
    if (arrival.number !== this.#lastReceived) this.#arrivals.push(arrival);
  }

  /** The requests that the server has not answered, and could still take. */
  get unanswered(): Request[] {
    const later = this.#requests.filter(({ number }) => number > this.#lastReceived!);
    return later[0]?.number === this.#lastReceived! + 1 ? later : [];
  }

  take(): Arrival<T> {
    const arrival = this.#arrivals.shift()!;
    const later = this.#requests.filter(({ number }) => number > arrival.number);
    const isOvertaken = arrival.type === 'moved' && !sameJson(arrival.event, this.#requests[0]?.event);
    this.#requests = isOvertaken || later[0]?.number !== arrival.number + 1 ? [] : later;
    this.#shown = arrival.number;
    return arrival;
  }

  get #lastReceived(): number | null {
    return this.#arrivals.at(-1)?.number ?? this.#shown;
  }

  get #lastAsked(): number {
    return this.#requests.at(-1)?.number ?? 0;
  }
}
