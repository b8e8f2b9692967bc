// Panels that ask before something is lost.
import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { textButton } from '../controls/buttons.js';
import type { Panel, View } from '../view.js';

export function confirmation<T extends GameTypes>(
  view: View<T>,
  question: string,
  no: string,
  yes: string,
  act: () => void,
  decline = () => view.panels.back(),
): TemplateResult {
  return html`
    <p>${question}</p>
    <div class="actions">${textButton(no, decline, true)}${textButton(yes, act)}</div>
  `;
}

export function abandonQuestion<T extends GameTypes>(view: View<T>): Panel {
  const { t } = view;
  const keepPlaying = (): boolean => view.panels.show(null);
  return {
    title: t('newGame'),
    body: confirmation(view, t('abandonQuestion'), t('keepPlaying'), t('newGame'), view.newGame, keepPlaying),
  };
}

export function askForNewGame<T extends GameTypes>(view: View<T>, event: Event): void {
  if (view.game.started && view.phase !== 'won') view.panels.show('abandon', event.currentTarget);
  else view.newGame();
}
