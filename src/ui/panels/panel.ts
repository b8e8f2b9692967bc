import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { toolButton } from '../controls/buttons.js';
import type { Presentation, View } from '../view.js';
import { abandonQuestion } from './questions.js';

export function panel<T extends GameTypes>(
  view: View<T>,
  presentation: Presentation<T>,
  name: string,
): TemplateResult {
  const { t } = view;
  const { title, body, foot, className, isBare, onKey } =
    view.extend('panel', null) ?? (name === 'abandon' ? abandonQuestion(view) : presentation.panel(view, name));
  const bar = html`
    <div class="bar">
      <h2 id="panel-title">${title}</h2>
      ${toolButton('close', 'close', t('close'), () => view.panels.back())}
    </div>
  `;
  return html`
    <div
      class="panel ${className ?? ''} ${view.panels.isFresh ? 'fresh' : ''}"
      part="panel"
      role="dialog"
      aria-labelledby="panel-title"
      @keydown=${onKey}
    >
      ${isBare ? null : bar}
      <div class="panel-body" role="group" aria-labelledby="panel-title" tabindex="0">
        ${body}${name === 'rules' && t('translation') ? html`<p class="note">${t('translation')}</p>` : null}
      </div>
      ${foot}
    </div>
  `;
}
