import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseWhole } from '../../core/options.js';
import { sentences } from '../../i18n/translator.js';
import { clamp } from '../clamp.js';
import type { LabTranslator } from '../messages.js';

export interface Field<Value = unknown> {
  id: string;
  value: Value;
  /** Gives `undefined` for text that is refused. */
  read(text: string): Value | undefined;
  onChange(value: Value): void;
}

export interface NumberField extends Omit<Field<number>, 'read'> {
  label: string;
  /** What is shown beside the field, where that is shorter than `label`. */
  caption?: string;
  min: number;
  max: number;
}

interface Draft {
  text: string;
  /** The value in force since `text` was typed. */
  value: unknown;
  /** The value to go back to if the text is refused. */
  committed: unknown;
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/**
 * Fields in which each good entry applies as it is typed. Anything else stays in view, and the value goes back to
 * what it was before the typing: a refused 250 must not leave 25 in force.
 */
export class Fields {
  readonly #host: ReactiveElement;
  readonly #drafts = new Map<string, Draft>();

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Moves focus to a field whose entry is refused. Gives whether there was one. */
  focusInvalid(): boolean {
    const input = this.#host.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"]');
    input?.focus();
    return !!input;
  }

  /** Drops what was typed in the fields whose ids have this `prefix`, when their values are chosen in another way. */
  discardDrafts(prefix: string): void {
    for (const id of this.#drafts.keys()) if (id.startsWith(prefix)) this.#drafts.delete(id);
  }

  textIn({ id, value, read }: Field): string {
    const draft = this.#drafts.get(id);
    // A draft is stale once the value has changed in another way, or a wider range reads it as another good number.
    if (draft && (draft.value !== value || (read(draft.text) ?? value) !== value)) this.#drafts.delete(id);
    return this.#drafts.get(id)?.text ?? String(value);
  }

  type({ id, value, read, onChange }: Field, text: string): void {
    const committed = this.#drafts.get(id)?.committed ?? value;
    const next = read(text) ?? committed;
    this.#drafts.set(id, { text, value: next, committed });
    if (next !== value) onChange(next);
    this.#host.requestUpdate();
  }

  /** The typing is over, so a later refused entry goes back to this value. */
  commit(id: string): void {
    const draft = this.#drafts.get(id);
    if (draft) draft.committed = draft.value;
  }

  /** Uses a text input, since `type="number"` refuses the digits of Arabic and Chinese keyboards. */
  number(t: LabTranslator, { label, caption = label, min, max, ...given }: NumberField): TemplateResult {
    const field: Field<number> = { ...given, read: (text) => parseWhole(text, min, max) };
    const { id, value } = field;
    const text = this.textIn(field);
    const invalid = field.read(text) === undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      this.type(field, String(clamp(value + ARROWS[event.key], min, max)));
      this.commit(id);
    };
    const mistake =
      invalid && sentences(t('wholeNumber', { field: label, min, max }), t('still', { count: value }));
    return html`
      <label class="field">
        <span>${caption}</span>
        <input
          id=${id}
          inputmode="numeric"
          autocomplete="off"
          aria-label=${label}
          aria-invalid=${invalid}
          aria-describedby="${id}-mistake"
          .value=${live(text)}
          @input=${(event: Event) => this.type(field, (event.target as HTMLInputElement).value)}
          @change=${() => this.commit(id)}
          @keydown=${onKey}
        />
      </label>
      <p id="${id}-mistake" class="mistake ${invalid ? 'shown' : ''} ${text ? '' : 'blank'}" aria-live="polite">${mistake || nothing}</p>
    `;
  }
}
