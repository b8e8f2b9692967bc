import { sameJson } from '../core/same.js';
import {
  FEWEST_SEATS,
  type GameName,
  type Moved,
  type DeclineReason,
  type PlayEvent,
  type RoomView,
  type ToServer,
} from '../features/online/protocol.js';
import { isAbandoned, msUntilFree, msUntilGone } from '../features/online/seating.js';
import type { RoomStore, RoomState } from './room-store.js';
import { RoomConnections, guestOf } from './room-connections.js';
import type { Guest, Connection } from './connection.js';
import {
  isPresent,
  reseated,
  newSeatState,
  seatOf,
  viewOf,
  watchersAmong,
  withAbsence,
  withArrival,
  withChange,
  withLastGame,
  withPresence,
  type SeatState,
} from './seats.js';
import type { HostedGame } from './hosted-game.js';
import type { WorkMeter } from './work.js';

/** The room is stored whole this often, so that loading it never has many moves to replay. */
const MOVES_BETWEEN_SAVES = 100;

type Message<Type> = Extract<ToServer, { type: Type }>;

/** What led to an update, beside any change of seats. */
interface UpdateCause extends Pick<RoomView, 'leaver' | 'turnsMissed'> {
  /** The next game is to be dealt. */
  again?: boolean;
  newcomer?: Connection;
}

const secretsOf = (seats: SeatState[]): string[] => seats.map(({ secret }) => secret);

/**
 * A game, its seats and the connections of those who play or watch. A room knows no host, and has no timer.
 * Every change is stored first, and broadcast second. A method that declines a message returns the reason.
 */
export class Room {
  readonly #code: string;
  readonly #store: RoomStore;
  readonly #work: WorkMeter;
  readonly #connections: RoomConnections;
  #hostedGame: HostedGame;
  #seats: SeatState[];
  #number: number;
  /** The watchers as last sent to the players. Unknown after hibernation. */
  #watchersSent?: Pick<RoomView, 'watchers'>;

  /** `connections` are those that a hibernating host has kept open. */
  constructor(code: string, store: RoomStore, work: WorkMeter, state: RoomState, connections: Connection[] = []) {
    this.#code = code;
    this.#store = store;
    this.#work = work;
    this.#connections = new RoomConnections(connections, work);
    this.#hostedGame = state.hostedGame;
    this.#seats = state.seats;
    this.#number = state.number;
  }

  get game(): GameName {
    const { tag, multiplayer } = this.#hostedGame.definition;
    return { tag, slug: multiplayer.slug };
  }

  hasSeatFor(secret: string): boolean {
    return seatOf(this.#seats, secret) >= 0;
  }

  enter(connection: Connection, guest: Guest): void {
    this.#connections.add(connection, guest, this.#seats);
    const seats = withPresence(this.#seats, this.#connections.guests);
    const seat = this.#seatOf(connection);
    if (seat < 0)
      return this.#update(this.#hostedGame.hasStarted ? seats : withArrival(seats, guest), {
        newcomer: connection,
      });
    const { name, claimed, turnsMissed } = this.#seats[seat];
    const change = { name: name ?? guest.name, claimed: claimed || guest.claimed };
    this.#update(withChange(seats, seat, change), { newcomer: connection, turnsMissed: turnsMissed || undefined });
  }

  /** The connections have closed or died. Their seats are kept. */
  drop(connections: Connection[]): void {
    this.#connections.remove(connections);
    this.#update(this.#seats);
  }

  /** Gives the connections that have left, which are all those with this one's secret. */
  leave(connection: Connection): Connection[] {
    const seat = this.#seatOf(connection);
    const leaving = this.#connections.connectionsOf(guestOf(connection));
    this.#connections.remove(leaving);
    if (seat < 0) this.#update(this.#seats);
    else
      this.#update(withChange(this.#seats, seat, { hasLeft: true }), {
        leaver: { seat, name: this.#seats[seat].name },
      });
    return leaving;
  }

  /** A watcher's name is kept for when a seat comes free. */
  rename(connection: Connection, { name, claimed: claims = true }: Message<'name'>): void {
    const seat = this.#seatOf(connection);
    const claimed = claims || (this.#seats[seat] ?? guestOf(connection)).claimed;
    for (const each of this.#connections.connectionsOf(guestOf(connection)))
      each.identify({ ...guestOf(each), name, claimed });
    this.#update(seat < 0 ? this.#seats : withChange(this.#seats, seat, { name, claimed }));
  }

  move(connection: Connection, { number, event, position }: Message<'move'>): DeclineReason | void {
    const seat = this.#seatOf(connection);
    if (number !== this.#number + 1) return 'out-of-date';
    if (event.type === 'NEW_GAME') return this.#playAgain(connection);
    if (seat !== this.#hostedGame.ownerOf(event)) return 'not-yours';
    if (position && position !== this.#hostedGame.position) return 'out-of-date';
    if (this.#seats.length < FEWEST_SEATS || !this.#hostedGame.allows(event)) return 'not-now';
    this.#play(seat, event);
    if (this.#seats[seat].claimed) this.#playStandIns();
    else this.#update(withChange(this.#seats, seat, { claimed: true }));
  }

  standIn(connection: Connection, { seat, hasLeft }: Message<'stand-in'>): DeclineReason | void {
    if (this.#seatOf(connection) < 0) return 'not-yours';
    if (seat !== this.#hostedGame.seatToMove || !this.#seats[seat]) return 'not-now';
    const view = viewOf(this.#seats[seat]);
    if (msUntilGone({ ...view, hasLeft: hasLeft && view.hasLeft })) return 'not-now';
    this.#update(withChange(this.#seats, seat, { standIn: true }));
  }

  /** A finished game stays its players' own, so a seat that is given after it is a seat in the next. */
  freeSeat(connection: Connection, { seat, to }: Message<'free-seat'>): DeclineReason | void {
    if (this.#seatOf(connection) < 0) return 'not-yours';
    if (!this.#seats[seat] || msUntilFree(viewOf(this.#seats[seat]))) return 'not-now';
    if (!to) return this.#hostedGame.hasStarted ? 'not-now' : this.#update(this.#seats.toSpliced(seat, 1));
    const watcher = watchersAmong(this.#connections.guests, this.#seats).find(({ id }) => id === to);
    if (!watcher) return 'not-now';
    const { result, movesKept, isOver } = this.#hostedGame;
    const taken = withAbsence(newSeatState(watcher), result.id, 0, movesKept);
    this.#update(this.#seats.with(seat, taken), { again: isOver });
  }

  #playAgain(connection: Connection): DeclineReason | void {
    const seat = this.#seatOf(connection);
    const { isOver } = this.#hostedGame;
    if (seat >= 0)
      return isOver ? this.#update(withChange(this.#seats, seat, { claimed: true }), { again: true }) : 'not-now';
    if (!isOver || !isAbandoned(this.#seats.map(viewOf))) return 'not-yours';
    this.#update([newSeatState({ ...guestOf(connection), claimed: true })], { again: true });
  }

  #play(seat: number, event: PlayEvent): void {
    const dice = this.#hostedGame.play(event);
    const moved: Moved = { type: 'moved', number: ++this.#number, seat, event, ...(dice.length > 0 && { dice }) };
    if (moved.number % MOVES_BETWEEN_SAVES) this.#store.append(this.#code, moved);
    else this.#save();
    this.#work.add('move');
    this.#connections.broadcast(moved);
  }

  /** `medium` plays whole turns at once, while any player is present. Each device shows them at its own pace. */
  #playStandIns(): void {
    while (this.#seats.some(isPresent)) {
      const seat = this.#hostedGame.seatToMove;
      if (seat === undefined || !this.#seats[seat]?.standIn) return;
      const from = this.#hostedGame.movesKept;
      while (this.#hostedGame.seatToMove === seat)
        for (const event of this.#hostedGame.mediumPresses()) this.#play(seat, event);
      const { result, movesKept } = this.#hostedGame;
      const missed = withAbsence(this.#seats[seat], result.id, from, movesKept);
      this.#seats = this.#seats.with(seat, { ...missed, turnsMissed: missed.turnsMissed + 1 });
      this.#save();
    }
  }

  /** Every change but a move comes through here. */
  #update(wanted: SeatState[], cause: UpdateCause = {}): void {
    const [before, { guests }, hostedGame] = [this.#seats, this.#connections, this.#hostedGame];
    const isBetweenGames = cause.again || !hostedGame.hasStarted;
    let seats = withPresence(wanted, guests);
    if (cause.again) seats = withLastGame(seats, before, hostedGame.result);
    if (isBetweenGames) seats = reseated(seats, guests, hostedGame.definition.multiplayer.mostSeats);
    this.#seats = seats;

    const deals = cause.again || !sameJson(secretsOf(seats), secretsOf(before));
    if (deals) {
      // Wins are counted by seat, so they would pass to whoever sits there next.
      if (before.some(({ secret }, seat) => seats[seat]?.secret !== secret)) hostedGame.clearTally();
      if (isBetweenGames) this.#hostedGame = hostedGame.dealAgain(seats.length);
      this.#number++;
    }

    const hasChanged = deals || !sameJson(seats, before);
    if (hasChanged) this.#save();
    this.#broadcastRoom(cause, { deals, hasChanged });
    this.#playStandIns();
  }

  #save(): void {
    this.#store.save(this.#code, { hostedGame: this.#hostedGame, seats: this.#seats, number: this.#number });
    this.#work.add('save');
    this.#work.add('moveSaved', this.#hostedGame.movesKept);
  }

  /** Only players are sent the watchers. Otherwise each pupil who joins would cause a message to the whole class. */
  #broadcastRoom(
    { newcomer, leaver, turnsMissed }: UpdateCause,
    { deals, hasChanged }: Record<'deals' | 'hasChanged', boolean>,
  ): void {
    const watchers = this.#connections.watchersBeside(this.#seats);
    const hasOtherWatchers = !sameJson(watchers, this.#watchersSent);
    this.#watchersSent = watchers;
    const viewFrom = (seat: number, withRecord: boolean): RoomView => ({
      type: 'room',
      room: this.#code,
      seat: seat < 0 ? null : seat,
      seats: this.#seats.map(viewOf),
      number: this.#number,
      ...(withRecord && { record: this.#hostedGame.record }),
      ...(seat >= 0 && watchers),
      absences: this.#seats[seat]?.absences,
      leaver,
    });
    const others = this.#connections.all.filter((connection) => connection !== newcomer);
    for (let seat = -1; seat < this.#seats.length; seat++) {
      const connections =
        hasChanged || (hasOtherWatchers && seat >= 0)
          ? others.filter((connection) => this.#seatOf(connection) === seat)
          : [];
      if (connections.length) this.#connections.broadcast(viewFrom(seat, deals), connections);
    }
    if (!newcomer) return;
    const seat = this.#seatOf(newcomer);
    // A finished game that is still on show is itself the last game.
    const lastGame = this.#hostedGame.isOver ? undefined : this.#seats[seat]?.lastGame;
    this.#connections.broadcast({ ...viewFrom(seat, true), turnsMissed, lastGame }, [newcomer]);
  }

  /** Gives -1 for a watcher. */
  #seatOf(connection: Connection): number {
    return seatOf(this.#seats, guestOf(connection).secret);
  }
}
