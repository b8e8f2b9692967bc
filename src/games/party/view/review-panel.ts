import { html } from 'lit';
import { sentences } from '../../../i18n/translator.js';
import { progressBar } from '../../../ui/table/status.js';
import type { Content, Panel } from '../../../ui/view.js';
import { rollsIn } from '../game.js';
import { smallRolls } from './rolls.js';
import type { PartyView } from './view.js';

const WORDS = { sat: 'bestSat', six: 'bestCaught', seven: 'bestWiped' } as const;

/** In the list's order, and closed, so that nobody is shown as last unless the room wants to see. */
function everyTotal({ t, game: { names, board } }: PartyView): Content {
  const row = (name: string, player: number): Content =>
    html`<tr><th scope="row"><bdi>${name}</bdi></th> <td>${t('points', { count: board.scores[player] })}</td></tr>`;
  if (!names.length) return null;
  return html`<details><summary>${t('totals')}</summary><table class="figures">${names.map(row)}</table></details>`;
}

/** Each round's dice, and where the best play would have sat down. */
export function reviewPanel(view: PartyView): Panel {
  const { t, game, review } = view;
  const title = t('review');
  if (!review) return { title, body: progressBar(view) };
  const rounds = review.rounds.map(({ rolls, result, gain }, at) => {
    const total = review.rounds.slice(0, at + 1).reduce((sum, round) => sum + round.gain, 0);
    return html`
      <h3>${t('round', { count: at + 1 })}</h3>
      <div class="rolls">${smallRolls(view, rollsIn(game, at + 1), rolls)}</div>
      <p>${sentences(t(WORDS[result], { count: gain }), t('bestTotal', { count: total }))}</p>
    `;
  });
  return {
    title,
    body: [everyTotal(view), rounds, review.score === null ? html`<p class="note">${t('tooSoon')}</p>` : null],
  };
}
