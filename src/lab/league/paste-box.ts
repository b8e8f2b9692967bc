import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sentences } from '../../i18n/translator.js';
import { EXAMPLE } from '../../games/sixes/clauses.js';
import { ResultCache } from '../work/result-cache.js';
import type { LabView } from '../view.js';
import { LIMITS, readRows, type Columns } from './class-list.js';
import { draftOf, type Choices, type Draft, type DraftRow } from './draft.js';
import { columnMenus, preview } from './preview.js';
import type { ChangeEntries } from './change.js';

const PLACEHOLDER = `Red: pass at 20\nBlue: ${EXAMPLE}`;
const MOST_BYTES = 3 * LIMITS.characters;
/** What comes of reading a workbook, or a file in some local encoding, as text. */
const NOT_TEXT = /[\0\ufffd]/;

interface Refusal {
  reason: 'tooLongToRead' | 'unreadableFile' | 'emptyFile';
  file?: string;
}

/** Gives null if the file cannot be read. Unlike `file.text()`, a reader also takes a spreadsheet's UTF-16. */
const textIn = (file: File): Promise<string | null> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });

/** Adds a whole class at once, after showing what that would add. */
export class PasteBox {
  #refusal: Refusal | null = null;
  /** The choices outlast Add, for when the same form is pasted again. */
  #choices: Choices = { columns: {}, leftOut: new Set() };
  /** The first row of the table whose columns were chosen. */
  #chosenFor = '';
  readonly #drafts = new ResultCache<Draft>(1);

  render(view: LabView, change: ChangeEntries): TemplateResult {
    const { t, state } = view;
    const draft = this.#draft(view);
    const refusal: Refusal | null = this.#refusal ?? (draft ? null : { reason: 'tooLongToRead' });
    const canAdd = draft?.isReady && draft.rows.some(({ isLeftOut }) => !isLeftOut);
    // Merely laying a long text out in the box would block the page.
    const onBeforeInput = (event: InputEvent): void => {
      if ((event.data?.length ?? 0) <= LIMITS.characters) return;
      event.preventDefault();
      this.#refuse(view, { reason: 'tooLongToRead' });
    };
    const onInput = ({ target }: Event): void => this.#setText(view, (target as HTMLTextAreaElement).value);
    const onChoose = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.length) void this.#readFile(view, input.files[0]);
      // So that the same file can be chosen again, once it has more answers.
      input.value = '';
    };
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void this.#readFile(view, event.dataTransfer.files[0]);
    };
    return html`
      <div class="form paste" @dragover=${onDrag} @drop=${onDrag}>
        <label for="class-list"><b>${t('pasteClass')}</b></label>
        <p id="paste-hint" class="note">${t('pasteHint')}</p>
        <textarea
          id="class-list"
          part="class-list"
          dir="ltr"
          rows="4"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          aria-describedby="paste-hint"
          placeholder=${PLACEHOLDER}
          .value=${live(state.pasted)}
          @beforeinput=${onBeforeInput}
          @input=${onInput}
        ></textarea>
        <label class="link file">${t('chooseFile')}<input id="class-file" class="unseen" type="file" accept=".csv,.tsv,.txt,text/csv" @change=${onChoose} /></label>
        ${refusal ? html`<p class="mistake shown" role="alert">${t(refusal.reason, { ...LIMITS, file: refusal.file })}</p>` : nothing}
        ${draft?.table.cells.length ? columnMenus(t, draft, (columns) => this.#chooseColumns(view, columns)) : nothing}
        ${draft?.rows.length ? preview(t, draft, (row) => this.#toggle(view, row)) : nothing}
        <div class="actions">
          <button type="button" id="add-list" part="add-list" class="button primary" ?disabled=${!canAdd} @click=${() => this.#add(view, change)}>${t('addList')}</button>
        </div>
      </div>
    `;
  }

  /** Null for a list that is too long. */
  #draft({ state: { pasted, entries } }: LabView): Draft | null {
    const known = this.#drafts.get([pasted, entries, this.#choices]);
    if (known) return known;
    const rows = readRows(pasted);
    if (!rows) return null;
    const firstRow = rows[0]?.join('\t') ?? this.#chosenFor;
    if (firstRow !== this.#chosenFor)
      [this.#chosenFor, this.#choices] = [firstRow, { ...this.#choices, columns: {} }];
    return this.#drafts.add([pasted, entries, this.#choices], draftOf(rows, entries, this.#choices));
  }

  #chooseColumns({ redraw }: LabView, columns: Columns): void {
    this.#choices = { ...this.#choices, columns: { ...this.#choices.columns, ...columns } };
    redraw();
  }

  #toggle({ redraw }: LabView, { key }: DraftRow): void {
    const leftOut = new Set(this.#choices.leftOut);
    if (!leftOut.delete(key)) leftOut.add(key);
    this.#choices = { ...this.#choices, leftOut };
    redraw();
  }

  #refuse({ redraw }: LabView, refusal: Refusal): void {
    this.#refusal = refusal;
    redraw();
  }

  #setText(view: LabView, text: string): void {
    const { state } = view;
    if (text.length > Math.max(LIMITS.characters, state.pasted.length))
      return this.#refuse(view, { reason: 'tooLongToRead' });
    this.#refusal = null;
    state.setPasted(text);
  }

  async #readFile(view: LabView, file: File): Promise<void> {
    if (file.size > MOST_BYTES) return this.#refuse(view, { reason: 'tooLongToRead' });
    const text = await textIn(file);
    if (text === null || NOT_TEXT.test(text)) this.#refuse(view, { reason: 'unreadableFile', file: file.name });
    else if (!text.trim()) this.#refuse(view, { reason: 'emptyFile', file: file.name });
    else this.#setText(view, text.replace(/\r\n?/g, '\n'));
  }

  #add(view: LabView, change: ChangeEntries): void {
    view.state.latestEntries();
    const { rows, entries } = this.#draft(view)!;
    const checkedEntries = rows.flatMap(({ checked, isLeftOut }) => (isLeftOut ? [] : [checked]));
    const [added, marked] = [
      checkedEntries.filter((checked) => checked?.contender),
      checkedEntries.filter((checked) => checked?.fault),
    ];
    const known = checkedEntries.length - added.length - marked.length;
    change(entries, (t) =>
      sentences(
        t('addedMany', { count: added.length }),
        marked.length > 0 && t('notPlaying', { count: marked.length }),
        known > 0 && t('alreadyIn', { count: known }),
      ),
    );
    this.#setText(view, '');
  }
}
