// The totals of a class that kept its own scores, as a teacher types or pastes them.
import { fold, parseWhole, unquote } from '../../core/options.js';
import { COMMAS, linesOf } from './pasted.js';

export const MAX_TOTALS = 200;
export const HIGHEST_TOTAL = 9999;

export interface Total {
  name?: string;
  score: number;
}

/** The totals that could be read, and the first thing that could not. */
export interface Reading {
  totals: Total[];
  fault?: { reason: 'notATotal' | 'whichTotal' | 'tooManyTotals'; text: string };
}

/** Spaces, and what people put between a name and its total. A minus sign stays with its number. */
const GAPS = /\s[-\u2013]\s|(?<=\p{L})[-\u2013](?=\d)|[\s:=\uff1a"]/u;
const hasDigit = (text: string): boolean => /\d/.test(fold(text));
const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const scoreOf = (word: string): number | undefined => parseWhole(word.replace(/\.$/, ''), 0, HIGHEST_TOTAL);
const inDoubt = (line: string): Reading => ({ totals: [], fault: { reason: 'whichTotal', text: line } });

function reading(totals: Total[], unread: string[]): Reading {
  return { totals, fault: unread.length ? { reason: 'notATotal', text: unread[0] } : undefined };
}

/** For a line that begins with a name: each total must have one. */
function readNamed(line: string, words: string[]): Reading {
  const totals: Total[] = [];
  let name: string[] = [];
  for (const word of words) {
    const score = scoreOf(word);
    if (score === undefined && !hasLetter(word)) return reading(totals, [word]);
    if (score === undefined) name.push(word);
    else if (name.length) totals.push({ name: name.join(' '), score });
    else return inDoubt(line);
    if (score !== undefined) name = [];
  }
  return reading(totals, name.length ? [name.join(' ')] : []);
}

function readLine(line: string, isInTable: boolean): Reading {
  // In a table or after a colon, the name may end in a number, as "Team 2" does.
  const cells = line.split(/\s*[\t:]\s*/).map(unquote);
  const score = scoreOf(cells.at(-1)!);
  if (cells.length === 2 && hasLetter(cells[0]) && score !== undefined)
    return reading([{ name: cells[0], score }], []);
  if (isInTable && cells.filter(hasDigit).length > 1) return inDoubt(line);

  const words = line
    .split(COMMAS)
    .flatMap((part) => part.split(GAPS))
    .filter(Boolean);
  if (/^\p{L}/u.test(words[0] ?? '')) return readNamed(line, words);
  const totals = words.flatMap((word) => scoreOf(word) ?? []).map((score) => ({ score }));
  return reading(
    totals,
    words.filter((word) => scoreOf(word) === undefined),
  );
}

export function readTotals(text: string): Reading {
  const isHeading = (line: string, at: number, all: string[]): boolean => !at && all.length > 1 && !hasDigit(line);
  const lines = linesOf(text).filter((line, at, all) => !isHeading(line, at, all));
  const readings = lines.map((line) => readLine(line, lines.length > 1 && line.includes('\t')));
  const totals = readings.flatMap((each) => each.totals);
  if (totals.length > MAX_TOTALS) return { totals: [], fault: { reason: 'tooManyTotals', text: '' } };
  return { totals, fault: readings.find(({ fault }) => fault)?.fault };
}
