// What the party changes in the frame that all games share.
import { html } from 'lit';
import { confirmation } from '../../../ui/panels/questions.js';
import type { ButtonSpec, Extensions, Panel } from '../../../ui/view.js';
import type { PartyView } from './view.js';

const UNDO = { type: 'UNDO' } as const;
/** On a wide screen, more names than this get more room than the table. */
const MOST_BESIDE_TABLE = 8;
/** A larger party, or one with no names, is taken for a class, whose results are its lesson. */
const MOST_IN_FAMILY = 4;

/** Real dice need no Roll button, so during play Undo has its place. */
export const undoIsLarge = ({ game, phase }: PartyView): boolean => !!game.realDice && phase !== 'won';

export function playAgainQuestion(view: PartyView): Panel {
  const { t } = view;
  return {
    title: t('playAgain'),
    body: confirmation(view, t('playAgainQuestion'), t('keepResults'), t('playAgain'), view.newGame),
  };
}

export function frameExtensions(view: PartyView): Extensions {
  const { t, game, phase, panels } = view;
  const count = game.names.length;
  const asksFirst = phase === 'won' && (!count || count > MOST_IN_FAMILY);
  const asking = (button: ButtonSpec): ButtonSpec =>
    asksFirst && button.part === 'new-game' ? { ...button, act: panels.opener('playAgain') } : button;
  // In the toolbar, Undo is still there at the ending, which a roll that came too soon may have brought.
  const undo = html`
    <button type="button" class="tool worded" part="undo" aria-disabled=${!view.can(UNDO)} @click=${() => view.move(UNDO)}>
      ${t('undo')}
    </button>
  `;
  return {
    frameClass: (usual) => `${usual} ${count ? 'named' : 'nameless'} ${count > MOST_BESIDE_TABLE ? 'crowded' : ''}`,
    tools: (usual) => [usual, undoIsLarge(view) ? null : undo],
    restartTool: (usual) => (asksFirst ? null : usual),
    secondButton: asking,
  };
}
