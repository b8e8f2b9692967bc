import { html } from 'lit';
import { actionButtons, mendAction, moveAction } from '../../../ui/controls/buttons.js';
import { lastTurnText, statusLine } from '../../../ui/table/status.js';
import type { ButtonSpec, Content } from '../../../ui/view.js';
import { ending } from './ending.js';
import { undoIsLarge } from './frame.js';
import { roster } from './roster.js';
import { footer, status } from './sentences.js';
import { table } from './table.js';
import type { PartyView } from './view.js';

function secondButton(view: PartyView): ButtonSpec {
  const { t, game, options, panels } = view;
  if (game.started || options.locked)
    return moveAction(view, 'pass', t(game.names.length ? 'sitAll' : 'allHaveSat'), { type: 'SIT_ALL' });
  const label = t(game.names.length ? 'names' : 'addNames');
  return { part: 'names', label, enabled: true, act: panels.opener('names') };
}

function round(view: PartyView): Content {
  const words = html`
    ${statusLine(view, status(view))}
    <p class="footer" part="last-turn">${lastTurnText(view, footer(view))}</p>
  `;
  return html`${view.game.names.length ? roster(view) : null}${table(view)}<div class="words">${words}</div>`;
}

export function board(view: PartyView): Content {
  const { t, phase } = view;
  const first = undoIsLarge(view)
    ? mendAction(view, 'undo', t('undo'))
    : moveAction(view, 'roll', t('roll'), { type: 'ROLL' });
  return html`${phase === 'won' ? ending(view) : round(view)}${actionButtons(view, [first, secondButton(view)])}`;
}
