import { textOf } from '../../core/options.js';
import { setAside } from '../../features/storage/set-aside.js';
import type { Answer, Entry } from '../league/entries.js';
import { TAB_NAMES, type TabName } from '../tab-names.js';

/** A function cannot be stored, so only its page can bring it back. */
export type KeptEntry = Entry & Answer;

/** The page's entrants, and what a teacher has made of them. */
export interface KeptLeague {
  given: KeptEntry[];
  /** The names of those given that were taken out. */
  removed: string[];
  added: KeptEntry[];
}

/** A value chosen in the lab, and the page's own value that it replaced. */
export interface KeptChoice {
  value: string;
  over: string;
}

export interface Kept {
  choices?: Record<string, KeptChoice | undefined>;
  league?: KeptLeague;
  tab?: TabName;
  /** What is in the box for a class's list. */
  pasted?: string;
}

const HEAD = { version: 1, tag: 'sixes-sevens-lab' };

const isText = (value: unknown): boolean => typeof value === 'string';

/** Throws, if `text` is no record of this version. */
function parse(text: string): Kept {
  const record = JSON.parse(text) as Kept & typeof HEAD;
  const { version, tag, choices = {}, league, tab = TAB_NAMES[0], pasted = '' } = record;
  const entries = league ? [...league.given, ...league.added] : [];
  const answers = entries.flatMap((entry) => [entry, ...(entry.replaces ?? [])]);
  const texts = [
    pasted,
    ...(league?.removed.values() ?? []),
    ...answers.flatMap(({ name, strategy }) => [name, strategy]),
    ...Object.values(choices).flatMap((choice) => [choice!.value, choice!.over]),
  ];
  if (version === HEAD.version && tag === HEAD.tag && TAB_NAMES.includes(tab) && texts.every(isText)) return record;
  throw new TypeError('It is not a record that this lab can read.');
}

/** The lab's record in `localStorage`. It never throws, and never writes over anything that it cannot read. */
export class KeptRecord {
  /** Storage is blocked or full. */
  isFailing = false;
  /** A game on the same page may have the same `storage-key`. */
  readonly #key: string;
  readonly #warn: (message: string) => void;

  constructor(storageKey: string, warn: (message: string) => void) {
    this.#key = `${storageKey}.lab`;
    this.#warn = warn;
  }

  read(): Kept {
    return this.#attempt(() => this.#read(false)) ?? {};
  }

  /** Leaves the other fields as they are, since another tab may have written them. */
  write(change: (kept: Kept) => Kept): void {
    this.#attempt(() => {
      const kept = this.#read(true);
      localStorage.setItem(this.#key, JSON.stringify({ ...HEAD, ...kept, ...change(kept) }));
      this.isFailing = false;
    });
  }

  #read(toWrite: boolean): Kept {
    const text = localStorage.getItem(this.#key);
    try {
      return text === null ? {} : parse(text);
    } catch {
      if (toWrite)
        this.#warn(`"${this.#key}" cannot be read. It is set aside under "${setAside(this.#key, text!)}".`);
      return {};
    }
  }

  #attempt<Result>(access: () => Result): Result | undefined {
    try {
      return access();
    } catch (error) {
      if (!this.isFailing) this.#warn(`Nothing can be kept under "${this.#key}": ${textOf(error)}`);
      this.isFailing = true;
      return undefined;
    }
  }
}
