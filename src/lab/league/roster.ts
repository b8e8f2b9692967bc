import { html, nothing, type TemplateResult } from 'lit';
import { MIN_ENTRANTS } from '../../games/sixes/duel/entrants.js';
import { iconButton } from '../controls/icon-button.js';
import { errorText } from '../work/status.js';
import type { LabView } from '../view.js';
import { entryFault, strategySummary } from '../picker/strategy-names.js';
import type { ChangeEntries, Report } from './change.js';
import { EntrantForm } from './entrant-form.js';
import { ableToPlay, type Entry, type CheckedEntry } from './entries.js';
import { withLaterAnswer } from './merge.js';
import { PasteBox } from './paste-box.js';

/** The league's list, with the ways to change it. The list folds away, but for the entries that cannot play. */
export class Roster {
  readonly #form = new EntrantForm();
  readonly #pasteBox = new PasteBox();
  /** Null until someone uses the list. Till then the list is open only while there is no league. */
  #isOpen: boolean | null = null;
  /** The last change, which can be undone until the list changes again. */
  #done: { report: Report; before: Entry[]; after: Entry[] } | null = null;

  /** `errors` has the page's functions that could not play. */
  render(view: LabView, checkedEntries: CheckedEntry[], errors?: Map<Entry, unknown>): TemplateResult {
    const { t, state } = view;
    const isMarked = ({ entry, fault }: CheckedEntry): boolean => !!fault || !!errors?.has(entry);
    const [marked, playing] = [
      checkedEntries.filter(isMarked),
      checkedEntries.filter((checked) => !isMarked(checked)),
    ];
    const isOpen = this.#isOpen ?? playing.length < MIN_ENTRANTS;
    const done = this.#done?.after === state.entries ? this.#done : null;
    const change: ChangeEntries = (entries, report) => {
      const before = state.entries;
      state.setEntries(entries);
      [this.#done, this.#isOpen] = [{ report, before, after: entries }, isOpen];
    };
    const addClass: ChangeEntries = (entries, report) => {
      change(entries, report);
      // The table is what the class is waiting for.
      this.#isOpen = ableToPlay(entries).length < MIN_ENTRANTS;
      view.focusOn('roster');
    };
    const toggle = (): void => {
      this.#isOpen = !isOpen;
      view.redraw();
    };
    const undo = (): void => {
      if (state.latestEntries() === done!.after) state.setEntries(done!.before);
      view.focusOn('roster');
    };
    const clear = (): void => {
      state.latestEntries();
      change([], (t) => t('removedAll'));
      view.focusOn('undo');
    };
    const warning = state.isFailing ? t('notKept') : !state.hasKey && checkedEntries.length > 0 && t('neverKept');
    const item = (checked: CheckedEntry): TemplateResult => this.#item(view, checked, change, errors);
    return html`
      <div class="roster-bar">
        <button type="button" id="roster" class="button" aria-expanded=${isOpen} @click=${toggle}>${t('entrants', { count: playing.length })}</button>
        <p class="note" role="status">${done?.report(t)} ${warning ? html`<b>${warning}</b>` : nothing}</p>
        ${done ? html`<button type="button" id="undo" class="link" @click=${undo}>${t('undo')}</button>` : nothing}
      </div>
      ${isOpen ? html`<div class="forms">${this.#form.render(view, change)} ${this.#pasteBox.render(view, addClass)}</div>` : nothing}
      ${marked.length ? html`<ul class="entries marked">${marked.map(item)}</ul>` : nothing}
      ${isOpen && playing.length ? html`<ul class="entries">${playing.map(item)}</ul>` : nothing}
      ${isOpen && checkedEntries.length ? html`<button type="button" id="clear" class="link" @click=${clear}>${t('removeAll')}</button>` : nothing}
    `;
  }

  #item(view: LabView, checked: CheckedEntry, change: ChangeEntries, errors?: Map<Entry, unknown>): TemplateResult {
    const { t, state } = view;
    const { entry, contender, fault } = checked;
    const { name, strategy } = entry;
    const called = { name: name || String(strategy) };
    const edit = (): void => {
      this.#isOpen = true;
      this.#form.open(view, entry);
    };
    const remove = (): void => {
      const others = state.latestEntries().filter((other) => other !== entry);
      change(others, (t) => t('removed', called));
      view.focusOn('undo');
    };
    const useLater = (): void => {
      change(withLaterAnswer(state.latestEntries(), entry), (t) => t('changed', called));
      view.focusOn('undo');
    };
    const reason = fault ? entryFault(t, fault) : errors?.has(entry) && errorText(t, errors.get(entry));
    const asGiven = typeof strategy === 'string' ? html`<code dir="auto">${strategy}</code>` : t('own');
    return html`
      <li part="entry">
        <p>
          <b><bdi>${name}</bdi></b> <small>${contender ? strategySummary(t, contender) : asGiven}</small>
          ${reason ? html`<small class="reason"><b>${t('marked')}</b> ${reason}</small>` : nothing}
          ${fault === 'nameTaken' ? html`<button type="button" class="link" @click=${useLater}>${t('useLater', called)}</button>` : nothing}
        </p>
        ${iconButton('edit', t('edit', called), edit)} ${iconButton('remove', t('remove', called), remove)}
      </li>
    `;
  }
}
