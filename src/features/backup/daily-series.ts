// The daily series in a backup. They are read from storage and written to it, where the games on show notice them.
import type { TallyRules } from '../../core/definition.js';
import { isDate, type Reader } from '../../core/reader.js';
import { openRecord, VERSION } from '../../core/record.js';
import { sameJson } from '../../core/same.js';
import { readTally, TALLY as WINS } from '../../games/sixes/wins.js';
import { BEST_SCORES, readBestScores } from '../../games/yahtzee/best-scores.js';
import type { DayResult } from '../daily/days.js';
import { ENDING, readDayResult, readResult, RESULTS_PREFIX, TALLY } from '../daily/results.js';
import { SafeStorage } from '../storage/safe-storage.js';
import { announceWrite } from '../storage/writes.js';

export interface Series {
  name: string;
  /** By date. Null for a game that was begun and not finished. */
  results: Record<string, DayResult | null>;
  tally?: unknown;
  /** The record of the latest counted game. */
  ending?: unknown;
}

type Tallies = Pick<TallyRules<unknown>, 'empty' | 'adopt'> & { read(part: Reader): unknown };

/** A page may have only one game's file, and must still restore the other's series. */
const talliesOf = (series: string): Tallies =>
  series.startsWith('yahtzee-game.')
    ? { ...BEST_SCORES, read: readBestScores }
    : { ...WINS, read: (part) => readTally(part, VERSION, { opponent: 'computer' }) };

const dateOfEnding = (record: Reader): string => record.get('daily').get('date').text();

function checkedEnding(record: Reader): unknown {
  dateOfEnding(record);
  return record.value;
}

/** Gives `undefined` for a text that is missing or damaged. */
function readStored<Value>(text: string | null | undefined, read: (part: Reader) => Value): Value | undefined {
  try {
    return read(openRecord(text));
  } catch {
    return undefined;
  }
}

export function collectSeries(): Series[] {
  const storage = new SafeStorage();
  const all = new Map<string, Series>();
  for (const key of storage.keysUnder(RESULTS_PREFIX).sort()) {
    const slash = key.lastIndexOf('/');
    const [name, entry] = [key.slice(RESULTS_PREFIX.length, slash), key.slice(slash + 1)];
    const series = all.get(name) ?? { name, results: {} };
    const text = storage.getStored(key)!;
    if (isDate(entry)) series.results[entry] = readResult(text);
    else if (entry === TALLY) series.tally = readStored(text, talliesOf(name).read);
    else if (entry === ENDING) series.ending = readStored(text, checkedEnding);
    else continue;
    all.set(name, series);
  }
  return [...all.values()];
}

/** Throws an error that names the fault. */
export function readSeries(part: Reader): Series {
  const name = part.get('name').value as string;
  part
    .get('name')
    .expect(typeof name === 'string' && /^(sixes-sevens|yahtzee-game)\./.test(name), 'a daily series');
  const results = part.get('results');
  results.expect(results.keys().every(isDate), 'listed by dates, as in 2026-12-26');
  return {
    name,
    results: Object.fromEntries(results.keys().map((date) => [date, results.get(date).orNull(readDayResult)])),
    ...part.optional('tally', talliesOf(name).read),
    ...part.optional('ending', checkedEnding),
  };
}

/** Adds what `series` has and this device lacks. `count` is told of each addition, and whether it could be written. */
export function mergeSeries(
  { name, results, tally, ending }: Series,
  count: (what: 'results' | 'tallies', wasWritten: boolean) => void,
): void {
  const storage = new SafeStorage();
  const keyOf = (entry: string): string => `${RESULTS_PREFIX}${name}/${entry}`;
  const stored = (entry: string): string | null => storage.getStored(keyOf(entry)) ?? null;
  function write(entry: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    const wasWritten = storage.set(keyOf(entry), text);
    if (wasWritten) announceWrite(keyOf(entry), text);
    return wasWritten;
  }

  const endedOn = readStored(JSON.stringify(ending), dateOfEnding);
  // The latest first, so that storage which fills up does not leave today open to a second try.
  for (const date of Object.keys(results).sort().reverse()) {
    const [mine, theirs] = [stored(date), results[date]];
    if (mine !== null && (!theirs || readResult(mine))) continue;
    count('results', write(date, theirs ?? {}));
    if (theirs && date === endedOn && date > (readStored(stored(ENDING), dateOfEnding) ?? ''))
      write(ENDING, ending);
  }

  if (!tally) return;
  const { empty, adopt, read } = talliesOf(name);
  const mine = readStored(stored(TALLY), read) ?? empty;
  const both = adopt(mine, tally);
  if (!sameJson(both, mine)) count('tallies', write(TALLY, both));
}
