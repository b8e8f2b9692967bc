import { html, nothing, type TemplateResult } from 'lit';
import { MIN_ENTRANTS, nameKey } from '../../games/sixes/duel/entrants.js';
import { sentences } from '../../i18n/translator.js';
import { iconButton } from '../controls/icon-button.js';
import { errorText } from '../work/status.js';
import type { LabView } from '../view.js';
import { entryFault, strategySummary } from '../picker/strategy-names.js';
import type { ChangeEntries, Report } from './change.js';
import { EntrantForm } from './entrant-form.js';
import { ableToPlay, type Entry, type CheckedEntry } from './entries.js';
import { withLaterAnswer } from './merge.js';
import { PasteBox } from './paste-box.js';
import { leagueSwitches } from './switches.js';

/** The league's list, with the ways to change it. The list folds away, but for the entries that cannot play. */
export class Roster {
  readonly #form = new EntrantForm();
  readonly #pasteBox = new PasteBox();
  /** Null until someone uses the list. Till then the list is open only while there is no league. */
  #isOpen: boolean | null = null;
  /** The last change, which can be undone until the list changes again. */
  #done: { report: Report; before: Entry[]; after: Entry[]; namesNobody?: boolean } | null = null;

  /** `errors` has the page's functions that could not play. */
  render(view: LabView, checkedEntries: CheckedEntry[], errors?: Map<Entry, unknown>): TemplateResult {
    const { t, state } = view;
    const isMarked = ({ entry, fault }: CheckedEntry): boolean => !!fault || !!errors?.has(entry);
    const [marked, playing] = [
      checkedEntries.filter(isMarked),
      checkedEntries.filter((checked) => !isMarked(checked)),
    ];
    const { hideNames } = state.switches;
    // A strategy beside a name would give away that name's row. So would the order of a list pasted from an export.
    const privateNames = new Set(hideNames ? playing.map(({ entry }) => nameKey(entry.name)) : []);
    const isPrivate = ({ name }: Entry): boolean => privateNames.has(nameKey(name));
    if (hideNames) playing.sort((a, b) => a.entry.name.localeCompare(b.entry.name, t.lang));
    this.#form.closeIf(view, isPrivate);
    const isOpen = this.#isOpen ?? playing.length < MIN_ENTRANTS;
    const done = this.#done?.after === state.entries ? this.#done : null;
    const change: ChangeEntries = (entries, report) => {
      const before = state.entries;
      state.setEntries(entries);
      [this.#done, this.#isOpen] = [{ report, before, after: entries }, isOpen];
    };
    const addClass: ChangeEntries = (entries, report) => {
      change(entries, report);
      this.#done!.namesNobody = true;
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
    // Beside the table, a line to mend or the name of the last change would show whose row is whose.
    const showsNames = isOpen || !hideNames;
    const report = (showsNames || done?.namesNobody) && done?.report(t);
    const toMend = !showsNames && marked.length > 0 && t('toMend', { count: marked.length });
    const warning = state.isFailing ? t('notKept') : !state.hasKey && checkedEntries.length > 0 && t('neverKept');
    const item = (checked: CheckedEntry): TemplateResult =>
      this.#item(view, checked, change, isPrivate(checked.entry), errors);
    return html`
      <div class="roster-bar">
        <button type="button" id="roster" class="button" aria-expanded=${isOpen} @click=${toggle}>${t('entrants', { count: playing.length })}</button>
        <p class="note" role="status">${sentences(report, toMend)} ${warning ? html`<b>${warning}</b>` : nothing}</p>
        ${done ? html`<button type="button" id="undo" class="link" @click=${undo}>${t('undo')}</button>` : nothing}
        ${leagueSwitches(view)}
      </div>
      ${isOpen && hideNames ? html`<p class="note">${t('listHides')}</p>` : nothing}
      ${isOpen ? html`<div class="forms">${this.#form.render(view, change)} ${this.#pasteBox.render(view, addClass)}</div>` : nothing}
      ${showsNames && marked.length ? html`<ul class="entries marked">${marked.map(item)}</ul>` : nothing}
      ${isOpen && playing.length ? html`<ul class="entries">${playing.map(item)}</ul>` : nothing}
      ${isOpen && checkedEntries.length ? html`<button type="button" id="clear" class="link" @click=${clear}>${t('removeAll')}</button>` : nothing}
    `;
  }

  #item(
    view: LabView,
    checked: CheckedEntry,
    change: ChangeEntries,
    isPrivate: boolean,
    errors?: Map<Entry, unknown>,
  ): TemplateResult {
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
    // The reason for a faulty clause quotes it.
    const isReasonPrivate = isPrivate && typeof fault === 'object';
    const asGiven = typeof strategy === 'string' ? html`<code dir="auto">${strategy}</code>` : t('own');
    return html`
      <li part="entry">
        <p>
          <b><bdi>${name}</bdi></b> ${isPrivate ? nothing : html`<small>${contender ? strategySummary(t, contender) : asGiven}</small>`}
          ${reason ? html`<small class="reason"><b>${t('marked')}</b> ${isReasonPrivate ? nothing : reason}</small>` : nothing}
          ${fault === 'nameTaken' ? html`<button type="button" class="link" @click=${useLater}>${t('useLater', called)}</button>` : nothing}
        </p>
        ${isPrivate ? nothing : iconButton('edit', t('edit', called), edit)} ${iconButton('remove', t('remove', called), remove)}
      </li>
    `;
  }
}
