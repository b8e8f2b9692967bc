import { progressOn, streaksOn, type DayResult, type Progress, type Results, type Streaks } from './days.js';
import type { Definition, GameOf, GameTypes, StateOf, TallyOf } from '../../core/definition.js';
import { isDate, type Reader } from '../../core/reader.js';
import { openRecord, readRecord, VERSION, writeRecord } from '../../core/record.js';
import { sameJson } from '../../core/same.js';
import { SafeStorage } from '../storage/safe-storage.js';
import { announceWrite } from '../storage/writes.js';

/** A key is this, the series, a slash, and then a date or one of the two names below. */
export const RESULTS_PREFIX = 'sixes-sevens.daily.results.';
export const TALLY = 'tally';
export const ENDING = 'ending';

export const readDayResult = (entry: Reader): DayResult => ({
  scores: entry.get('scores').list(1, 2, (score) => score.whole()),
  ...entry.optional('won', (won) => won.flag()),
});

/** An entry that cannot be read still shows that its date has been played. */
export function readResult(text: string): DayResult | null {
  try {
    return readDayResult(openRecord(text));
  } catch {
    return null;
  }
}

/**
 * The results of one daily series, and its tally. Each date has a key of its own, so no write can remove another day's
 * result, and none grows with the years. What cannot be written is remembered, and tried again.
 */
export class DailyResults<T extends GameTypes> {
  tally: TallyOf<T>;
  readonly #results = new Map<string, DayResult | null>();
  /** What has been worked out for a date. Only a result can change the streaks, which look at all the years. */
  #cached: { date?: string; streaks?: Streaks; all?: Progress & Streaks } = {};
  readonly #definition: Definition<T>;
  readonly #prefix: string;
  readonly #storage: SafeStorage;

  constructor(definition: Definition<T>, prefix: string, onFault: (error: unknown) => void) {
    this.#definition = definition;
    this.#prefix = prefix;
    this.#storage = new SafeStorage(onFault);
    this.tally = definition.tally.empty;
  }

  get failing(): boolean {
    return this.#unwritten.size > 0;
  }

  get byDate(): Results {
    return this.#results;
  }

  /** The same object, until the date or the results change. */
  on(date: string): Progress & Streaks {
    if (this.#cached.date !== date) this.#cached = { date };
    const streaks = (this.#cached.streaks ??= streaksOn(date, this.#results));
    return (this.#cached.all ??= { ...progressOn(date, this.#results), ...streaks });
  }

  readAll(game: GameOf<T>): void {
    this.#results.clear();
    this.#cached = {};
    this.tally = this.#definition.tally.empty;
    for (const key of this.#storage.keysUnder(this.#prefix)) this.read(key, this.#storage.getStored(key)!, game);
    for (const [key, text] of this.#unwritten) this.read(key, text, game);
  }

  read(key: string, text: string, game: GameOf<T>): void {
    const name = key.slice(this.#prefix.length);
    if (isDate(name)) this.#add(name, readResult(text));
    else if (name === TALLY) this.tally = this.#parseTally(text, game) ?? this.tally;
  }

  /** With no `result`, notes that the date's counted game has begun. Returns whether that is new. */
  save(date: string, result: DayResult | null): boolean {
    const isNew = this.#add(date, result);
    if (isNew) this.#write(date, result ?? {});
    return isNew;
  }

  /** The latest counted game is kept whole, so that it can be shared and reviewed after practice. */
  saveEnding(state: StateOf<T>): void {
    this.#write(ENDING, writeRecord(this.#definition, state));
  }

  get lastEnding(): StateOf<T> | null {
    return this.#parseEnding(this.#storage.get(this.#prefix + ENDING));
  }

  saveTally(tally: TallyOf<T>): void {
    if (tally === this.tally) return;
    this.tally = tally;
    this.#write(TALLY, tally);
  }

  /** Writes what met full storage. Another tab may have written meanwhile, and what it wrote is not undone. */
  retry(game: GameOf<T>): void {
    for (const [key, text] of [...this.#unwritten]) {
      const name = key.slice(this.#prefix.length);
      const stored = this.#storage.getStored(key) ?? null;
      if (name === TALLY) {
        const mine = this.#parseTally(text, game)!;
        const theirs = stored === null ? null : this.#parseTally(stored, game);
        const both = theirs ? this.#definition.tally.merge(mine, theirs) : mine;
        // An equal but new tally would count as a change at each try, and each change brings another try.
        if (!sameJson(both, this.tally)) this.tally = both;
        this.#write(TALLY, both);
      } else if (stored !== null && this.#outranks(name, stored, text)) this.#unwritten.delete(key);
      else this.#write(name, JSON.parse(text));
    }
  }

  /** The first result of a date stands, and the ending of the latest date. */
  #outranks(name: string, stored: string, mine: string): boolean {
    const dateOf = (ending: string): string => this.#parseEnding(ending)?.game.daily?.date ?? '';
    return name === ENDING ? dateOf(stored) >= dateOf(mine) : !!readResult(stored);
  }

  /** Returns whether it is new. The first result of a date stands. */
  #add(date: string, result: DayResult | null): boolean {
    if (result ? this.#results.get(date) : this.#results.has(date)) return false;
    this.#results.set(date, result);
    this.#cached = result ? {} : { ...this.#cached, all: undefined };
    return true;
  }

  /** Null if it cannot be read. The results are whole without it. */
  #parseTally(text: string, game: GameOf<T>): TallyOf<T> | null {
    try {
      return this.#definition.readTally(openRecord(text), VERSION, game);
    } catch {
      return null;
    }
  }

  #parseEnding(text: string | null): StateOf<T> | null {
    try {
      return readRecord(this.#definition, openRecord(text));
    } catch {
      return null;
    }
  }

  /** Nothing is ever removed, so each has a text. */
  get #unwritten(): Map<string, string> {
    return this.#storage.unwritten as Map<string, string>;
  }

  #write(name: string, value: unknown): void {
    const [key, text] = [this.#prefix + name, JSON.stringify(value)];
    if (this.#storage.set(key, text)) announceWrite(key, text);
  }
}
