// Detects a table's unambiguous columns. The teacher is asked for the rest, so a miss here costs only a question.
import { fold } from '../../core/options.js';
import { strategyIn, type Columns, type Row } from './class-list.js';

/** A heading must be one of these words and little else: "Teacher's name" and "Why this strategy?" are not. */
const headingPattern = (words: string): RegExp =>
  new RegExp(
    "^(q?\\d+\\W+)?(what is |what's |enter |type |paste |write )?(your |my |(pupil|student|team)('s)? )?" +
      `(${words})( here)?[^\\p{L}\\d#(]*(\\((e\\.?g|for example|first).*)?$`,
    'u',
  );
const STRATEGY = headingPattern('strat[eé]g(y|ie) ?\\d?|estrategia|策略|(ال)?[اإ]ستراتيجية');
const NAME = headingPattern('(full )?name ?\\d?|pupil|student|nombre|nom|姓名|名字|名称|(ال)?اسم');
const FIRST_NAME = headingPattern('(first|given) ?name|first|forename|vorname|prénom');
const LAST_NAME = headingPattern('(last|family) ?name|last( initial)?|surname|nachname|nom de famille|apellidos?');
/** "Final strategy" or "Partner's strategy": perhaps the one that is meant, and perhaps not. */
const SOME_STRATEGY = /\p{L} strat[eé]g(y|ie)\b/u;

/** A date or a mail address, as a form adds to each answer. */
const DATE_OR_MAIL = /\d[./-]\d+[./-]\d|\w@\w/;

const cellMatches = (pattern: RegExp, cell = ''): boolean => pattern.test(fold(cell).replaceAll('\u2019', "'"));
const hasWords = (cell: string): boolean => /\p{L}/u.test(cell);
/** A bare number may as well be a year or a mark, and "easy" an opinion. */
const isSpeltOut = (cell: string): boolean => hasWords(cell) && /\d/.test(strategyIn(cell) ?? '');
const most = (cells: string[], test: (cell: string) => unknown): boolean =>
  cells.filter(test).length > cells.length / 2;
const only = (columns: number[]): number | undefined => (new Set(columns).size === 1 ? columns[0] : undefined);

export interface ParsedTable {
  heading: Row | null;
  /** The rows under the heading. Titles above it are dropped. */
  body: Row[];
  /** Each column's cells that are not blank. Typed lines have no columns. */
  cells: string[][];
}

/** A heading names a column, or has plain words where the next row has a form's stamp. */
function isHeading(row: Row, at: number, rows: Row[]): boolean {
  if (row.length < 2 || row.some((cell) => DATE_OR_MAIL.test(cell))) return false;
  const isNamed = [STRATEGY, NAME, FIRST_NAME, LAST_NAME].some((words) =>
    row.some((cell) => cellMatches(words, cell)),
  );
  return isNamed || !!rows[at + 1]?.some((cell, column) => DATE_OR_MAIL.test(cell) && hasWords(row[column] ?? ''));
}

export function parseTable(rows: Row[]): ParsedTable {
  const firstAnswer = rows.findIndex(
    (row) => row.some(strategyIn) && !row.some((cell) => cellMatches(STRATEGY, cell)),
  );
  const at = rows.findLastIndex((row, at) => (firstAnswer < 0 || at < firstAnswer) && isHeading(row, at, rows));
  const [heading, body] = [rows[at] ?? null, rows.slice(at + 1)];
  const cut = body.filter((row) => row.length > 1);
  const length = Math.max(0, ...cut.map((row) => row.length));
  const cells = Array.from({ length }, (_, column) => cut.flatMap((row) => row[column]?.trim() || []));
  return { heading, body, cells };
}

function strategyColumn({ heading, cells }: ParsedTable): number | undefined {
  const all = [...cells.keys()];
  const speltOut = all.filter((at) => cells[at].some(isSpeltOut));
  const named = all.filter((at) => cellMatches(STRATEGY, heading?.[at]));
  const mayBe = all.filter((at) => most(cells[at], strategyIn));
  const mentioned = mayBe.filter((at) => cellMatches(SOME_STRATEGY, heading?.[at]));
  if (named.length) return only([...named, ...mentioned, ...all.filter((at) => most(cells[at], isSpeltOut))]);
  if (mentioned.length && mayBe.length > 1) return undefined;
  // A first row that is no answer may be a heading such as "Year", and 1, 2, 3 are the rows' numbers.
  const isPlain =
    speltOut.length || (strategyIn(cells[1]?.[0]) && cells[1].some((cell, row) => cell !== `${row + 1}`));
  if (!heading && all.length === 2 && !speltOut.includes(0) && isPlain) return 1;
  return only(speltOut.length === 1 ? speltOut.filter((at) => mayBe.includes(at)) : []);
}

function nameColumns({ heading, cells }: ParsedTable, strategy?: number): Columns {
  const filled = [...cells.keys()].filter((at) => cells[at].length && at !== strategy);
  const [whole, first, last] = [NAME, FIRST_NAME, LAST_NAME].map((words) =>
    filled.filter((at) => cellMatches(words, heading?.[at])),
  );
  // Beside a first name, a plain "Name" is the last, and the other way round.
  const [name, lastName, ...more] = [...first, ...whole, ...last];
  const isOneName = !more.length && [whole, first, last].every(({ length }) => length < 2);
  if (first.length + whole.length) return isOneName ? { name, lastName } : {};
  if (strategy === undefined || (heading && cells.length > 2)) return {};
  const isWords = (cell: string): boolean => hasWords(cell) && !/^\d/.test(cell);
  const worded = only(filled.filter((at) => cells[at].some(isWords)));
  // After the strategy it would more likely be a reason, and with few different values a class.
  const isName = (at: number): boolean =>
    (at < strategy || cells.length === 2) && new Set(cells[at]).size > cells[at].length / 2;
  return worded !== undefined && isName(worded) ? { name: worded } : {};
}

export function certainColumns(table: ParsedTable): Columns {
  const strategy = strategyColumn(table);
  return { ...nameColumns(table, strategy), strategy };
}
