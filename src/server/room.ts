import { sameJson } from '../core/same.js';
import {
  FEWEST_SEATS,
  type Moved,
  type Objection,
  type PlayEvent,
  type RoomView,
  type ToServer,
} from '../features/online/protocol.js';
import { isAbandoned, msUntilFree, msUntilGone } from '../features/online/seating.js';
import type { Archive, RoomState } from './room-store.js';
import { Audience, guestOn } from './room-connections.js';
import type { Guest, Line } from './connection.js';
import {
  isPresent,
  reseated,
  seatFor,
  seatOf,
  viewOf,
  watchersAmong,
  withArrival,
  withChange,
  withLastGame,
  withPresence,
  type Seat,
} from './seats.js';
import type { Table } from './hosted-game.js';
import type { WorkMeter } from './work.js';

/** The room is stored whole this often, so that loading it never has many moves to replay. */
const MOVES_BETWEEN_SAVES = 100;

type Message<Type> = Extract<ToServer, { type: Type }>;

/** What else has happened, beside a change of seats. */
interface Occasion extends Pick<RoomView, 'leaver' | 'turnsMissed'> {
  /** The next game is to be dealt. */
  again?: boolean;
  newcomer?: Line;
}

const secretsOf = (seats: Seat[]): string[] => seats.map(({ secret }) => secret);

/**
 * A game, its seats and the lines of those who play or watch. It knows no host, and has no timer.
 * Every change is written to the archive first, and told second. A method that may object gives its objection.
 */
export class Room {
  readonly #code: string;
  readonly #archive: Archive;
  readonly #work: WorkMeter;
  readonly #audience: Audience;
  #table: Table;
  #seats: Seat[];
  #number: number;
  /** As the players were last told. That is not known after hibernation. */
  #watchersTold?: Pick<RoomView, 'watchers'>;

  /** `lines` are those that a hibernating host has kept open. */
  constructor(code: string, archive: Archive, work: WorkMeter, state: RoomState, lines: Line[] = []) {
    this.#code = code;
    this.#archive = archive;
    this.#work = work;
    this.#audience = new Audience(lines, work);
    this.#table = state.table;
    this.#seats = state.seats;
    this.#number = state.number;
  }

  get tag(): string {
    return this.#table.game.definition.tag;
  }

  hasSeatFor(secret: string): boolean {
    return seatOf(this.#seats, secret) >= 0;
  }

  enter(line: Line, guest: Guest): void {
    this.#audience.admit(line, guest, this.#seats);
    const seats = withPresence(this.#seats, this.#audience.guests);
    const seat = this.#seatOn(line);
    if (seat < 0)
      return this.#update(this.#table.hasStarted ? seats : withArrival(seats, guest), { newcomer: line });
    const { name, claimed, turnsMissed } = this.#seats[seat];
    const change = { name: name ?? guest.name, claimed: claimed || guest.claimed };
    this.#update(withChange(seats, seat, change), { newcomer: line, turnsMissed: turnsMissed || undefined });
  }

  /** The lines have closed or died. Their seats are kept. */
  drop(lines: Line[]): void {
    this.#audience.remove(lines);
    this.#update(this.#seats);
  }

  /** Gives the lines that have left, which are all those with this one's secret. */
  leave(line: Line): Line[] {
    const seat = this.#seatOn(line);
    const leaving = this.#audience.linesOf(guestOn(line));
    this.#audience.remove(leaving);
    if (seat < 0) this.#update(this.#seats);
    else
      this.#update(withChange(this.#seats, seat, { hasLeft: true }), {
        leaver: { seat, name: this.#seats[seat].name },
      });
    return leaving;
  }

  /** A watcher's name is kept for when a seat comes free. */
  rename(line: Line, { name, claimed: claims = true }: Message<'name'>): void {
    const seat = this.#seatOn(line);
    const claimed = claims || (this.#seats[seat] ?? guestOn(line)).claimed;
    for (const each of this.#audience.linesOf(guestOn(line))) each.identify({ ...guestOn(each), name, claimed });
    this.#update(seat < 0 ? this.#seats : withChange(this.#seats, seat, { name, claimed }));
  }

  move(line: Line, { number, event, position }: Message<'move'>): Objection | void {
    const seat = this.#seatOn(line);
    if (number !== this.#number + 1) return 'out-of-date';
    if (event.type === 'NEW_GAME') return this.#playAgain(line);
    if (seat !== this.#table.ownerOf(event)) return 'not-yours';
    if (position && position !== this.#table.position) return 'out-of-date';
    if (this.#seats.length < FEWEST_SEATS || !this.#table.allows(event)) return 'not-now';
    this.#play(seat, event);
    if (this.#seats[seat].claimed) this.#playStandIns();
    else this.#update(withChange(this.#seats, seat, { claimed: true }));
  }

  standIn(line: Line, { seat, hasLeft }: Message<'stand-in'>): Objection | void {
    if (this.#seatOn(line) < 0) return 'not-yours';
    if (seat !== this.#table.seatToMove || !this.#seats[seat]) return 'not-now';
    const view = viewOf(this.#seats[seat]);
    if (msUntilGone({ ...view, hasLeft: hasLeft && view.hasLeft })) return 'not-now';
    this.#update(withChange(this.#seats, seat, { standIn: true }));
  }

  /** A finished game stays its players' own, so a seat that is given after it is a seat in the next. */
  freeSeat(line: Line, { seat, to }: Message<'free-seat'>): Objection | void {
    if (this.#seatOn(line) < 0) return 'not-yours';
    if (!this.#seats[seat] || msUntilFree(viewOf(this.#seats[seat]))) return 'not-now';
    if (!to) return this.#table.hasStarted ? 'not-now' : this.#update(this.#seats.toSpliced(seat, 1));
    const watcher = watchersAmong(this.#audience.guests, this.#seats).find(({ id }) => id === to);
    return watcher
      ? this.#update(this.#seats.with(seat, seatFor(watcher)), { again: this.#table.isOver })
      : 'not-now';
  }

  #playAgain(line: Line): Objection | void {
    const seat = this.#seatOn(line);
    const { isOver } = this.#table;
    if (seat >= 0)
      return isOver ? this.#update(withChange(this.#seats, seat, { claimed: true }), { again: true }) : 'not-now';
    if (!isOver || !isAbandoned(this.#seats.map(viewOf))) return 'not-yours';
    this.#update([seatFor({ ...guestOn(line), claimed: true })], { again: true });
  }

  #play(seat: number, event: PlayEvent): void {
    const dice = this.#table.play(event);
    const moved: Moved = { type: 'moved', number: ++this.#number, seat, event, ...(dice.length > 0 && { dice }) };
    if (moved.number % MOVES_BETWEEN_SAVES) this.#archive.append(this.#code, moved);
    else this.#save();
    this.#work.add('move');
    this.#audience.tell(moved);
  }

  /** `medium` plays whole turns at once, and each device shows them at its own pace. It plays to no empty room. */
  #playStandIns(): void {
    while (this.#seats.some(isPresent)) {
      const seat = this.#table.seatToMove;
      if (seat === undefined || !this.#seats[seat]?.standIn) return;
      while (this.#table.seatToMove === seat)
        for (const event of this.#table.mediumPresses()) this.#play(seat, event);
      this.#seats = withChange(this.#seats, seat, { turnsMissed: this.#seats[seat].turnsMissed + 1 });
      this.#save();
    }
  }

  /** Every change but a move comes through here. */
  #update(wanted: Seat[], occasion: Occasion = {}): void {
    const [before, { guests }, table] = [this.#seats, this.#audience, this.#table];
    const isBetweenGames = occasion.again || !table.hasStarted;
    let seats = withPresence(wanted, guests);
    if (occasion.again) seats = withLastGame(seats, before, table.result);
    if (isBetweenGames) seats = reseated(seats, guests, table.game.mostSeats);
    this.#seats = seats;

    const deals = occasion.again || !sameJson(secretsOf(seats), secretsOf(before));
    if (deals) {
      // Wins are counted by seat, so they would pass to whoever sits there next.
      if (before.some(({ secret }, index) => seats[index]?.secret !== secret)) table.clearTally();
      if (isBetweenGames) this.#table = table.dealAgain(seats.length);
      this.#number++;
    }

    const hasChanged = deals || !sameJson(seats, before);
    if (hasChanged) this.#save();
    this.#show(occasion, { deals, hasChanged });
    this.#playStandIns();
  }

  #save(): void {
    this.#archive.save(this.#code, { table: this.#table, seats: this.#seats, number: this.#number });
    this.#work.add('save');
    this.#work.add('moveSaved', this.#table.movesKept);
  }

  /** Only the players hear of the watchers, or each of a class that comes in would be told of all the others. */
  #show(
    { newcomer, leaver, turnsMissed }: Occasion,
    { deals, hasChanged }: Record<'deals' | 'hasChanged', boolean>,
  ): void {
    const watchers = this.#audience.watchersBeside(this.#seats);
    const hasOtherWatchers = !sameJson(watchers, this.#watchersTold);
    this.#watchersTold = watchers;
    const viewFrom = (seat: number, withRecord: boolean): RoomView => ({
      type: 'room',
      room: this.#code,
      seat: seat < 0 ? null : seat,
      seats: this.#seats.map(viewOf),
      number: this.#number,
      ...(withRecord && { record: this.#table.record }),
      ...(seat >= 0 && watchers),
      leaver,
    });
    const others = this.#audience.lines.filter((line) => line !== newcomer);
    for (let seat = -1; seat < this.#seats.length; seat++) {
      const lines =
        hasChanged || (hasOtherWatchers && seat >= 0) ? others.filter((line) => this.#seatOn(line) === seat) : [];
      if (lines.length) this.#audience.tell(viewFrom(seat, deals), lines);
    }
    if (!newcomer) return;
    const seat = this.#seatOn(newcomer);
    // A finished game on the table is itself the last game.
    const lastGame = this.#table.isOver ? undefined : this.#seats[seat]?.lastGame;
    this.#audience.tell({ ...viewFrom(seat, true), turnsMissed, lastGame }, [newcomer]);
  }

  /** Gives -1 for a watcher. */
  #seatOn(line: Line): number {
    return seatOf(this.#seats, guestOn(line).secret);
  }
}
