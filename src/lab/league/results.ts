import type { Work } from '../../core/slices.js';
import { MIN_ENTRANTS } from '../../games/sixes/duel/entrants.js';
import { standings, type Matches } from '../../games/sixes/duel/league.js';
import type { Contender } from '../../games/sixes/duel/players.js';
import { eachInTurn, stage } from '../../games/sixes/duel/progress.js';
import type { Entry, CheckedEntry } from './entries.js';

export interface TableRow {
  entry: Entry;
  contender: Contender;
  place: number;
  isTied: boolean;
  /** The mean chance against the other entrants. */
  share: number;
  againstPerfect: number;
}

export interface Results {
  /** Empty, if too few can play. */
  rows: TableRow[];
  /** What went wrong with each of the page's functions that could not play. */
  errors: Map<Entry, unknown>;
}

/** The share of the work that comes before the matches. */
const ADMITTING = 0.02;

export function* playLeague(checkedEntries: CheckedEntry[], matches: Matches): Work<Results> {
  const players: { entry: Entry; contender: Contender }[] = [];
  const errors = new Map<Entry, unknown>();
  function* admit({ entry, contender }: CheckedEntry): Work<void> {
    if (!contender) return;
    try {
      yield* matches.admit(contender);
      players.push({ entry, contender });
    } catch (error) {
      errors.set(entry, error);
    }
  }
  yield* stage(0, ADMITTING, eachInTurn(checkedEntries, admit));
  if (players.length < MIN_ENTRANTS) return { rows: [], errors };

  const contenders = players.map(({ contender }) => contender);
  const [, ...chances] = yield* stage(ADMITTING, 1, matches.allPlayAll([{ kind: 'hard' }, ...contenders]));
  const table = standings(chances.map((row) => row.slice(1)));
  const rows = table.map(({ index, place, share }) => ({
    ...players[index],
    place,
    isTied: table.some((other) => other.place === place && other.index !== index),
    share,
    againstPerfect: chances[index][0],
  }));
  return { rows, errors };
}
