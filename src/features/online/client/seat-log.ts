import type { Saved, SavedSeat } from './saved-seats.js';
import type { RoomView } from '../protocol.js';
import type { RoomNews } from './view/remarks.js';

/** The server's word on the seats, and what is news in it to this device. */
export class SeatLog {
  news: RoomNews = {};
  readonly #saved: Saved<SavedSeat>;
  #last: { view: RoomView; at: number } | null = null;

  constructor(saved: Saved<SavedSeat>) {
    this.#saved = saved;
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

  receive(view: RoomView): void {
    const before = this.#last?.view;
    const { hasSeat, endSeen } = this.#saved.get() ?? {};
    const { seat, watchers, turnsMissed, lastGame } = view;
    this.#last = { view, at: Date.now() };
    this.#saved.update({ isKnown: true, hasSeat: seat !== null });
    if (seat === null) return void (this.news = { lostSeat: hasSeat || this.news.lostSeat });
    if (before?.seat === null) this.news = { wasSeated: true };
    if ((watchers?.count ?? 0) > (before?.watchers?.count ?? 0)) this.news.hasNewWatcher = true;
    if (turnsMissed) this.news.turnsMissed = turnsMissed;
    if (lastGame && lastGame.id !== endSeen) {
      this.news.lastGame = lastGame;
      this.sawEndOf(lastGame.id);
    }
  }

  sawEndOf(gameId: string): void {
    if (this.#saved.get()?.endSeen !== gameId) this.#saved.update({ endSeen: gameId });
  }
}
