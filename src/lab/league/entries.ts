import { textOf } from '../../core/options.js';
import type { ClauseFault } from '../../games/sixes/clauses.js';
import { MAX_ENTRANTS, nameKey, type Entrant } from '../../games/sixes/duel/entrants.js';
import type { Contender } from '../../games/sixes/duel/players.js';
import { readStrategy, type StrategyFunction } from '../../games/sixes/strategies.js';

/** A name and a strategy, as text. Either may be faulty. */
export interface Answer {
  name: string;
  strategy: string;
}

/** One item of the league's list, as it was given, and so perhaps faulty. */
export interface Entry {
  name: string;
  strategy: string | StrategyFunction;
  /** The answers whose place this entry has taken, so that pasting them again does not bring them back. */
  replaces?: Answer[];
}

export type EntryFault = 'noName' | 'noStrategy' | 'nameTaken' | 'leagueFull' | ClauseFault;

/** An entry that can play, or the reason why it cannot. */
export type CheckedEntry = { entry: Entry } & (
  { contender: Contender; fault?: never } | { contender?: never; fault: EntryFault }
);

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const entryOf = ({ name, strategy }: Entrant): Entry => ({
  name: tidy(textOf(name ?? '')),
  strategy: typeof strategy === 'function' ? strategy : textOf(strategy ?? ''),
});

export const sameEntry = (a: Entry, b: Entry): boolean => a.name === b.name && a.strategy === b.strategy;

/** Of two entries with one name, the first that can be read plays. */
export function checkEntries(entries: Entry[]): CheckedEntry[] {
  const names = new Set<string>();
  return entries.map((entry): CheckedEntry => {
    const { name, strategy } = entry;
    if (!nameKey(name)) return { entry, fault: 'noName' };
    if (!strategy) return { entry, fault: 'noStrategy' };
    const contender = typeof strategy === 'function' ? strategy : readStrategy(strategy);
    if ('fault' in contender) return { entry, fault: contender };
    if (names.has(nameKey(name))) return { entry, fault: 'nameTaken' };
    if (names.size === MAX_ENTRANTS) return { entry, fault: 'leagueFull' };
    names.add(nameKey(name));
    return { entry, contender };
  });
}

export const isText = (entry: Entry): entry is Entry & Answer => typeof entry.strategy === 'string';

export const ableToPlay = (entries: Entry[]): Entry[] =>
  checkEntries(entries).flatMap(({ entry, fault }) => (fault ? [] : entry));
