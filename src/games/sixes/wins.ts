import type { TallyRules } from '../../core/definition.js';
import { hash } from '../../core/dice.js';
import type { Reader } from '../../core/reader.js';
import type { Opponent } from './options.js';
import { perSeat, SEATS, type Pair, type Seat } from './rules.js';

interface Win {
  id: string;
  seat: Seat;
  /** When it was won. */
  at: number;
  /** A hash of the two names under which it was played. */
  pair?: string;
}

/**
 * Games won, in a form that can be joined with a saved copy. Recent wins are listed by game, so each counts once.
 * Wins up to the time `since` are only counted, in `earlier`; clearing is a later `since` with nothing counted.
 */
export interface Wins {
  since: number;
  earlier: Pair;
  recent: Win[];
}

const RECENT_KEPT = 100;

export const winsOf = ({ earlier, recent }: Wins): Pair =>
  perSeat((seat) => earlier[seat] + recent.filter((win) => win.seat === seat).length);

/** Now, or later if another tab's clock, or ours, has been ahead of it. */
const nextTime = ({ since, recent }: Wins): number => Math.max(Date.now(), (recent.at(-1)?.at ?? since) + 1);

function withWins({ since, earlier, recent: listed }: Wins, more: Win[]): Wins {
  const all = [...listed, ...more].filter((win) => win.at > since);
  all.sort((x, y) => x.at - y.at || (x.id + x.seat < y.id + y.seat ? -1 : 1));
  const recent = all.filter((win, index) => all.findIndex(({ id }) => id === win.id) === index);
  const cutoff = recent.at(-RECENT_KEPT - 1)?.at ?? since;
  return {
    since: cutoff,
    earlier: winsOf({ since, earlier, recent: recent.filter((win) => win.at <= cutoff) }),
    recent: recent.filter((win) => win.at > cutoff),
  };
}

const pairOf = (names: Pair<string | null>): string => hash(JSON.stringify(names)).toString(36);

export const countWin = (wins: Wins, id: string, seat: Seat, names: Pair<string | null> = [null, null]): Wins =>
  joinWins(wins, { ...NO_WINS, recent: [{ id, seat, at: nextTime(wins), pair: pairOf(names) }] });

/** Whether the latest game was won under other names than these, or with these in each other's seats. */
export function wereOthers({ recent }: Wins, names: Pair<string | null>): boolean {
  const pair = recent.at(-1)?.pair;
  return !!pair && pair !== pairOf(names);
}

export const NO_WINS: Wins = { since: 0, earlier: [0, 0], recent: [] };

export const clearWins = (wins: Wins): Wins =>
  winsOf(wins).some(Boolean) ? { ...NO_WINS, since: nextTime(wins) } : wins;

export function joinWins(kept: Wins, other: Wins): Wins {
  const known = new Set(kept.recent.map(({ id }) => id));
  return withWins(
    kept,
    other.recent.filter(({ id }) => !known.has(id)),
  );
}

export function mergeWins(one: Wins, other: Wins): Wins {
  const since = Math.max(one.since, other.since);
  const latest = [one, other].filter((wins) => wins.since === since);
  const earlier = perSeat((seat) => Math.max(...latest.map((wins) => wins.earlier[seat])));
  return withWins({ since, earlier, recent: one.recent }, other.recent);
}

export function adoptWins(kept: Wins, other: Wins): Wins {
  const joined = joinWins(kept, other);
  const shortfall = perSeat((seat) => Math.max(0, winsOf(other)[seat] - winsOf(joined)[seat]));
  return { ...joined, earlier: perSeat((seat) => joined.earlier[seat] + shortfall[seat]) };
}

function readWins(part: Reader): Wins {
  const since = part.get('since').whole();
  const earlier = part.get('earlier').list(2, 2, (count) => count.whole()) as Pair;
  const recent = part.get('recent').list(0, RECENT_KEPT, (win) => ({
    id: win.get('id').text(),
    seat: win.get('seat').oneOf(SEATS),
    at: win.get('at').whole(),
    ...win.optional('pair', (pair) => pair.text()),
  }));
  const wins = withWins({ since, earlier, recent: [] }, recent);
  part.get('recent').expect(wins.recent.length === recent.length, 'different games, each won after "since"');
  return wins;
}

/** Wins against the computer and against a person are kept apart. */
export type Tally = Record<Opponent, Wins>;

const perOpponent = (make: (opponent: Opponent) => Wins): Tally => ({
  computer: make('computer'),
  human: make('human'),
});

export const TALLY: TallyRules<Tally> = {
  empty: perOpponent(() => NO_WINS),
  clear: (tally) => perOpponent((opponent) => clearWins(tally[opponent])),
  merge: (one, other) => perOpponent((opponent) => mergeWins(one[opponent], other[opponent])),
  adopt: (kept, other) => perOpponent((opponent) => adoptWins(kept[opponent], other[opponent])),
};

/** Version 1 held only the wins against its game's opponent. */
export function readTally(part: Reader, version: number, game: { opponent: Opponent }): Tally {
  if (version === 1) return { ...TALLY.empty, [game.opponent]: readWins(part) };
  return perOpponent((opponent) => readWins(part.get(opponent)));
}
