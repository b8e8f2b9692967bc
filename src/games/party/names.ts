// A class's names, as people type them or paste them from a list or a spreadsheet.
import { fold, uncurl, unquote } from '../../core/options.js';
import { isSameName } from '../../core/seats.js';

export const MAX_PLAYERS = 40;
export const LONGEST_NAME = 60;
/** Room for the most names, with a spreadsheet's empty cells round them. */
const LONGEST_LIST = 10_000;

/** Chinese and Arabic keyboards have commas of their own. */
const COMMAS = /[,;\uff0c\uff1b\u3001\u060c\u061b]/;
const LIST_MARK = /^(?:\d+(?:[.)]\s*|\t)|[-*\u2022]\s+)(?=\p{L})/u;
const HEADING = /^((first|full|pupil|student|player) )?(names?|pupils?|students?|players?)(\s+(last |sur)name)?:?$/;

export function linesOf(text: string): string[] {
  return text
    .split(/[\n\r\u2028]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A CSV puts quotes round a name with a comma in it. */
const withoutQuotedCommas = (line: string): string =>
  line.replace(/"([^"]*)"/g, (quoted, name: string) => (COMMAS.test(name) ? name.split(COMMAS).join(' ') : quoted));

const tidy = (name: string): string => unquote(name).replace(/\s+/g, ' ').trim();

/** The names on each line. Cells side by side are one person's names if there are more rows, and otherwise a row of people. */
function rowsOf(text: string): string[][] {
  const lines = linesOf(uncurl(text));
  const rows =
    lines.length > 1
      ? lines
          .filter((line, at) => at > 0 || !HEADING.test(fold(line)))
          .map((line) => withoutQuotedCommas(line.replace(LIST_MARK, '')))
      : lines.map((line) => line.replaceAll('\t', ','));
  return rows.map((row) => row.split(COMMAS).map(tidy).filter(Boolean)).filter((row) => row.length);
}

export const readNames = (text: string): string[] => rowsOf(text).flat();

/** If every line may be "Surname, First name": the names, at one to a line. */
export function namesByLine(text: string): string[] | null {
  const rows = rowsOf(text);
  return rows.length > 1 && rows.every((row) => row.length === 2) ? rows.map((row) => row.join(' ')) : null;
}

export function faultInNames(text: string): 'tooManyNames' | 'nameTooLong' | null {
  if (text.length > LONGEST_LIST) return 'tooManyNames';
  const names = readNames(text);
  if (names.length > MAX_PLAYERS) return 'tooManyNames';
  return names.some(({ length }) => length > LONGEST_NAME) ? 'nameTooLong' : null;
}

export const repeatedName = (names: string[]): string | undefined =>
  names.find((name, at) => names.slice(at + 1).some((other) => isSameName(name, other)));
