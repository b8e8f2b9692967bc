import { html, type TemplateResult } from 'lit';
import { smallFace } from '../../die/drawing.js';
import type { Translator } from '../../i18n/translator.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Six faces to press. Like the big buttons they are never truly disabled, so focus stays where it is. */
export function pad(t: Translator, isOpen: boolean, enter: (face: number) => void): TemplateResult {
  const key = (face: number): TemplateResult => html`
    <button type="button" data-repeats aria-label=${t.number(face)} aria-disabled=${!isOpen} tabindex=${isOpen ? 0 : -1} @click=${() => enter(face)}>
      ${smallFace(face)}
    </button>
  `;
  return html`<div class="pad" part="pad" dir="ltr" role="group" tabindex="-1" aria-label=${t('pad')}>${FACES.map(key)}</div>`;
}
