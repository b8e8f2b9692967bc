import { html } from 'lit';
import { textButton } from '../../../ui/controls/buttons.js';
import { askForNewGame } from '../../../ui/panels/questions.js';
import { diceField, selectField, soundField, textField } from '../../../ui/panels/settings.js';
import type { Panel } from '../../../ui/view.js';
import { writeNames } from '../names.js';
import { MAX_ROUNDS } from '../rules.js';
import type { PartyView } from './view.js';

function waitsForNextGame({ game, options }: PartyView): boolean {
  return (
    options.rules !== game.rules ||
    options.rounds !== game.rounds ||
    options.realDice !== !!game.realDice ||
    options.players !== writeNames(game.names)
  );
}

export function settingsPanel(view: PartyView): Panel {
  const { t, options, panels } = view;
  const title = t('settings');
  const pace = selectField(view, 'pace', t('pace'));
  if (options.locked) return { title, body: pace };
  const isPending = waitsForNextGame(view);
  return {
    title,
    body: [
      html`<div class="actions">${textButton(t(options.players ? 'names' : 'addNames'), () => panels.show('names'))}</div>`,
      selectField(view, 'rules', t('game')),
      textField(view, 'rounds', t('rounds'), { error: t('roundsError', { count: MAX_ROUNDS }) }),
      diceField(view),
      pace,
      soundField(view),
    ],
    foot: html`
      <div class="pending">
        <p aria-live="polite">${isPending ? t('nextGame') : null}</p>
        ${isPending ? textButton(t('newGame'), (event) => askForNewGame(view, event), true) : null}
      </div>
    `,
  };
}
