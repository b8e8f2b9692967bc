// A class's list, cut into rows: a spreadsheet's cells, a form's CSV, or typed lines.
import { parse } from 'csv-parse/browser/esm/sync';
import { unquote } from '../../core/options.js';
import { parseStrategy, strategyText } from '../../games/sixes/strategies.js';
import { unescapeCell } from '../../ui/sharing/csv.js';
import { fromOwnWords } from '../picker/own-words.js';
import { tidy, type Answer } from './entries.js';

/** More than this is no class, but the wrong thing on the clipboard. */
export const LIMITS = { characters: 250_000, lines: 1000, columns: 250 };
/** Eight clauses in the lab's own sentences are shorter. No longer cell or typed line is searched for a strategy. */
const LONGEST_ANSWER = 1000;

/** A typed line is a row of one cell. */
export type Row = string[];

/** Which columns to read, counted from 0. */
export interface Columns {
  name?: number;
  lastName?: number;
  strategy?: number;
}

/** With the commas of Chinese and Arabic. */
const SEPARATORS = ['\t', ',', ';', '\uff0c', '\u060c'];
const SEPARATOR = new RegExp(`[${SEPARATORS.join('')}]`);
/** Only a cell that is quoted from end to end may span lines, so a stray quote cannot swallow the rest of the class. */
const QUOTED_CELL = /(?<=^|[\t,;])"[^"]*(?:""[^"]*)*"(?=[\t,;]|$)/gm;
const RECORD = new RegExp(`(?:${QUOTED_CELL.source}|.)+`, 'gm');
/** Blank, or the fence that a chat puts round a list. */
const NO_CONTENT = /^([\s,;"]*|```\w*)$/;
/** A name may have a colon, but that of a time of day ends no name. */
const AT_COLON = /^([^;]*)(?:(?<!\d):|:(?!\d\d\W)|\uff1a)(.*)$/;
const AT_DASH_OR_VERB =
  /^(?!(?:when|if|otherwise) )([^,;]+?) (?:[\p{Pd}=] |(?=(?:pass|hold|bank|stop|roll) |\d+ rolls?\b))(.*)$/iu;
const AT_SEPARATOR = new RegExp(`^(.*?)${SEPARATOR.source}(.*)$`);

/** In its usual spelling, or `undefined` if the cell is no strategy. */
export function strategyIn(cell = ''): string | undefined {
  const named = cell.length <= LONGEST_ANSWER && parseStrategy(fromOwnWords(cell));
  return named ? strategyText(named) : undefined;
}

/** The name and strategy of a line that a person has typed. No export is like one. */
function typedParts(line: string): string[] | undefined {
  if (line.length > LONGEST_ANSWER) return undefined;
  const text = tidy(unquote(line));
  const isCutUp = (part: string): boolean => /\t|,\S/.test(part);
  if (!isCutUp(line) && /^\D/.test(text) && strategyIn(text)) return ['', text];
  const [, name, strategy] = AT_COLON.exec(text) ?? AT_DASH_OR_VERB.exec(text) ?? [];
  if (name === undefined || name.replaceAll(':', ';').split(SEPARATOR).slice(1).some(strategyIn)) return undefined;
  const isClear = !isCutUp(line) || (line.startsWith(`${name}:`) && !isCutUp(name) && strategyIn(strategy));
  return isClear ? [name, strategy] : undefined;
}

/** The one that is in the most records. Of equals, the one that is least often punctuation or a decimal comma. */
function separatorOf(records: string[]): string {
  const unquoted = records.map((record) => record.replace(QUOTED_CELL, ''));
  const bare = unquoted.map((record) => record.replace(/[,;] |(?<=\d),(?=\d)/g, ''));
  const count = (sign: string, all = unquoted): number => all.filter((record) => record.includes(sign)).length;
  return SEPARATORS.toSorted((a, b) => count(b) - count(a) || count(b, bare) - count(a, bare))[0];
}

function cellsOf(record: string, delimiter: string): Row {
  try {
    return parse(record, { delimiter, relax_quotes: true })[0];
  } catch {
    // A quote is left open.
    return record.split(delimiter);
  }
}

/** Gives null for a list that is past the limits. */
export function readRows(text: string): Row[] | null {
  if (text.length > LIMITS.characters) return null;
  const plain = text.replaceAll('\ufeff', '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const records = (plain.match(RECORD) ?? []).filter((record) => !NO_CONTENT.test(record));
  if (records.length > LIMITS.lines) return null;
  const typed = new Set(records.filter(typedParts));
  const untyped = records.filter((record) => !typed.has(record));
  const separator = separatorOf(untyped);
  const isTable = untyped.filter((record) => record.includes(separator)).length > typed.size;
  const rows = records.map((record) => (isTable && !typed.has(record) ? cellsOf(record, separator) : [record]));
  return rows.some((row) => row.length > LIMITS.columns) ? null : rows;
}

/** One cell is one strategy. A column that is not known gives no text. */
export function answerIn(row: Row, { name = -1, lastName = -1, strategy = -1 }: Columns): Answer {
  const [line] = row;
  const [cell = '', ...names] =
    row.length > 1
      ? [row[strategy], row[name], row[lastName]]
      : (typedParts(line) ?? AT_SEPARATOR.exec(line)?.slice(1) ?? [line, '']).toReversed();
  return {
    name: tidy(names.map((part = '') => unescapeCell(unquote(part))).join(' ')),
    strategy: strategyIn(cell) ?? tidy(cell),
  };
}
