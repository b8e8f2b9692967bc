import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isEnter } from '../../ui/controls/enter-key.js';
import { STRATEGY_OPTION, type StrategyOption } from '../../games/sixes/strategies.js';
import { Picker, type PickerProps } from '../picker/picker.js';
import type { LabView } from '../view.js';
import { entryFault } from '../picker/strategy-names.js';
import { ableToPlay, checkEntries, entryOf, type Entry, type EntryFault } from './entries.js';
import { replacing, mergeEntries } from './merge.js';
import type { ChangeEntries } from './change.js';

const FIRST_STRATEGY = 'pass at 20';
/** After those of strategies A and B. */
const PICKER_ID = 2;

/** Adds one entrant, or changes one. There is no `<form>` element, which a sandboxed frame would refuse to submit. */
export class EntrantForm {
  readonly #picker = new Picker(PICKER_ID);
  #name = '';
  #strategy: StrategyOption = FIRST_STRATEGY;
  /** The entry that is being changed, if one is not being added. */
  #editing: Entry | null = null;
  /** That entry's strategy, if that cannot be read. */
  #unreadable = '';
  #refusal: EntryFault | null = null;

  /** With null, the form is made ready for the next new entrant. */
  open(view: LabView, entry: Entry | null): void {
    this.#fill(view, entry);
    view.focusOn('entrant');
  }

  /** Drops a change that is under way, if its entry is one that may no longer be shown. */
  closeIf(view: LabView, isPrivate: (entry: Entry) => boolean): void {
    if (this.#editing && isPrivate(this.#editing)) this.#fill(view, null);
  }

  #fill(view: LabView, entry: Entry | null): void {
    [this.#editing, this.#name, this.#refusal] = [entry, entry?.name ?? '', null];
    this.#picker.reset(view);
    const strategy = entry && STRATEGY_OPTION.parse(String(entry.strategy), entry.strategy);
    this.#strategy = strategy ?? FIRST_STRATEGY;
    this.#unreadable = strategy === undefined ? String(entry!.strategy) : '';
  }

  render(view: LabView, change: ChangeEntries): TemplateResult {
    const { t } = view;
    const submit = (): void => this.#submit(view, change);
    const onName = ({ target }: Event): void => {
      [this.#name, this.#refusal] = [(target as HTMLInputElement).value, null];
      view.redraw();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (isEnter(event)) submit();
    };
    return html`
      <div class="form" role="group" aria-labelledby="form-title">
        <b id="form-title">${t(this.#editing ? 'changeEntrant' : 'addEntrant')}</b>
        <label class="field">
          <span>${t('name')}</span>
          <input id="entrant" class="name" autocomplete="off" .value=${live(this.#name)} @input=${onName} @keydown=${onKey} />
        </label>
        ${this.#refusal ? html`<p class="mistake shown" role="alert">${entryFault(t, this.#refusal)}</p>` : nothing}
        ${this.#unreadable ? this.#unreadableNote(view) : nothing} ${this.#picker.render(view, this.#pickerProps(view))}
        <div class="actions">
          <button type="button" id="submit" class="button primary" @click=${submit}>${t(this.#editing ? 'save' : 'add')}</button>
          ${this.#editing ? html`<button type="button" class="button" @click=${() => this.open(view, null)}>${t('cancel')}</button>` : nothing}
        </div>
      </div>
    `;
  }

  #unreadableNote(view: LabView): TemplateResult {
    const editText = (): void => {
      this.#picker.showText(view, this.#pickerProps(view), this.#unreadable);
      view.focusOn(`custom${PICKER_ID}`);
    };
    return html`
      <p class="note unread">
        <q dir="auto">${this.#unreadable}</q> ${view.t('chooseMeaning')}
        <button type="button" class="link" @click=${editText}>${view.t('mendText')}</button>
      </p>
    `;
  }

  #pickerProps({ redraw }: LabView): PickerProps {
    const onChange = (strategy: StrategyOption): void => {
      this.#strategy = strategy;
      redraw();
    };
    return { strategy: this.#strategy, onChange };
  }

  #submit(view: LabView, change: ChangeEntries): void {
    if (view.fields.focusInvalid()) return;
    const entries = view.state.latestEntries();
    const entry = entryOf({ name: this.#name, strategy: this.#strategy });
    const others = ableToPlay(entries).filter((other) => other !== this.#editing);
    this.#refusal = checkEntries([...others, entry]).at(-1)!.fault ?? null;
    // A pupil's later answer may be corrected. Like any other, it then waits to replace the earlier one.
    if (this.#refusal === 'nameTaken' && entry.name === this.#editing?.name) this.#refusal = null;
    if (this.#refusal) return view.focusOn('entrant');
    const at = entries.indexOf(this.#editing!);
    change(at < 0 ? mergeEntries(entries, [entry]) : entries.with(at, replacing([entries[at]], entry)), (t) =>
      t(at < 0 ? 'added' : 'changed', { name: entry.name }),
    );
    this.open(view, null);
  }
}
