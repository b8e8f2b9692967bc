import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { toolButton } from '../controls/buttons.js';
import { icon } from '../controls/icons.js';
import { askForNewGame } from '../panels/questions.js';
import type { Presentation, View } from '../view.js';

export function toolbar<T extends GameTypes>(view: View<T>, presentation: Presentation<T>): TemplateResult {
  const { t, options, panels } = view;
  const opener = (name: 'rules' | 'settings'): TemplateResult =>
    toolButton(name, name, t(name), panels.opener(name));
  const mute = (): TemplateResult => html`
    <button
      type="button"
      class="tool"
      part="mute"
      aria-label=${t('mute')}
      title=${t('mute')}
      aria-pressed=${!!options.muted}
      @click=${() => view.choose('muted', String(!options.muted))}
    >
      ${icon(options.muted ? 'muted' : 'sound')}
    </button>
  `;
  const newGame = toolButton('newGame', 'restart', t('newGame'), (event) => askForNewGame(view, event));
  const restart = !options.locked && view.mayStartAgain ? view.extend('restartTool', newGame) : null;
  return html`
    <div class="tools">
      ${options.sound ? mute() : null}
      ${view.extend('tools', null)}
      ${presentation.restartTool?.(view) || restart}
      ${opener('rules')}${opener('settings')}
    </div>
  `;
}
