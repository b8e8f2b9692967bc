import type { EventOf, GameTypes, OptionsOf, StateOf } from '../../../core/definition.js';
import { textOf } from '../../../core/options.js';
import { Reader } from '../../../core/reader.js';
import { readRecord } from '../../../core/record.js';
import { sameJson } from '../../../core/same.js';
import { atPace } from '../../../core/statechart.js';
import type { Attendance, Home, HomeStatus, Kept, News, Referee, RoomStatus } from '../../../core/store/backend.js';
import type { Chosen } from '../../../core/store/settings.js';
import type { Loan } from '../registry.js';
import { Failure, refusal, unreachable } from './failures.js';
import { sayFarewell } from './leave-room.js';
import { GAMES } from './games.js';
import { Line } from './connection.js';
import { newSecret, seatIn, typedName, type Memory, type Seat } from './saved-seats.js';
import { MoveOrder, type Arrival, type Request } from './move-order.js';
import {
  FEWEST_SEATS,
  roomAddress,
  VERSION,
  type Hello,
  type PlayEvent,
  type RoomView,
  type SeatView,
  type ToDevice,
} from '../protocol.js';
import type { Happenings } from './view/remarks.js';
import { SeatLog } from './seat-log.js';
import { isAbandoned, msUntilGone, ownerOf, positionOf } from '../seating.js';

/** The phases in which a chart takes a move. The others would drop it. */
const RESTING = ['ready', 'choosing', 'won'];
/** The stand-in's whole turn arrives at once. At the normal pace, each of its moves is held back this long. */
const STAND_IN_PAUSE_MS = { HOLD: 300, other: 1000 };

/** For this long, a device that has no seat yet dials again before it gives up. */
const FIRST_TRIES_MS = 1500;
/** A `check` wakes a room on Cloudflare, which hibernates only after ten quiet seconds. */
const CHECK_EVERY_MS = 30_000;

type Identity = Required<Pick<Hello, 'name' | 'claimed'>>;

export interface Visit {
  server: URL;
  room: string;
  /** The player's own, such as the pace, which come along from the local game. */
  settings: Chosen;
  wake(): void;
  onWelcome(): void;
  /** The room is still worth waiting for. */
  onDelay(failure: Failure): void;
  /** The visit is over: by a failure, or with null, because the player has left in this tab or another. */
  onEnd(failure: Failure | null): void;
}

/** A room on a server. This device asks for its player's moves, and shows everyone's in the order that they come back. */
export class RoomHome<T extends GameTypes> implements Home<T>, Referee<T> {
  readonly exclusive = true;
  readonly referee: Referee<T> = this;
  readonly #definition: Loan<T>['definition'];
  readonly #host: Loan<T>['host'];
  readonly #visit: Visit;
  readonly #memory: Memory<Seat>;
  readonly #secret: string;
  readonly #beganAt = Date.now();
  readonly #line: Line;
  readonly #order: MoveOrder<T>;
  readonly #seats: SeatLog;
  /** When the room was last known to be awake. */
  #awakeAt = 0;
  #status: RoomStatus | undefined;
  #hasFailed = false;
  #hasEnded = false;
  #dice: number[] = [];
  #pause: 'running' | 'over' | null = null;
  // As the store last showed them.
  #state: StateOf<T> | undefined;
  #options: OptionsOf<T> | undefined;
  #isHeld = false;
  #identityGiven?: Identity;

  constructor({ definition, xstate, host }: Loan<T>, visit: Visit) {
    this.#definition = definition;
    this.#host = host;
    this.#visit = visit;
    this.#memory = seatIn(visit.server, visit.room);
    const seat = this.#memory.get() ?? { secret: newSecret() };
    this.#memory.set({ ...seat, hasLeft: false });
    this.#secret = seat.secret;
    this.#seats = new SeatLog(this.#memory);
    this.#order = new MoveOrder(seat.awaited ?? []);
    this.#line = new Line(xstate, roomAddress(visit.server, visit.room), {
      hello: () => this.#hello(),
      onMessage: (message) => this.#hear(message),
      onPong: () => this.#lookRound(),
      onChange: (failed) => (failed ? this.#lose(unreachable(visit.server)) : visit.wake()),
    });
  }

  get status(): HomeStatus {
    const { seat = null, seats = [] } = this.room ?? {};
    const online: RoomStatus = {
      room: this.#visit.room,
      seat,
      status: this.#line.isOpen ? 'connected' : this.#hasFailed || this.room ? 'offline' : 'connecting',
      seats: seats.map(({ name, awayFor, standIn, hasLeft }) => ({
        name,
        isPresent: awayFor === null,
        hasStandIn: standIn,
        hasLeft: !!hasLeft,
      })),
    };
    if (!sameJson(online, this.#status)) this.#status = online;
    return { occupied: false, failing: false, following: false, heldUp: false, online: this.#status };
  }

  overrule(options: OptionsOf<T>, { phase }: StateOf<T>): OptionsOf<T> {
    this.#options = options;
    const coach = phase === 'won' ? options.coach : 'off';
    return { ...options, ...GAMES[this.#definition.tag].options, coach, seed: null, rollDie: this.#nextDie };
  }

  enter({ tally }: Kept<T>): News<T> {
    return { tally, settings: this.#visit.settings };
  }

  news(mine: Kept<T>): News<T> | null {
    if (!this.#isDue(mine)) return null;
    const arrival = this.#order.take();
    this.#pause = null;
    this.#remember();
    if (arrival.type === 'dealt')
      return { play: arrival.state, tally: arrival.state.tally, settings: mine.settings };
    if (arrival.seat === this.room!.seat && !arrival.byStandIn) this.#seats.happenings = {};
    this.#dice = [...(arrival.dice ?? [])];
    return { move: arrival.event as EventOf<T>, tally: mine.tally, settings: mine.settings };
  }

  keep(mine: Kept<T>): void {
    this.#state = mine;
    if (mine.phase === 'won') this.#seats.sawEndOf(mine.game.id);
  }

  attend({ present, holds }: Attendance): void {
    this.#isHeld = holds;
    if (present && !this.#hasEnded) this.#line.wake();
    else this.#line.sleep();
    if (this.#line.isOpen && !sameJson(this.#identity, this.#identityGiven))
      this.#line.send({ type: 'name', ...(this.#identityGiven = this.#identity) });
    if (this.#isDue(this.#state!)) this.#visit.wake();
  }

  leave(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    sayFarewell(this.#line, this.#hello(), this.#memory);
    this.#visit.onEnd(null);
  }

  /** Goes as a closed tab does: the seat is kept. */
  stepOut(): void {
    this.#hasEnded = true;
    this.#line.sleep();
  }

  get hasDealt(): boolean {
    return this.#order.hasBegun;
  }

  get awaited(): readonly EventOf<T>[] {
    return this.#order.foreseen as EventOf<T>[];
  }

  allowsNewGame({ phase }: StateOf<T>): boolean {
    return phase === 'won' && this.#isUpToDate && (this.#mayAct || isAbandoned(this.room!.seats));
  }

  allows({ type }: EventOf<T>, { game }: StateOf<T>): boolean {
    const { seat, seats } = this.room ?? {};
    return this.#mayAct && seats!.length >= FEWEST_SEATS && seat === ownerOf(game, type as PlayEvent['type']);
  }

  ask(event: EventOf<T>, { game }: StateOf<T>): void {
    const request = this.#order.request(event as Request['event'], positionOf(game));
    this.#remember();
    this.#line.send({ type: 'move', ...request });
  }

  get givenName(): string | null {
    return GAMES[this.#definition.tag].nameIn(this.#options ?? {}) ?? null;
  }

  /** The seats as they stand. Null until the server has answered. */
  get room(): RoomView | null {
    return this.#seats.room;
  }

  get happenings(): Happenings {
    return this.#seats.happenings;
  }

  get mayCallStandIn(): boolean {
    const seat = this.#mayAct && this.#seatToMove;
    return !!seat && !seat.standIn && !msUntilGone(seat);
  }

  callStandIn(): void {
    if (!this.mayCallStandIn) return;
    this.#line.send({ type: 'stand-in', seat: this.#state!.game.board.active, hasLeft: this.#seatToMove!.hasLeft });
  }

  freeSeat(seat: number, to?: string): void {
    this.#line.send({ type: 'free-seat', seat, to });
  }

  claimSeat(): void {
    this.#memory.update({ claimed: true });
  }

  readonly #nextDie = (): number | undefined => this.#dice.shift();

  get #identity(): Identity {
    return { name: this.givenName ?? typedName.get(), claimed: !!this.#memory.get()?.claimed };
  }

  get #isUpToDate(): boolean {
    return this.#line.isOpen && this.#order.isUpToDate;
  }

  get #mayAct(): boolean {
    return this.#isUpToDate && this.room!.seat !== null;
  }

  get #seatToMove(): SeatView | undefined {
    return this.#state?.phase === 'won' ? undefined : this.room?.seats[this.#state!.game.board.active];
  }

  /** Whether the next arrival should be shown now. The first always should, so that a paused game is not blank. */
  #isDue({ phase }: StateOf<T>): boolean {
    const { next, hasBegun } = this.#order;
    if (!next || (hasBegun && (this.#isHeld || !RESTING.includes(phase)))) return false;
    return this.#hasPausedFor(next);
  }

  #hasPausedFor(arrival: Arrival<T>): boolean {
    if (arrival.type === 'dealt' || !arrival.byStandIn || this.#pause === 'over') return true;
    const ms = STAND_IN_PAUSE_MS[arrival.event.type === 'HOLD' ? 'HOLD' : 'other'];
    const goOn = (): void => {
      this.#pause = 'over';
      this.#visit.wake();
    };
    if (!this.#pause) setTimeout(goOn, atPace(ms, this.#options!.pace));
    this.#pause = 'running';
    return false;
  }

  #hello(): Hello {
    this.#identityGiven = this.#identity;
    return { type: 'hello', version: VERSION, game: this.#definition.tag, secret: this.#secret, ...this.#identity };
  }

  #hear(message: ToDevice): void {
    this.#awakeAt = Date.now();
    if (message.type === 'room') this.#seat(message);
    if (message.type === 'moved')
      this.#order.add({ ...message, byStandIn: this.room!.seats[message.seat].standIn });
    if (message.type === 'declined' && message.number) this.#order.withdraw(message.number);
    if (message.type === 'refused') {
      const failure = refusal(message.reason, message.message);
      if (message.reason === 'busy') this.#lose(failure);
      else this.#end(message.reason === 'left' ? null : failure);
    }
    this.#visit.wake();
  }

  #seat(view: RoomView): void {
    const { number, record } = view;
    try {
      if (record)
        this.#order.add({ type: 'dealt', number, state: readRecord(this.#definition, new Reader(record)) });
    } catch (error) {
      return this.#end(new Failure('room', 'roomDamaged', textOf(error)));
    }
    this.#seats.hear(view);
    // The store draws only what changes its snapshot, and the watchers are not in that.
    this.#host.requestUpdate();
    const isWelcome = !this.#line.isOpen;
    if (!isWelcome) return;
    // The server passes over a number that it has had, so no move is made twice.
    for (const request of this.#order.unanswered) this.#line.send({ type: 'move', ...request });
    this.#visit.onWelcome();
  }

  /** A room that hibernates cannot tell by itself that the player to move has gone silent. */
  #lookRound(): void {
    const waitsForAnother =
      this.#seatToMove?.awayFor === null && this.#state!.game.board.active !== this.room!.seat;
    if (!waitsForAnother || document.hidden || Date.now() - this.#awakeAt < CHECK_EVERY_MS) return;
    this.#awakeAt = Date.now();
    this.#line.send({ type: 'check' });
  }

  #lose(failure: Failure): void {
    if (!this.#memory.get()?.isKnown)
      return Date.now() - this.#beganAt > FIRST_TRIES_MS ? this.#end(failure) : undefined;
    if (!this.#hasFailed && !this.room) this.#visit.onDelay(failure);
    this.#hasFailed = true;
    this.#visit.wake();
  }

  #remember(): void {
    this.#memory.update({ secret: this.#secret, awaited: this.#order.requests });
  }

  #end(failure: Failure | null): void {
    this.stepOut();
    this.#visit.onEnd(failure);
  }
}
