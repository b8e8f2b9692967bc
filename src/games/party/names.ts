// A class's names, as people type them or paste them from a register or a spreadsheet.
import { fold, uncurl, unquote } from '../../core/options.js';
import { isSameName } from '../../core/seats.js';
import { COMMAS, linesOf, LONGEST_LIST } from './pasted.js';

export const MAX_PLAYERS = 40;
export const LONGEST_NAME = 60;

const HEADING = /^(first|last|given|family|full|pupil|student|fore|sur)? ?(names?|pupils?|students?|players?):?$/;
/** A heading this near the top may have titles above it. */
const HEADING_LINES = 4;
/** A register's other columns: a number, a class, a date, an email address or a sex. */
const NOT_A_NAME = /^\d|@|^[MF]$/;

/** A CSV puts quotes round a name with a comma in it. */
const withoutQuotedCommas = (line: string): string =>
  line.replace(/"([^"]*)"/g, (quoted, name: string) => (COMMAS.test(name) ? name.split(COMMAS).join(' ') : quoted));

const tidy = (name: string): string =>
  unquote(name.replace(/<[^<>\s]+@[^<>\s]+>/, ''))
    .replace(/\s+/g, ' ')
    .trim();

const split = (text: string, at: RegExp): string[] => text.split(at).map(tidy).filter(Boolean);

function onlyNames(cells: string[]): string[] {
  const names = cells.filter((cell) => !NOT_A_NAME.test(cell));
  return names.length ? names : cells;
}

/** The names on each line. Cells side by side are one person's if there are more rows, and otherwise a row of people. */
function rowsOf(text: string): string[][] {
  const lines = linesOf(uncurl(text));
  if (lines.length < 2) return lines.map((line) => split(line.replaceAll('\t', ','), COMMAS));
  const heading = lines
    .slice(0, Math.min(HEADING_LINES, lines.length - 1))
    .findIndex((line) => split(line, /[\t,;]/).some((cell) => HEADING.test(fold(cell))));
  const rows = lines
    .slice(heading + 1)
    .map((line) => split(onlyNames(split(withoutQuotedCommas(line), /\t/)).join(' '), COMMAS))
    .filter((row) => row.length);
  const isTable = rows.every((row) => row.length === rows[0].length);
  return isTable ? rows.map(onlyNames) : rows;
}

export const readNames = (text: string): string[] => rowsOf(text).flat();

/** The value of the option `players`. */
export const writeNames = (names: string[]): string | null => names.join(', ') || null;

/** If the lines may be "Surname, First name": the names, at one to a line. */
export function namesByLine(text: string): string[] | null {
  const rows = text.length > LONGEST_LIST ? [] : rowsOf(text);
  const pairs = rows.filter((row) => row.length === 2).length;
  return pairs > 1 && rows.every((row) => row.length <= 2) ? rows.map((row) => row.join(' ')) : null;
}

export function faultInNames(text: string): 'listTooLong' | 'tooManyNames' | 'nameTooLong' | null {
  if (text.length > LONGEST_LIST) return 'listTooLong';
  const names = readNames(text);
  if (names.length > MAX_PLAYERS) return 'tooManyNames';
  return names.some(({ length }) => length > LONGEST_NAME) ? 'nameTooLong' : null;
}

export const repeatedName = (names: string[]): string | undefined =>
  names.find((name, at) => names.slice(at + 1).some((other) => isSameName(name, other)));
