import type { GameTypes, OptionsOf, StateOf } from '../../../core/definition.js';
import { textOf } from '../../../core/options.js';
import { Reader } from '../../../core/reader.js';
import { readRecord } from '../../../core/record.js';
import { sameJson } from '../../../core/same.js';
import type { GameBackend, GameMode, TabState } from '../../../core/store/backend.js';
import {
  FEWEST_SEATS,
  roomAddress,
  VERSION,
  type Hello,
  type RoomView,
  type SeatView,
  type ToDevice,
} from '../protocol.js';
import type { OnlineContext, RoomStatus } from '../registry.js';
import { isAbandoned, msUntilGone } from '../seating.js';
import { Connection } from './connection.js';
import { Failure, refusal, unreachable } from './failures.js';
import { leaveRoom } from './leave-room.js';
import { RoomTransport } from './room-transport.js';
import { newSecret, seatIn, typedName, type Saved, type SavedSeat } from './saved-seats.js';
import { SeatLog } from './seat-log.js';
import type { RoomNews } from './view/remarks.js';

/** For this long, a device that has no seat yet connects again before it gives up. */
const FIRST_TRIES_MS = 1500;
/** A `check` wakes a room on Cloudflare, which hibernates only after ten quiet seconds. */
const CHECK_EVERY_MS = 30_000;

type Identity = Required<Pick<Hello, 'name' | 'claimed'>>;

interface RoomOptions {
  server: URL;
  room: string;
  invalidate(): void;
  onWelcome(): void;
  /** The room is still worth waiting for. */
  onDelay(failure: Failure): void;
  /** This device is out of the room: by a failure, or with null, because the player has left in this tab or another. */
  onEnd(failure: Failure | null): void;
}

/** This device's place in a room: its connection, its seat and its name. The moves go through the `transport`. */
export class RoomBackend<T extends GameTypes> implements GameBackend<T> {
  readonly transport: RoomTransport<T>;
  /** The name that the page, or the player's settings, give this device. */
  givenName: string | null = null;
  readonly #context: OnlineContext<T>;
  readonly #options: RoomOptions;
  readonly #saved: Saved<SavedSeat>;
  readonly #secret: string;
  readonly #beganAt = Date.now();
  readonly #connection: Connection;
  readonly #seats: SeatLog;
  /** When the room was last known to be awake. */
  #awakeAt = 0;
  #lastStatus: RoomStatus | undefined;
  #hasFailed = false;
  #hasEnded = false;
  /** As the store last had it. */
  #state: StateOf<T> | undefined;
  #identitySent?: Identity;

  readonly mode: GameMode<T> = {
    description: 'a game in a room',
    overrideOptions: (options, { phase }) => {
      const { nameIn, optionsFor } = this.#context.definition.multiplayer;
      this.givenName = nameIn(options);
      return {
        ...options,
        ...optionsFor(FEWEST_SEATS),
        coach: phase === 'won' ? options.coach : 'off',
        seed: null,
      };
    },
    allowsSetting: (name) => ['coach', 'pace', 'sound'].includes(name),
    allowsNewGame: ({ phase }) =>
      phase === 'won' && this.transport.isUpToDate && (this.transport.mayAct || isAbandoned(this.room!.seats)),
  };

  constructor(context: OnlineContext<T>, options: RoomOptions) {
    const { server, room, invalidate } = options;
    this.#context = context;
    this.#options = options;
    this.#saved = seatIn(server, room);
    const seat = this.#saved.get() ?? { secret: newSecret() };
    this.#saved.set({ ...seat, hasLeft: false });
    this.#secret = seat.secret;
    this.#seats = new SeatLog(this.#saved);
    this.#connection = new Connection(context.xstate, roomAddress(server, room), {
      hello: () => this.#hello(),
      onMessage: (message) => this.#onMessage(message),
      onPong: () => this.#checkOnOthers(),
      onChange: (failed) => (failed ? this.#onLost(unreachable(server)) : invalidate()),
    });
    this.transport = new RoomTransport({
      connection: this.#connection,
      saved: this.#saved,
      secret: this.#secret,
      seating: () => this.#status,
      onOwnMove: () => (this.#seats.news = {}),
      invalidate,
    });
  }

  get snapshot(): { online: RoomStatus } {
    return { online: this.#status };
  }

  update({ isInPage, isWaiting }: TabState, state: StateOf<T>, { pace }: OptionsOf<T>): void {
    this.#state = state;
    if (state.phase === 'won') this.#seats.sawEndOf(state.game.id);
    if (isInPage && !this.#hasEnded) this.#connection.open();
    else this.#connection.close();
    if (this.#connection.isOpen && !sameJson(this.#identity, this.#identitySent))
      this.#connection.send({ type: 'name', ...(this.#identitySent = this.#identity) });
    this.transport.update(state, isWaiting, pace);
  }

  close(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    leaveRoom(this.#connection, this.#hello(), this.#saved);
    this.#options.onEnd(null);
  }

  /** Goes as a closed tab does: the seat is kept. */
  disconnect(): void {
    this.#hasEnded = true;
    this.#connection.close();
  }

  /** The seats as they stand. Null until the server has answered. */
  get room(): RoomView | null {
    return this.#seats.room;
  }

  get news(): RoomNews {
    return this.#seats.news;
  }

  get mayCallStandIn(): boolean {
    const seat = this.transport.mayAct && this.#seatToMove;
    return !!seat && !seat.standIn && !msUntilGone(seat);
  }

  callStandIn(): void {
    if (!this.mayCallStandIn) return;
    this.#connection.send({
      type: 'stand-in',
      seat: this.#state!.game.board.active,
      hasLeft: this.#seatToMove!.hasLeft,
    });
  }

  freeSeat(seat: number, to?: string): void {
    this.#connection.send({ type: 'free-seat', seat, to });
  }

  claimSeat(): void {
    this.#saved.update({ claimed: true });
  }

  get #status(): RoomStatus {
    const { seat = null, seats = [], absences } = this.room ?? {};
    const status: RoomStatus = {
      room: this.#options.room,
      seat,
      absences,
      status: this.#connection.isOpen ? 'connected' : this.#hasFailed || this.room ? 'offline' : 'connecting',
      seats: seats.map(({ name, awayFor, standIn, hasLeft }) => ({
        name,
        isPresent: awayFor === null,
        hasStandIn: standIn,
        hasLeft: !!hasLeft,
      })),
    };
    if (!sameJson(status, this.#lastStatus)) this.#lastStatus = status;
    return this.#lastStatus!;
  }

  get #identity(): Identity {
    return { name: this.givenName ?? typedName.get(), claimed: !!this.#saved.get()?.claimed };
  }

  get #seatToMove(): SeatView | undefined {
    return this.#state?.phase === 'won' ? undefined : this.room?.seats[this.#state!.game.board.active];
  }

  #hello(): Hello {
    this.#identitySent = this.#identity;
    return {
      type: 'hello',
      version: VERSION,
      game: this.#context.definition.tag,
      secret: this.#secret,
      ...this.#identity,
    };
  }

  #onMessage(message: ToDevice): void {
    const { order } = this.transport;
    this.#awakeAt = Date.now();
    if (message.type === 'room') this.#onRoom(message);
    if (message.type === 'moved') order.add({ ...message, byStandIn: this.room!.seats[message.seat].standIn });
    if (message.type === 'declined' && message.number) order.withdraw(message.number);
    if (message.type === 'refused') {
      if (message.reason === 'busy') this.#onLost(refusal(message));
      else this.#end(message.reason === 'left' ? null : refusal(message));
    }
    this.#options.invalidate();
  }

  #onRoom(view: RoomView): void {
    const { definition, host } = this.#context;
    const { number, record } = view;
    try {
      if (record)
        this.transport.order.add({ type: 'dealt', number, state: readRecord(definition, new Reader(record)) });
    } catch (error) {
      return this.#end(new Failure('room', 'roomDamaged', textOf(error)));
    }
    this.#seats.receive(view);
    // The store reports only what changes its snapshot, and the watchers are not in that.
    host.requestUpdate();
    const isWelcome = !this.#connection.isOpen;
    if (!isWelcome) return;
    this.transport.sendUnanswered();
    this.#options.onWelcome();
  }

  /** A room that hibernates cannot tell by itself that the player to move has gone silent. */
  #checkOnOthers(): void {
    const waitsForAnother =
      this.#seatToMove?.awayFor === null && this.#state!.game.board.active !== this.room!.seat;
    if (!waitsForAnother || document.hidden || Date.now() - this.#awakeAt < CHECK_EVERY_MS) return;
    this.#awakeAt = Date.now();
    this.#connection.send({ type: 'check' });
  }

  #onLost(failure: Failure): void {
    if (!this.#saved.get()?.isKnown)
      return Date.now() - this.#beganAt > FIRST_TRIES_MS ? this.#end(failure) : undefined;
    if (!this.#hasFailed && !this.room) this.#options.onDelay(failure);
    this.#hasFailed = true;
    this.#options.invalidate();
  }

  #end(failure: Failure | null): void {
    this.disconnect();
    this.#options.onEnd(failure);
  }
}
