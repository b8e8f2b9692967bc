import { html, nothing, type TemplateResult } from 'lit';
import { MIN_ENTRANTS } from '../../games/sixes/duel/entrants.js';
import { signButton } from '../controls/icon-button.js';
import { explain } from '../work/status.js';
import type { LabTranslator } from '../messages.js';
import type { LabView } from '../view.js';
import { entryFault, strategySummary } from '../picker/strategy-names.js';
import { EntrantForm } from './entrant-form.js';
import { ableToPlay, type Entry, type Line } from './entries.js';
import { withLaterAnswer } from './merge.js';
import { PasteBox } from './paste-box.js';

type Report = (t: LabTranslator) => string;
/** Puts `entries` in place of the list, and says what was done. */
export type Change = (entries: Entry[], report: Report) => void;

/** The league's list, with the ways to change it. It folds away, but for the lines that cannot play. */
export class Roster {
  readonly #form = new EntrantForm();
  readonly #pasteBox = new PasteBox();
  /** Null until someone uses it. Till then it is open only while there is no league. */
  #isOpen: boolean | null = null;
  /** What was last done. It can be undone while the list is as that left it. */
  #done: { report: Report; before: Entry[]; after: Entry[] } | null = null;

  /** `errors` has the page's functions that could not play. */
  render(view: LabView, lines: Line[], errors?: Map<Entry, unknown>): TemplateResult {
    const { t, memory } = view;
    const isMarked = ({ entry, fault }: Line): boolean => !!fault || !!errors?.has(entry);
    const [marked, playing] = [lines.filter(isMarked), lines.filter((line) => !isMarked(line))];
    const isOpen = this.#isOpen ?? playing.length < MIN_ENTRANTS;
    const done = this.#done?.after === memory.entries ? this.#done : null;
    const change: Change = (entries, report) => {
      const before = memory.entries;
      memory.setEntries(entries);
      [this.#done, this.#isOpen] = [{ report, before, after: entries }, isOpen];
    };
    const addClass: Change = (entries, report) => {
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
      if (memory.latestEntries() === done!.after) memory.setEntries(done!.before);
      view.focusOn('roster');
    };
    const clear = (): void => {
      memory.latestEntries();
      change([], (t) => t('removedAll'));
      view.focusOn('undo');
    };
    const warning = memory.isFailing ? t('notKept') : !memory.hasKey && lines.length > 0 && t('neverKept');
    const item = (line: Line): TemplateResult => this.#item(view, line, change, errors);
    return html`
      <div class="roster-bar">
        <button type="button" id="roster" class="button" aria-expanded=${isOpen} @click=${toggle}>${t('entrants', { count: playing.length })}</button>
        <p class="note" role="status">${done?.report(t)} ${warning ? html`<b>${warning}</b>` : nothing}</p>
        ${done ? html`<button type="button" id="undo" class="link" @click=${undo}>${t('undo')}</button>` : nothing}
      </div>
      ${isOpen ? html`<div class="forms">${this.#form.render(view, change)} ${this.#pasteBox.render(view, addClass)}</div>` : nothing}
      ${marked.length ? html`<ul class="entries marked">${marked.map(item)}</ul>` : nothing}
      ${isOpen && playing.length ? html`<ul class="entries">${playing.map(item)}</ul>` : nothing}
      ${isOpen && lines.length ? html`<button type="button" id="clear" class="link" @click=${clear}>${t('removeAll')}</button>` : nothing}
    `;
  }

  #item(view: LabView, line: Line, change: Change, errors?: Map<Entry, unknown>): TemplateResult {
    const { t, memory } = view;
    const { entry, contender, fault } = line;
    const { name, strategy } = entry;
    const called = { name: name || String(strategy) };
    const edit = (): void => {
      this.#isOpen = true;
      this.#form.open(view, entry);
    };
    const remove = (): void => {
      const others = memory.latestEntries().filter((other) => other !== entry);
      change(others, (t) => t('removed', called));
      view.focusOn('undo');
    };
    const useLater = (): void => {
      change(withLaterAnswer(memory.latestEntries(), entry), (t) => t('changed', called));
      view.focusOn('undo');
    };
    const reason = fault ? entryFault(t, fault) : errors?.has(entry) && explain(t, errors.get(entry));
    const asGiven = typeof strategy === 'string' ? html`<code dir="auto">${strategy}</code>` : t('own');
    return html`
      <li part="entry">
        <p>
          <b><bdi>${name}</bdi></b> <small>${contender ? strategySummary(t, contender) : asGiven}</small>
          ${reason ? html`<small class="reason"><b>${t('marked')}</b> ${reason}</small>` : nothing}
          ${fault === 'nameTaken' ? html`<button type="button" class="link" @click=${useLater}>${t('useLater', called)}</button>` : nothing}
        </p>
        ${signButton('edit', t('edit', called), edit)} ${signButton('remove', t('remove', called), remove)}
      </li>
    `;
  }
}
