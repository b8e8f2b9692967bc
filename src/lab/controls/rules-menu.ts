import { html, type TemplateResult } from 'lit';
import { RULES, type Rules } from '../../games/sixes/rule-sets.js';
import { menu } from './menu.js';
import type { LabView } from '../view.js';

export function rulesMenu({ t, rules }: LabView, onChange: (rules: Rules) => void): TemplateResult {
  return html`
    <div class="field rules">
      <label for="rules"><span>${t('rules')}</span></label>
      ${menu<Rules>({ id: 'rules', label: t('rules'), values: RULES, chosen: rules, nameOf: t, onChange })}
    </div>
  `;
}
