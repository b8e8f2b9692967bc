import type { Memory, Seat } from './saved-seats.js';
import type { RoomView } from '../protocol.js';
import type { Happenings } from './view/remarks.js';

/** The server's word on the seats, and what is news in it to this device. */
export class SeatLog {
  happenings: Happenings = {};
  readonly #memory: Memory<Seat>;
  #last: { view: RoomView; at: number } | null = null;

  constructor(memory: Memory<Seat>) {
    this.#memory = memory;
  }

  /** As it stands by now. Null until the server has answered. */
  get room(): RoomView | null {
    if (!this.#last) return null;
    const { view, at } = this.#last;
    const since = Date.now() - at;
    const seats = view.seats.map((seat) =>
      seat.awayFor === null ? seat : { ...seat, awayFor: seat.awayFor + since },
    );
    return { ...view, seats };
  }

  hear(view: RoomView): void {
    const before = this.#last?.view;
    const { hasSeat, endSeen } = this.#memory.get() ?? {};
    const { seat, watchers, turnsMissed, lastGame } = view;
    this.#last = { view, at: Date.now() };
    this.#memory.update({ isKnown: true, hasSeat: seat !== null });
    if (seat === null) return void (this.happenings = { lostSeat: hasSeat || this.happenings.lostSeat });
    if (before?.seat === null) this.happenings = { wasSeated: true };
    if ((watchers?.count ?? 0) > (before?.watchers?.count ?? 0)) this.happenings.hasNewWatcher = true;
    if (turnsMissed) this.happenings.turnsMissed = turnsMissed;
    if (lastGame && lastGame.id !== endSeen) {
      this.happenings.lastGame = lastGame;
      this.sawEndOf(lastGame.id);
    }
  }

  sawEndOf(gameId: string): void {
    if (this.#memory.get()?.endSeen !== gameId) this.#memory.update({ endSeen: gameId });
  }
}
