// What a series' results say of today, and what should become of the game on the table.
import type { Day } from '../../core/common-options.js';
import type { GameState } from '../../core/game.js';
import { addDays } from './calendar.js';

export interface DayResult {
  /** By seat, the player's first. */
  scores: number[];
  /** Absent from a game with no opponent. */
  won?: boolean;
}

/** Each date whose counted game has begun, with its result once it is finished. */
export type Results = ReadonlyMap<string, DayResult | null>;

export interface Streaks {
  streak: number;
  bestStreak: number;
}

export interface Progress {
  /** The game that `newGame()` would open. */
  today: Day;
  /** The last two weeks, ending today. */
  fortnight: { date: string; result: DayResult | null }[];
  /** The first date from today whose counted game is still to be played. */
  nextDate: string;
}

const DAYS_SHOWN = 14;

function runEndingOn(results: Results, last: string): number {
  let length = 0;
  while (results.get(addDays(last, -length))) length++;
  return length;
}

export function streaksOn(date: string, results: Results): Streaks {
  const runEnds = [...results.keys()].filter((day) => !results.get(addDays(day, 1)));
  return {
    streak: runEndingOn(results, date) || runEndingOn(results, addDays(date, -1)),
    bestStreak: Math.max(0, ...runEnds.map((day) => runEndingOn(results, day))),
  };
}

export function progressOn(date: string, results: Results): Progress {
  let nextDate = date;
  while (results.has(nextDate)) nextDate = addDays(nextDate, 1);
  return {
    today: { date, counts: !results.has(date) },
    fortnight: Array.from({ length: DAYS_SHOWN }, (_, at) => {
      const day = addDays(date, at + 1 - DAYS_SHOWN);
      return { date: day, result: results.get(day) ?? null };
    }),
    nextDate,
  };
}

export const isCountedAndOpen = ({ phase, game }: GameState): boolean => !!game.daily?.counts && phase !== 'won';

/** Whether the game on the table should give way, by itself, to `today`'s. */
export function isOutdated({ phase, game: { daily, started } }: GameState, today: Day, results: Results): boolean {
  if (!daily) return true;
  if (!started) return daily.date !== today.date || daily.counts !== today.counts;
  // An ending stays for the rest of its day. If the date goes back, it gives way only to a game that would count.
  if (phase === 'won') return today.date > daily.endedOn! || (today.date < daily.date && today.counts);
  return today.date > addDays(daily.date, 1) || (daily.counts && !!results.get(daily.date));
}
