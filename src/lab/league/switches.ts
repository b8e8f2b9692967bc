import { html, type TemplateResult } from 'lit';
import { SWITCHES } from '../state/saved-lab.js';
import type { LabView } from '../view.js';

/** Offered before there is a table too, so that a class need never see it unhidden. */
export function leagueSwitches({ t, state }: LabView): TemplateResult {
  return html`
    <div class="switches">
      ${SWITCHES.map(
        (name) =>
          html`<button type="button" id=${name} part="switch" class="switch" role="switch" aria-checked=${state.switches[name]} @click=${() => state.toggle(name)}>${t(name)}</button>`,
      )}
    </div>
  `;
}
