export type Cell = string | number;

/** A spreadsheet would run text that starts like a formula, and make a number or a date of "007" or "3/4". */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@]|^[\s.,:/%-]*\d[\d\s.,:/%e-]*$/i;

const escapeCell = (text: string): string => (NOT_TAKEN_AS_TEXT.test(text) ? `'${text}` : text);
const hasDecimalComma = (lang: string): boolean => (0.5).toLocaleString(lang).includes(',');

/** Where `lang` has a decimal comma, its spreadsheets expect that, with semicolons between the columns. */
export function toCsv(rows: Cell[][], lang = 'en', delimiter = hasDecimalComma(lang) ? ';' : ','): string {
  const decimalMark = hasDecimalComma(lang) ? ',' : '.';
  const numeral = (value: number): string =>
    value
      .toFixed(8)
      .replace(/\.?0+$/, '')
      .replace('.', decimalMark);
  function field(cell: Cell): string {
    const text = typeof cell === 'number' ? numeral(cell) : escapeCell(cell);
    // LibreOffice splits at commas and at semicolons unless told otherwise, so either is quoted.
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  return rows.map((row) => `${row.map(field).join(delimiter)}\r\n`).join('');
}

/** Takes off the apostrophe that `toCsv` puts before such text. */
export const unescapeCell = (cell: string): string =>
  cell.startsWith("'") && NOT_TAKEN_AS_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell;

export function downloadCsv(page: Document, name: string, csv: string): void {
  // Without the byte order mark, Excel misreads everything outside ASCII.
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${csv}`)}`;
  Object.assign(page.createElement('a'), { href, download: name }).click();
}
