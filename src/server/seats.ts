// Who sits where. A seat belongs to whoever gives its secret.
import type { Reader } from '../core/reader.js';
import type { LastGame, SeatView } from '../features/online/protocol.js';
import { isOpenToArrivals } from '../features/online/seating.js';
import type { Guest } from './connection.js';

export interface Seat extends Omit<Guest, 'id'> {
  /** Null while the player is present. */
  awaySince: number | null;
  standIn: boolean;
  /** How many turns the stand-in has played since the player was last present. */
  turnsMissed: number;
  /** The player has pressed Leave. The seat is freed as soon as no game is under way. */
  hasLeft: boolean;
  lastGame?: LastGame;
}

const PRESENT = { awaySince: null, standIn: false, turnsMissed: 0, hasLeft: false };

export const seatFor = ({ secret, name, claimed }: Guest): Seat => ({ secret, name, claimed, ...PRESENT });

export const isPresent = ({ awaySince }: Seat): boolean => awaySince === null;

export const seatOf = (seats: Seat[], secret: string): number => seats.findIndex((seat) => seat.secret === secret);

export const withChange = (seats: Seat[], index: number, change: Partial<Seat>): Seat[] =>
  seats.with(index, { ...seats[index], ...change });

/** Marks who has gone, and who has come back. */
export function withPresence(seats: Seat[], guests: Guest[]): Seat[] {
  return seats.map((seat) =>
    guests.some(({ secret }) => secret === seat.secret)
      ? { ...seat, ...PRESENT }
      : { ...seat, awaySince: seat.awaySince ?? Date.now() },
  );
}

/** Gives `guest` the first seat that somebody only looked in on, as a mail scanner or a chat app's browser does. */
export function withArrival(seats: Seat[], guest: Guest): Seat[] {
  const index = seats.map(viewOf).findIndex(isOpenToArrivals);
  return index < 0 ? seats : seats.with(index, seatFor(guest));
}

/** Those with no seat, once each, in order of arrival. */
export function watchersAmong(guests: Guest[], seats: Seat[]): Guest[] {
  const known = new Set(seats.map(({ secret }) => secret));
  return guests.filter(({ secret }) => !known.has(secret) && known.add(secret));
}

/** Closes the gaps that leavers have made, and gives the free seats to the guests who have waited longest. */
export function reseated(seats: Seat[], guests: Guest[], mostSeats: number): Seat[] {
  const kept = seats.filter(({ hasLeft }) => !hasLeft);
  const admitted = watchersAmong(guests, kept).slice(0, mostSeats - kept.length);
  return [...kept, ...admitted.map(seatFor)];
}

/** Notes a finished game on the seats of those who `played` it, since some may not have seen it end. */
export function withLastGame(seats: Seat[], played: Seat[], result: Pick<LastGame, 'id' | 'scores'>): Seat[] {
  const names = played.map(({ name }) => name);
  return seats.map((seat) => {
    const index = seatOf(played, seat.secret);
    return index < 0 ? seat : { ...seat, lastGame: { ...result, names, seat: index } };
  });
}

/** What everyone may know of a seat, which is not its secret. */
export const viewOf = ({ name, awaySince, standIn, hasLeft, claimed }: Seat): SeatView => ({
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

/** Reads a stored seat. One that does not say whether it is claimed, is. */
export const readSeat = (part: Reader): Seat => ({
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
});
