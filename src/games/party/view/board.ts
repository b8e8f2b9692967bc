import { html } from 'lit';
import { actionButtons, mendAction, moveAction } from '../../../ui/controls/buttons.js';
import { lastTurnText, statusLine } from '../../../ui/table/status.js';
import type { ButtonSpec, Content, Extensions } from '../../../ui/view.js';
import { ending } from './ending.js';
import { roster } from './roster.js';
import { footer, status } from './sentences.js';
import { table } from './table.js';
import type { PartyView } from './view.js';

const UNDO = { type: 'UNDO' } as const;
/** On a wide screen, more names than this get more room than the table. */
const MOST_IN_FAMILY = 8;

/** Real dice need no Roll button, so during play Undo has its place. */
const undoIsLarge = ({ game, phase }: PartyView): boolean => !!game.realDice && phase !== 'won';

/** Undo is in the toolbar so that it is still there at the ending, which a roll that came too soon may have brought. */
export function frameExtensions(view: PartyView): Extensions {
  const undo = html`
    <button type="button" class="tool worded" part="undo" data-repeats aria-disabled=${!view.can(UNDO)} @click=${() => view.move(UNDO)}>
      ${view.t('undo')}
    </button>
  `;
  const count = view.game.names.length;
  return {
    frameClass: (usual) => `${usual} ${count ? 'named' : 'nameless'} ${count > MOST_IN_FAMILY ? 'crowded' : ''}`,
    tools: (usual) => [usual, undoIsLarge(view) ? null : undo],
  };
}

function secondButton(view: PartyView): ButtonSpec {
  const { t, game, options, panels } = view;
  if (game.started || options.locked) return moveAction(view, 'pass', t('sitAll'), { type: 'SIT_ALL' });
  const label = t(game.names.length ? 'names' : 'addNames');
  return { part: 'names', label, enabled: true, act: panels.opener('names') };
}

function play(view: PartyView): Content {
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
  return html`${phase === 'won' ? ending(view) : play(view)}${actionButtons(view, [first, secondButton(view)])}`;
}
