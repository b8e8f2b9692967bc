import type { Moved, RoomView } from '../features/online/protocol.js';
import { ROOM_LIMITS } from './limits.js';
import type { Guest, Line } from './connection.js';
import { Refused } from './refused.js';
import { seatOf, watchersAmong, type Seat } from './seats.js';
import type { WorkMeter } from './work.js';

/** The players choose among the latest to come, since that is where a friend who has changed browser is. */
const WATCHERS_LISTED = 6;

export const guestOn = (line: Line): Guest => line.visit.guest!;

/** The lines of those who play or watch in one room, in order of arrival. */
export class Audience {
  readonly #lines: Set<Line>;
  readonly #work: WorkMeter;

  constructor(lines: Line[], work: WorkMeter) {
    this.#lines = new Set(lines);
    this.#work = work;
  }

  get lines(): Line[] {
    return [...this.#lines];
  }

  get guests(): Guest[] {
    return this.lines.map(guestOn);
  }

  linesOf({ secret }: Guest): Line[] {
    return this.lines.filter((line) => guestOn(line).secret === secret);
  }

  /** What the players are told of the watchers. */
  watchersBeside(seats: Seat[]): Pick<RoomView, 'watchers'> {
    const all = watchersAmong(this.guests, seats);
    const latest = all.slice(-WATCHERS_LISTED).map(({ id, name }) => ({ id, name }));
    return all.length ? { watchers: { count: all.length, latest } } : {};
  }

  /** Throws `Refused` past a limit. */
  admit(line: Line, guest: Guest, seats: Seat[]): void {
    const seat = seatOf(seats, guest.secret);
    const alike = this.guests.filter(({ secret }) => seatOf(seats, secret) === seat).length;
    if (alike >= (seat < 0 ? ROOM_LIMITS.watchers : ROOM_LIMITS.linesASeat))
      throw new Refused('busy', seat < 0 ? 'The room has too many watchers.' : 'The seat has too many tabs.');
    line.identify(guest);
    this.#lines.add(line);
  }

  remove(lines: Line[]): void {
    for (const line of lines) this.#lines.delete(line);
  }

  tell(message: RoomView | Moved, lines = this.lines): void {
    const text = JSON.stringify(message);
    for (const { socket } of lines) socket.send(text);
    this.#work.add('message', lines.length);
    this.#work.add('characterSent', lines.length * text.length);
  }
}
