import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import { field } from '../../../../ui/controls/field.js';
import { isEnter } from '../../../../ui/controls/enter-key.js';
import type { Content, Panel } from '../../../../ui/view.js';
import { typedName } from '../saved-seats.js';
import { CODE_LENGTH, MAX_NAME } from '../../protocol.js';
import type { Session } from '../session.js';

/** One of the panel's pages. Most go by the panel's own title. */
export type Page = Omit<Panel, 'title'> & { title?: string };

export const spaced = (code: string): string =>
  code && `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;

export function button(
  label: string,
  act: () => unknown,
  { part = '', primary = false, disabled = false } = {},
): TemplateResult {
  return html`
    <button type="button" class="action button ${primary ? 'primary' : ''}" part="button ${part}" aria-disabled=${disabled || nothing} @click=${() => disabled || act()}>${label}</button>
  `;
}

/** Enter calls `onEnter`, once the name is taken. */
export function nameField<T extends GameTypes>(session: Session<T>, onEnter?: () => unknown): Content {
  if (session.givenName) return null;
  const rename = (event: Event): void => session.rename((event.target as HTMLInputElement).value);
  const onKey = (event: KeyboardEvent): void => {
    if (!isEnter(event) || !onEnter) return;
    // Otherwise the key would go on to press Roll, which gets the focus.
    event.preventDefault();
    rename(event);
    onEnter();
  };
  const control = html`
    <input id="name" dir="auto" autocomplete="nickname" maxlength=${MAX_NAME} .value=${typedName.get() ?? ''} @change=${rename} @keydown=${onKey} />
  `;
  return field('name', session.t('yourName'), control);
}
