// The words under the table.
import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import type { Content, View } from '../view.js';

/** Text that breaks between its sentences before it breaks inside one. */
function bySentence(text: string): Content {
  return text
    .split(/(?<=[.!?]) /)
    .filter(Boolean)
    .map((sentence) => html`<span class="sentence">${sentence}</span> `);
}

export function statusLine<T extends GameTypes>(view: View<T>, status: string): TemplateResult {
  return html`<p class="status" id="status" part="status">${bySentence(view.extend('status', status))}</p>`;
}

/** The line under the status. A warning takes its place. */
export function lastTurnText<T extends GameTypes>(view: View<T>, usual: string): Content {
  return bySentence(view.narrator.warning ?? view.extend('footer', usual));
}

export function progressBar<T extends GameTypes>({ t, progress }: View<T>): TemplateResult | null {
  return progress === null
    ? null
    : html`<label class="waiting"><span>${t('solving')}</span><progress part="progress" .value=${progress}></progress></label>`;
}
