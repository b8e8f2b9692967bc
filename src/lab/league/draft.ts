import { answerIn, type Columns, type Row } from './class-list.js';
import { certainColumns, parseTable, type ParsedTable } from './columns.js';
import { checkEntries, tidy, type Answer, type Entry, type CheckedEntry } from './entries.js';
import { mergeEntries, newAnswers } from './merge.js';

export interface DraftRow {
  /** The same for this row whenever it is pasted. */
  key: string;
  answer: Answer;
  isLeftOut: boolean;
  /** What the row would be in the list. Absent if the row is left out, or is there already. */
  checked?: CheckedEntry;
}

/** What the teacher has chosen for a pasted list. */
export interface Choices {
  columns: Columns;
  leftOut: ReadonlySet<string>;
}

/** A pasted list, and what adding it would do. The preview shows this, and Add takes it. */
export interface Draft {
  table: ParsedTable;
  columns: Columns;
  /** The columns are known, or not needed. */
  isReady: boolean;
  rows: DraftRow[];
  /** The whole list, once these rows have been added. */
  entries: Entry[];
}

/** Cells past the last heading are the rest of an answer that was cut up. Shown as one, that cannot be read in part. */
function withOverflow(row: Row, { heading }: ParsedTable): Row {
  if (!heading || row.length <= heading.length) return row;
  const last = heading.length - 1;
  return [...row.slice(0, last), row.slice(last).filter(tidy).join(' | ')];
}

export function draftOf(pasted: Row[], before: Entry[], choices: Choices): Draft {
  const table = parseTable(pasted);
  const columns = { ...certainColumns(table), ...choices.columns };
  const isReady = !table.cells.length || (columns.name !== undefined && columns.strategy !== undefined);
  const rows = table.body.map((row): DraftRow => {
    const key = row.join('\t');
    return { key, answer: answerIn(withOverflow(row, table), columns), isLeftOut: choices.leftOut.has(key) };
  });
  const ticked = rows.flatMap(({ answer, isLeftOut }) => (isLeftOut || !isReady ? [] : answer));
  const fresh = newAnswers(before, ticked);
  const entries = mergeEntries(before, fresh);
  const checkedEntries = checkEntries(entries).slice(entries.length - fresh.length);
  return {
    table,
    columns,
    isReady,
    entries,
    rows: rows.map((row) => ({ ...row, checked: checkedEntries[fresh.indexOf(row.answer)] })),
  };
}
