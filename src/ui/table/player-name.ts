import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { icon } from '../controls/icons.js';
import type { View } from '../view.js';

/** A player's name, with marks for the computer and for whoever is to move or has won. */
export function playerName<T extends GameTypes>(
  view: View<T>,
  seat: number,
  { active, computer }: { active: boolean; computer: boolean },
): TemplateResult {
  const { phase, t } = view;
  const name = view.summary.names[seat];
  const mark =
    name === t('computer')
      ? icon('computer')
      : html`<span role="img" aria-label=${t('computer')}>${icon('computer')}</span>`;
  return html`
    ${view.extend('badge', null, seat)}
    <span class="who">
      ${computer ? mark : null}
      <bdi class="name" part="name" title=${name}>${name}</bdi>
      ${active ? icon(phase === 'won' ? 'star' : 'turn') : null}
    </span>
  `;
}
