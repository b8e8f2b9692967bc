// The totals of a class that kept its own scores, as a teacher types or pastes them.
import type { TallyRules } from '../../core/definition.js';
import { fold, parseWhole, unquote } from '../../core/options.js';
import { linesOf } from './names.js';

export const MAX_TOTALS = 200;
export const HIGHEST_TOTAL = 9999;
export const LONGEST_TEXT = 10_000;

/** The text is kept as it stands, so that a reload loses no half-made list. */
export interface Tally {
  text: string;
  edits: number;
}

export const withText = ({ edits }: Tally, text: string): Tally => ({ text, edits: edits + 1 });

const later = (one: Tally, other: Tally): Tally =>
  (one.edits - other.edits || Number(one.text > other.text)) > 0 ? one : other;

export const TALLY: TallyRules<Tally> = {
  empty: { text: '', edits: 0 },
  clear: (tally) => (tally.text ? withText(tally, '') : tally),
  merge: later,
  adopt: later,
};

export interface Total {
  name?: string;
  score: number;
}

export interface TotalsFault {
  reason: 'notATotal' | 'whichTotal' | 'tooManyTotals';
  text: string;
}

const SEPARATORS = /[\s,;:=\uff0c\uff1b\uff1a\u3001\u060c\u061b]+/;
const hasDigit = (text: string): boolean => /\d/.test(fold(text));
const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const scoreOf = (word: string): number | undefined => parseWhole(word.replace(/\.$/, ''), 0, HIGHEST_TOTAL);

/** A line is a run of totals, each of which may follow a name. */
function readLine(line: string, isInTable: boolean): Total[] | TotalsFault {
  // In a table or after a colon, the name may end in a number, as "Team 2" does.
  const cells = line.split(/\s*[\t:]\s*/).map(unquote);
  const last = scoreOf(cells.at(-1)!);
  const before = cells.slice(0, -1);
  if (before.length === 1 && hasLetter(before[0]) && last !== undefined) return [{ name: before[0], score: last }];
  if (isInTable && cells.filter(hasDigit).length > 1) return { reason: 'whichTotal', text: line };

  const totals: Total[] = [];
  let name: string[] = [];
  for (const word of line
    .replaceAll('"', '')
    .replace(/\s[-\u2013]\s/g, ' ')
    .split(SEPARATORS)
    .filter(Boolean)) {
    const score = scoreOf(word);
    if (score === undefined && !hasLetter(word)) return { reason: 'notATotal', text: word };
    if (score === undefined) name.push(word);
    else totals.push({ ...(name.length && { name: name.join(' ') }), score });
    if (score !== undefined) name = [];
  }
  if (name.length) return { reason: 'notATotal', text: name.join(' ') };
  const named = totals.filter((total) => total.name).length;
  return named && named < totals.length ? { reason: 'whichTotal', text: line } : totals;
}

/** Gives the totals of the lines that can be read, and the first fault. A heading is passed over. */
export function readTotals(text: string): { totals: Total[]; fault?: TotalsFault } {
  const lines = linesOf(text).filter((line, at, all) => at > 0 || all.length === 1 || hasDigit(line));
  const read = lines.map((line) => readLine(line, lines.length > 1 && line.includes('\t')));
  const totals = read.filter((line) => Array.isArray(line)).flat();
  if (totals.length > MAX_TOTALS) return { totals: [], fault: { reason: 'tooManyTotals', text: '' } };
  return { totals, fault: read.find((line): line is TotalsFault => !Array.isArray(line)) };
}
