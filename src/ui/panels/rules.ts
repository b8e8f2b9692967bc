import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import type { View } from '../view.js';

/** `text` has one rule on each line. */
export function rulesList<T extends GameTypes>({ t, game, extend }: View<T>, text: string): TemplateResult {
  return html`
    <ul>
      ${text.split('\n').map((rule) => html`<li>${rule}</li>`)}
    </ul>
    ${extend('rules', null)}
    ${game.realDice ? html`<p>${t('realRules')}</p>` : null}
    <p class="note">${t(game.realDice ? 'realKeys' : 'keys')}</p>
  `;
}
