import { html } from 'lit';
import { sentences } from '../../../i18n/translator.js';
import { progressBar } from '../../../ui/table/status.js';
import type { Panel } from '../../../ui/view.js';
import { rollsIn } from '../game.js';
import { smallRolls } from './rolls.js';
import type { PartyView } from './view.js';

const WORDS = { sat: 'bestSat', six: 'bestCaught', seven: 'bestWiped' } as const;

/** Each round's dice, and where the best play would have sat down. */
export function reviewPanel(view: PartyView): Panel {
  const { t, game, review } = view;
  const title = t('bestTitle');
  if (!review) return { title, body: progressBar(view) };
  const rounds = review.rounds.map(({ rolls, result, gain }, at) => {
    const total = review.rounds.slice(0, at + 1).reduce((sum, round) => sum + round.gain, 0);
    return html`
      <h3>${t('round', { count: at + 1 })}</h3>
      <div class="rolls">${smallRolls(view, rollsIn(game, at + 1), rolls)}</div>
      <p>${sentences(t(WORDS[result], { count: gain }), t('bestTotal', { count: total }))}</p>
    `;
  });
  return { title, body: [rounds, review.score === null ? html`<p class="note">${t('tooSoon')}</p>` : null] };
}
