import { isDate } from './calendar.js';
import { progressOn, streaksOn, type DayResult, type Progress, type Results, type Streaks } from './days.js';
import type { Definition, GameOf, GameTypes, StateOf, TallyOf } from '../../core/definition.js';
import { openRecord, readRecord, VERSION, writeRecord } from '../../core/record.js';
import { sameJson } from '../../core/same.js';
import { announceWrite } from '../storage/writes.js';

const TALLY = 'tally';
const ENDING = 'ending';

/** An entry that cannot be read still shows that its date has been played. */
function readResult(text: string): DayResult | null {
  try {
    const entry = openRecord(text);
    const won = entry.get('won');
    const scores = entry.get('scores').list(1, 2, (score) => score.whole());
    return won.value === undefined ? { scores } : { scores, won: won.flag() };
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
  #worked: { date?: string; streaks?: Streaks; all?: Progress & Streaks } = {};
  readonly #definition: Definition<T>;
  readonly #prefix: string;
  readonly #onFault: (error: unknown) => void;
  readonly #unwritten = new Map<string, string>();

  constructor(definition: Definition<T>, prefix: string, onFault: (error: unknown) => void) {
    this.#definition = definition;
    this.#prefix = prefix;
    this.#onFault = onFault;
    this.tally = definition.tally.empty;
  }

  get failing(): boolean {
    return this.#unwritten.size > 0;
  }

  get results(): Results {
    return this.#results;
  }

  /** The same object, until the date or the results change. */
  on(date: string): Progress & Streaks {
    if (this.#worked.date !== date) this.#worked = { date };
    const streaks = (this.#worked.streaks ??= streaksOn(date, this.#results));
    return (this.#worked.all ??= { ...progressOn(date, this.#results), ...streaks });
  }

  readAll(game: GameOf<T>): void {
    this.#results.clear();
    this.#worked = {};
    this.tally = this.#definition.tally.empty;
    for (const [key, text] of [...this.#storedEntries(), ...this.#unwritten]) this.read(key, text, game);
  }

  read(key: string, text: string, game: GameOf<T>): void {
    const name = key.slice(this.#prefix.length);
    if (isDate(name)) this.#add(name, readResult(text));
    else if (name === TALLY) this.tally = this.#parseTally(text, game) ?? this.tally;
  }

  /** With no `result`, notes that the date's counted game has begun. Returns whether that is news. */
  note(date: string, result: DayResult | null): boolean {
    const isNews = this.#add(date, result);
    if (isNews) this.#write(date, result ?? {});
    return isNews;
  }

  /** The latest counted game is kept whole, so that it can be shared and reviewed after practice. */
  keepEnding(state: StateOf<T>): void {
    this.#write(ENDING, writeRecord(this.#definition, state));
  }

  get lastEnding(): StateOf<T> | null {
    const key = this.#prefix + ENDING;
    return this.#parseEnding(this.#unwritten.get(key) ?? this.#storedAt(key));
  }

  keepTally(tally: TallyOf<T>): void {
    if (tally === this.tally) return;
    this.tally = tally;
    this.#write(TALLY, tally);
  }

  /** Writes what met full storage. Another tab may have written meanwhile, and what it wrote is not undone. */
  retry(game: GameOf<T>): void {
    for (const [key, text] of [...this.#unwritten]) {
      const name = key.slice(this.#prefix.length);
      const stored = this.#storedAt(key);
      if (name === TALLY) {
        const mine = this.#parseTally(text, game)!;
        const theirs = stored === null ? null : this.#parseTally(stored, game);
        const both = theirs ? this.#definition.tally.merge(mine, theirs) : mine;
        // An equal but new tally would count as news at each try, and each piece of news brings another try.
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

  /** Returns whether it is news. The first result of a date stands. */
  #add(date: string, result: DayResult | null): boolean {
    if (result ? this.#results.get(date) : this.#results.has(date)) return false;
    this.#results.set(date, result);
    this.#worked = result ? {} : { ...this.#worked, all: undefined };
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

  #storedAt(key: string): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  #storedEntries(): [string, string][] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => [key, localStorage.getItem(key)!]);
    } catch (error) {
      this.#onFault(error);
      return [];
    }
  }

  #write(name: string, value: unknown): void {
    const [key, text] = [this.#prefix + name, JSON.stringify(value)];
    try {
      localStorage.setItem(key, text);
      this.#unwritten.delete(key);
      announceWrite(key, text);
    } catch (error) {
      this.#unwritten.set(key, text);
      this.#onFault(error);
    }
  }
}
