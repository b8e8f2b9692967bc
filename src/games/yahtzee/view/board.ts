import { html } from 'lit';
import { isComputer } from '../../../core/seats.js';
import { actionButtons, moveAction, rollAction } from '../../../ui/controls/buttons.js';
import { lastTurnText, statusLine } from '../../../ui/table/status.js';
import { isOwn } from '../../../ui/seats.js';
import type { Content } from '../../../ui/view.js';
import { scoreCard } from './card.js';
import type { YahtzeeView } from './view.js';
import { playersRow, shownSeat, type CardAskedFor } from './players-row.js';
import { realDiceButtons, realDiceHint } from './real-dice.js';
import { coachText, holdsAllFive, lastTurn, record, rivalHasScored, status } from './sentences.js';
import { celebration, table } from './table.js';

/** In the first turn at this screen. In a room that may not be the game's first, and it waits for the dice. */
function needsHint(view: YahtzeeView): boolean {
  const { seating, game } = view;
  const scorers = game.history.flatMap(({ offer, before }) => (offer ? before.active : []));
  return seating ? isOwn(view) && !!game.board.dice && !scorers.includes(seating.seat!) : !scorers.length;
}

export function board(view: YahtzeeView, asked: CardAskedFor): Content {
  const { t, game, summary, options, phase } = view;
  const shown = shownSeat(view, asked);
  const rollsLeft = summary.rollsLeft - (phase === 'rolling' ? 1 : 0);
  const estimating = game.rules === 'triple' && (options.coach !== 'off' || game.opponent === 'computer');
  const advice = options.coach !== 'off' && coachText(view);
  const hint = needsHint(view) && (game.realDice ? realDiceHint(view) : t(estimating ? 'estimateNote' : 'hint'));
  const newBest = record(view);
  // On a phone, the coach's words or a new best score take the place of older news.
  const { warning } = view.narrator;
  const isCoaching =
    advice && (game.board.dice || !game.started || (options.coach === 'after' && !rivalHasScored(view)));
  const outranked = !warning && (isCoaching || newBest);
  const words = html`
    ${statusLine(view, status(view))}
    ${newBest ? html`<p><mark>${newBest}</mark></p>` : null}
    <p class="footer ${outranked ? 'outranked' : ''}" part="last-turn">${lastTurnText(view, hint || lastTurn(view))}</p>
    ${advice === false ? null : html`<p class="footer advice" part="coach">${advice}</p>`}
  `;
  const roll = {
    ...rollAction(view, t('roll'), isComputer(game)),
    hint: html`<small>${holdsAllFive(view) ? t('releaseOne') : t('rollsLeft', { count: rollsLeft })}</small>`,
  };
  const undo = moveAction(view, 'undo', t('undo'), { type: 'UNDO' });
  return html`
    ${playersRow(view, asked)}${table(view)}
    <div class="words">${view.extend('words', words)}</div>
    ${actionButtons(view, game.realDice ? realDiceButtons(view, roll) : [roll, undo])}
    ${scoreCard(view, shown)}${celebration(view)}
  `;
}
