import type { Pace } from '../../../core/pace.js';
import type { EventOf, GameTypes, StateOf } from '../../../core/definition.js';
import { atPace } from '../../../core/pace.js';
import type { Delivery, Seating, Transport } from '../../../core/store/backend.js';
import { FEWEST_SEATS, type PlayEvent } from '../protocol.js';
import { ownerOf, positionOf } from '../seating.js';
import type { Connection } from './connection.js';
import { MoveOrder, type Arrival, type Request } from './move-order.js';
import type { Saved, SavedSeat } from './saved-seats.js';

/** The phases in which a chart takes a move. The others would drop it. */
const RESTING = ['ready', 'choosing', 'won'];
/** The stand-in's whole turn arrives at once. At the normal pace, each of its moves is held back this long. */
const STAND_IN_PAUSE_MS = { HOLD: 300, other: 1000 };

interface Wiring {
  connection: Connection;
  saved: Saved<SavedSeat>;
  secret: string;
  seating(): Seating;
  onOwnMove(): void;
  invalidate(): void;
}

/** Sends this player's moves to the room, and delivers everyone's in the order that they come back. */
export class RoomTransport<T extends GameTypes> implements Transport<T> {
  readonly order: MoveOrder<T>;
  readonly #wiring: Wiring;
  #standInPause: 'running' | 'over' | null = null;
  // As the store last had them.
  #isWaiting = false;
  #pace: Pace = 'normal';

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
    this.order = new MoveOrder(wiring.saved.get()?.awaited ?? []);
  }

  get hasGame(): boolean {
    return this.order.hasBegun;
  }

  get pending(): readonly EventOf<T>[] {
    return this.order.pending as EventOf<T>[];
  }

  get seating(): Seating {
    return this.#wiring.seating();
  }

  get isUpToDate(): boolean {
    return this.#wiring.connection.isOpen && this.order.isUpToDate;
  }

  get mayAct(): boolean {
    return this.isUpToDate && this.seating.seat !== null;
  }

  allows({ type }: EventOf<T>, { game }: StateOf<T>): boolean {
    const { seat, seats } = this.seating;
    return this.mayAct && seats.length >= FEWEST_SEATS && seat === ownerOf(game, type as PlayEvent['type']);
  }

  send(event: EventOf<T>, { game }: StateOf<T>): void {
    const request = this.order.request(event as Request['event'], positionOf(game));
    this.#saveRequests();
    this.#wiring.connection.send({ type: 'move', ...request });
  }

  /** The server passes over a number that it has had, so no move is made twice. */
  sendUnanswered(): void {
    for (const request of this.order.unanswered) this.#wiring.connection.send({ type: 'move', ...request });
  }

  receive(state: StateOf<T>): Delivery<T> | null {
    if (!this.#isDue(state)) return null;
    const arrival = this.order.take();
    this.#standInPause = null;
    this.#saveRequests();
    if (arrival.type === 'dealt') return { state: arrival.state };
    if (arrival.seat === this.seating.seat && !arrival.byStandIn) this.#wiring.onOwnMove();
    return { move: arrival.event as EventOf<T>, dice: arrival.dice };
  }

  /** Asks the store to come back, if the next arrival can now be shown. */
  update(state: StateOf<T>, isWaiting: boolean, pace: Pace): void {
    this.#isWaiting = isWaiting;
    this.#pace = pace;
    if (this.#isDue(state)) this.#wiring.invalidate();
  }

  /** Whether the next arrival should be shown now. The first always should, so that a paused game is not blank. */
  #isDue({ phase }: StateOf<T>): boolean {
    const { next, hasBegun } = this.order;
    if (!next || (hasBegun && (this.#isWaiting || !RESTING.includes(phase)))) return false;
    return this.#hasPausedFor(next);
  }

  #hasPausedFor(arrival: Arrival<T>): boolean {
    if (arrival.type === 'dealt' || !arrival.byStandIn || this.#standInPause === 'over') return true;
    const ms = STAND_IN_PAUSE_MS[arrival.event.type === 'HOLD' ? 'HOLD' : 'other'];
    const goOn = (): void => {
      this.#standInPause = 'over';
      this.#wiring.invalidate();
    };
    if (!this.#standInPause) setTimeout(goOn, atPace(ms, this.#pace));
    this.#standInPause = 'running';
    return false;
  }

  #saveRequests(): void {
    const { saved, secret } = this.#wiring;
    saved.update({ secret, awaited: this.order.requests });
  }
}
