import { textOf } from '../../core/options.js';
import { SafeStorage } from '../../features/storage/safe-storage.js';
import type { Answer, Entry } from '../league/entries.js';
import { TAB_NAMES, type TabName } from '../tab-names.js';

/** A function cannot be stored, so only its page can bring it back. */
export type SavedEntry = Entry & Answer;

/** The page's entrants, and what a teacher has made of them. */
export interface SavedLeague {
  given: SavedEntry[];
  /** The names of those given that were taken out. */
  removed: string[];
  added: SavedEntry[];
}

/** A value chosen in the lab, and the page's own value that it replaced. */
export interface SavedChoice {
  value: string;
  over: string;
}

/** How the league is shown to a class. A record from before these were added has neither. */
export const SWITCHES = ['hideNames', 'coverTable'] as const;
export type Switches = Record<(typeof SWITCHES)[number], boolean>;

export interface LabRecord extends Partial<Switches> {
  choices?: Record<string, SavedChoice | undefined>;
  league?: SavedLeague;
  tab?: TabName;
  /** What is in the box for a class's list. */
  pasted?: string;
}

const HEAD = { version: 1, tag: 'sixes-sevens-lab' };

const isText = (value: unknown): boolean => typeof value === 'string';

/** May throw, where a field has the wrong shape. */
function isValid({
  version,
  tag,
  choices = {},
  league,
  tab = TAB_NAMES[0],
  pasted = '',
}: LabRecord & typeof HEAD): boolean {
  const entries = league ? [...league.given, ...league.added] : [];
  const answers = entries.flatMap((entry) => [entry, ...(entry.replaces ?? [])]);
  const texts = [
    pasted,
    ...(league?.removed.values() ?? []),
    ...answers.flatMap(({ name, strategy }) => [name, strategy]),
    ...Object.values(choices).flatMap((choice) => [choice!.value, choice!.over]),
  ];
  return version === HEAD.version && tag === HEAD.tag && TAB_NAMES.includes(tab) && texts.every(isText);
}

/** Gives null if there is a `text`, and it is no record of this version. */
function parse(text: string | null | undefined): LabRecord | null {
  if (typeof text !== 'string') return {};
  try {
    const record = JSON.parse(text) as LabRecord & typeof HEAD;
    return isValid(record) ? record : null;
  } catch {
    return null;
  }
}

/** The lab's record in `localStorage`. It is never written over while it cannot be read. */
export class SavedLab {
  /** A game on the same page may have the same `storage-key`. */
  readonly #key: string;
  readonly #storage: SafeStorage;
  readonly #warn: (message: string) => void;

  constructor(storageKey: string, warn: (message: string) => void) {
    this.#key = `${storageKey}.lab`;
    this.#storage = new SafeStorage((error) => warn(`Nothing can be kept under "${this.#key}": ${textOf(error)}`));
    this.#warn = warn;
  }

  /** Storage is blocked or full. */
  get isFailing(): boolean {
    return this.#storage.failing;
  }

  read(): LabRecord {
    return parse(this.#storage.getStored(this.#key)) ?? {};
  }

  /** Leaves the other fields as they are, since another tab may have written them. */
  write(change: (record: LabRecord) => LabRecord): void {
    const text = this.#storage.getStored(this.#key);
    const record = parse(text);
    if (!record) {
      const copyKey = this.#storage.setAside(this.#key, text!);
      if (!copyKey) return;
      this.#warn(`"${this.#key}" cannot be read. It is set aside under "${copyKey}".`);
    }
    this.#storage.set(this.#key, JSON.stringify({ ...HEAD, ...record, ...change(record ?? {}) }));
  }
}
