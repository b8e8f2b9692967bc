// Who sits where. A seat belongs to whoever gives its secret.
// Throughout the server, `seat` is a seat's number, as in the protocol, and `seats` holds a `SeatState` for each.
import { readAbsences, type Absences } from '../core/absences.js';
import type { Reader } from '../core/reader.js';
import type { LastGame, SeatView } from '../features/online/protocol.js';
import { isOpenToArrivals } from '../features/online/seating.js';
import type { Guest } from './connection.js';

/** A taken seat, as it is stored. */
export interface SeatState extends Omit<Guest, 'id'> {
  /** Null while the player is present. */
  awaySince: number | null;
  standIn: boolean;
  /** How many turns the stand-in has played since the player was last present. */
  turnsMissed: number;
  /** The player has pressed Leave. The seat is freed as soon as no game is under way. */
  hasLeft: boolean;
  lastGame?: LastGame;
  absences?: Absences;
}

const PRESENT = { awaySince: null, standIn: false, turnsMissed: 0, hasLeft: false };

export const newSeatState = ({ secret, name, claimed }: Guest): SeatState => ({
  secret,
  name,
  claimed,
  ...PRESENT,
});

export const isPresent = ({ awaySince }: SeatState): boolean => awaySince === null;

export const seatOf = (seats: SeatState[], secret: string): number =>
  seats.findIndex((state) => state.secret === secret);

export const withChange = (seats: SeatState[], seat: number, change: Partial<SeatState>): SeatState[] =>
  seats.with(seat, { ...seats[seat], ...change });

/** Notes that the moves of `game` in a span were not the player's. A stand-in's turns in a row make one span. */
export function withAbsence(state: SeatState, game: string, from: number, to: number): SeatState {
  const spans = state.absences?.game === game ? [...state.absences.spans] : [];
  const first = (state.turnsMissed ? spans.pop()?.[0] : undefined) ?? from;
  return { ...state, absences: { game, spans: [...spans, [first, to]] } };
}

/** Marks who has gone, and who has come back. */
export function withPresence(seats: SeatState[], guests: Guest[]): SeatState[] {
  return seats.map((state) =>
    guests.some(({ secret }) => secret === state.secret)
      ? { ...state, ...PRESENT }
      : { ...state, awaySince: state.awaySince ?? Date.now() },
  );
}

/** Gives `guest` the first seat that somebody only looked in on, as a mail scanner or a chat app's browser does. */
export function withArrival(seats: SeatState[], guest: Guest): SeatState[] {
  const seat = seats.map(viewOf).findIndex(isOpenToArrivals);
  return seat < 0 ? seats : seats.with(seat, newSeatState(guest));
}

/** The guests with no seat, once each, in order of arrival. */
export function watchersAmong(guests: Guest[], seats: SeatState[]): Guest[] {
  const known = new Set(seats.map(({ secret }) => secret));
  return guests.filter(({ secret }) => !known.has(secret) && known.add(secret));
}

/** Closes the gaps that leavers have made, and gives the free seats to the guests who have waited longest. */
export function reseated(seats: SeatState[], guests: Guest[], mostSeats: number): SeatState[] {
  const kept = seats.filter(({ hasLeft }) => !hasLeft);
  const newlySeated = watchersAmong(guests, kept).slice(0, mostSeats - kept.length);
  return [...kept, ...newlySeated.map(newSeatState)];
}

/** Notes a finished game on the seats of those who `played` it, since some may not have seen it end. */
export function withLastGame(
  seats: SeatState[],
  played: SeatState[],
  result: Pick<LastGame, 'id' | 'scores'>,
): SeatState[] {
  const names = played.map(({ name }) => name);
  return seats.map((state) => {
    const seat = seatOf(played, state.secret);
    return seat < 0 ? state : { ...state, lastGame: { ...result, names, seat } };
  });
}

/** What everyone may know of a seat, which is not its secret. */
export const viewOf = ({ name, awaySince, standIn, hasLeft, claimed }: SeatState): SeatView => ({
  name,
  awayFor: awaySince === null ? null : Math.max(0, Date.now() - awaySince),
  standIn,
  ...(hasLeft && { hasLeft }),
  ...(!claimed && { claimed }),
});

const readName = (part: Reader): string | null => part.orNull((name) => name.text());

function readLastGame(part: Reader): LastGame {
  const names = part.get('names').list(1, Infinity, readName);
  return {
    id: part.get('id').text(),
    scores: part.get('scores').list(names.length, names.length, (score) => score.whole()),
    names,
    seat: part.get('seat').whole(0, names.length - 1),
  };
}

/** Reads a stored seat. A seat with no `claimed` field counts as claimed. */
export const readSeatState = (part: Reader): SeatState => ({
  secret: part.get('secret').text(),
  name: readName(part.get('name')),
  claimed: true,
  ...part.optional('claimed', (claimed) => claimed.flag()),
  awaySince: part.get('awaySince').orNull((time) => time.whole()),
  standIn: part.get('standIn').flag(),
  turnsMissed: 0,
  ...part.optional('turnsMissed', (turns) => turns.whole()),
  hasLeft: part.get('hasLeft').flag(),
  ...part.optional('lastGame', readLastGame),
  ...part.optional('absences', readAbsences),
});
