import type { Moved, RoomView } from '../features/online/protocol.js';
import { ROOM_LIMITS } from './limits.js';
import type { Guest, Connection } from './connection.js';
import { Refused } from './refused.js';
import { seatOf, watchersAmong, type SeatState } from './seats.js';
import type { WorkMeter } from './work.js';

/** The players choose among the latest to come, since that is where a friend who has changed browser is. */
const WATCHERS_LISTED = 6;

export const guestOf = (connection: Connection): Guest => connection.info.guest!;

/** The connections of those who play or watch in one room, in order of arrival. */
export class RoomConnections {
  readonly #connections: Set<Connection>;
  readonly #work: WorkMeter;

  constructor(connections: Connection[], work: WorkMeter) {
    this.#connections = new Set(connections);
    this.#work = work;
  }

  get all(): Connection[] {
    return [...this.#connections];
  }

  get guests(): Guest[] {
    return this.all.map(guestOf);
  }

  connectionsOf({ secret }: Guest): Connection[] {
    return this.all.filter((connection) => guestOf(connection).secret === secret);
  }

  /** The part of a `RoomView` that lists the watchers. */
  watchersBeside(seats: SeatState[]): Pick<RoomView, 'watchers'> {
    const all = watchersAmong(this.guests, seats);
    const latest = all.slice(-WATCHERS_LISTED).map(({ id, name }) => ({ id, name }));
    return all.length ? { watchers: { count: all.length, latest } } : {};
  }

  /** Throws `Refused` if the seat, or the room's watchers, have too many connections. */
  add(connection: Connection, guest: Guest, seats: SeatState[]): void {
    const seat = seatOf(seats, guest.secret);
    const alike = this.guests.filter(({ secret }) => seatOf(seats, secret) === seat).length;
    if (alike >= (seat < 0 ? ROOM_LIMITS.watchers : ROOM_LIMITS.connectionsPerSeat))
      throw new Refused('busy', seat < 0 ? 'The room has too many watchers.' : 'The seat has too many tabs.');
    connection.identify(guest);
    this.#connections.add(connection);
  }

  remove(connections: Connection[]): void {
    for (const connection of connections) this.#connections.delete(connection);
  }

  broadcast(message: RoomView | Moved, connections = this.all): void {
    const text = JSON.stringify(message);
    for (const { socket } of connections) socket.send(text);
    this.#work.add('message', connections.length);
    this.#work.add('characterSent', connections.length * text.length);
  }
}
