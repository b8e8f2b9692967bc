import { html, nothing, type TemplateResult } from 'lit';
import { copyFrom } from '../../ui/sharing/copy.js';
import { downloadCsv, toCsv, type Cell } from '../../ui/sharing/csv.js';
import type { LabView } from '../view.js';

/** The numbers behind a chart. The first cell of a row is its heading. */
export interface ChartData {
  title: string;
  headings: Cell[];
  rows: Cell[][];
  /** The columns that hold shares from 0 to 1. */
  shares?: number[];
  /** What all rows have in common, by heading. A file repeats it in each, so that files can be pooled. */
  facts?: [string, Cell][];
}

export const termsOf = ({ t, goal, rules }: LabView): [string, Cell][] => [
  [t('goal'), goal],
  [t('rules'), t(rules)],
];

function csvOf({ t }: LabView, { headings, rows, shares = [], facts = [] }: ChartData): string {
  const withUnits = headings.map((heading, at) => (shares.includes(at) ? t('asShare', { heading }) : heading));
  return toCsv(
    [
      [...withUnits, ...facts.map(([heading]) => heading)],
      ...rows.map((row) => [...row, ...facts.map(([, value]) => value)]),
    ],
    t.lang,
  );
}

function table({ t }: LabView, { title, headings, rows, shares = [] }: ChartData): TemplateResult {
  const shown = (cell: Cell, column = -1): string =>
    typeof cell === 'string' ? cell : shares.includes(column) ? t.percent(cell, 2) : t.number(cell);
  return html`
    <div class="sheet" role="region" tabindex="0" aria-label=${title}>
      <table part="table">
        <caption>${title}</caption>
        <thead><tr>${headings.map((cell) => html`<th scope="col">${shown(cell)}</th>`)}</tr></thead>
        <tbody>
          ${rows.map((row) => html`<tr>${row.map((cell, at) => (at ? html`<td>${shown(cell, at)}</td>` : html`<th scope="row">${shown(cell)}</th>`))}</tr>`)}
        </tbody>
      </table>
    </div>
  `;
}

/** A chart's numbers as a table, as a file, or as text to copy. */
export class DataExport {
  /** The end of the file's name, which begins with the rules and the goal. */
  readonly #fileName: string;
  /** False where the figures are on show as a table already. */
  readonly #hasTable: boolean;
  #tableOpen = false;
  /** What the last export did. The note is shown only while `of` is what the chart shows. */
  #exported: { note: 'downloaded' | 'copied' | 'selected'; csv: string; of: unknown[] } | null = null;

  constructor(fileName: string, { hasTable = true } = {}) {
    this.#hasTable = hasTable;
    this.#fileName = fileName;
  }

  /** `results` holds what the numbers are made from, and is null while there are none. `whole` is true for an export. */
  render(view: LabView, results: unknown[] | null, dataOf: (whole: boolean) => ChartData): TemplateResult {
    const { t, rules, goal, fields, redraw } = view;
    if (this.#exported?.of.some((item, at) => item !== results?.[at])) this.#exported = null;
    const { note, csv } = this.#exported ?? {};
    const toggle = (): void => {
      this.#tableOpen = !this.#tableOpen;
      redraw();
    };
    // With a refused entry in a field, the figures would not be those of what is on show.
    const download = ({ target }: Event): void => {
      if (fields.focusInvalid()) return;
      this.#exported = { note: 'downloaded', csv: csvOf(view, dataOf(true)), of: results! };
      downloadCsv(
        (target as Element).ownerDocument,
        `${rules}-goal-${goal}-${this.#fileName}.csv`,
        this.#exported.csv,
      );
      redraw();
    };
    const copy = ({ target }: Event): void => {
      if (fields.focusInvalid()) return;
      const area = (target as Element).closest('.figures')!.querySelector('textarea')!;
      const text = csvOf(view, dataOf(true));
      this.#exported = {
        note: copyFrom(Object.assign(area, { value: text, hidden: false })),
        csv: text,
        of: results!,
      };
      redraw();
    };
    const open = this.#tableOpen && !!results;
    return html`
      <div class="figures">
        <div class="links">
          ${this.#hasTable ? html`<button type="button" class="link" aria-expanded=${open} ?disabled=${!results} @click=${toggle}>${t('table')}</button>` : nothing}
          <button type="button" part="download" class="link" ?disabled=${!results} @click=${download}>${t('download')}</button>
          <button type="button" part="copy" class="link" ?disabled=${!results} @click=${copy}>${t('copy')}</button>
        </div>
        <p class="note" role="status">${note ? t(note) : nothing}</p>
        <textarea readonly dir="ltr" rows="4" wrap="off" aria-label=${t('csv')} ?hidden=${!note} .value=${csv ?? ''}></textarea>
        ${open ? table(view, dataOf(false)) : nothing}
      </div>
    `;
  }
}
