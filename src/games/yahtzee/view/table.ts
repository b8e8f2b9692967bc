import { html, type TemplateResult } from 'lit';
import { dieTemplate } from '../../../die/template.js';
import { bestMark } from '../../../ui/controls/buttons.js';
import { progressBar } from '../../../ui/table/status.js';
import { banner, confetti, diceTumble } from '../../../ui/table/effects.js';
import type { Content } from '../../../ui/view.js';
import type { Board } from '../game.js';
import type { YahtzeeView } from './view.js';
import { hasLost, showsYahtzee, upperBonusOf } from './moments.js';
import { facesOnTable, mendButton } from './real-dice.js';
import { status, suggestion } from './sentences.js';

const LAGS_MS = [20, 140, 60, 180, 100];

function die(view: YahtzeeView, index: number, advised: boolean): TemplateResult {
  const { summary, phase } = view;
  const held = summary.held[index];
  const thrown = phase === 'rolling' && !held;
  const face = thrown ? null : (facesOnTable(view) ?? summary.dice)?.[index];
  const mend = mendButton(view, index, face);
  const drawn = dieTemplate({
    part: 'die',
    classes: face === 0 ? 'blank' : '',
    value: face || null,
    held,
    disabled: !view.can({ type: 'HOLD', index }),
    tumbling: thrown && diceTumble(view),
    paused: view.frozen,
    lag: LAGS_MS[index],
    onHold: mend ? undefined : () => view.move({ type: 'HOLD', index }),
  });
  return html`
    <div class="place ${held ? 'kept' : ''}">
      ${drawn}${mend}
      <span class="mark">${advised ? bestMark(view) : null}</span>
    </div>
  `;
}

/** The words that lie on the table until the next throw: how the game ended, or the bonus just earned. */
function headline(view: YahtzeeView): string | false {
  const { t, game, phase } = view;
  if (phase === 'won') return status(view).replace(/[.\u3002]$/, '');
  const bonus =
    phase !== 'rolling' && !game.entered && game.history.length > 0 && upperBonusOf(game.history.at(-1)!);
  return !!bonus && t('bonusBanner', { count: bonus });
}

export function table(view: YahtzeeView): TemplateResult {
  const { game, summary, phase } = view;
  const advised = phase === 'choosing' ? suggestion(view)?.hold : undefined;
  const words = headline(view);
  const lost = phase === 'won' && hasLost(view);
  const mood = lost ? 'moody defeat' : words || showsYahtzee(view) ? 'moody triumph' : '';
  const throws = game.history.filter(({ dice }) => dice).length + Number(phase === 'rolling');
  return html`
    <div class="tray ${mood}" part="tray">
      ${words && !lost ? confetti() : null}
      <div class="throw lie${throws % 4}" dir="ltr">${summary.held.map((_, index) => die(view, index, !!advised?.[index]))}</div>
      ${words ? banner(words, lost ? 'sorry' : 'glad') : null}${progressBar(view)}
    </div>
  `;
}

/** Boards from which a row has been scored. Undo brings one back, and its dice have had their moment. */
const scoredBoards = new WeakSet<Board>();

/** A passing shower over the card, which leaves the dice of a Yahtzee in view and lets presses through. */
export function celebration(view: YahtzeeView): Content {
  if (view.phase === 'won') return hasLost(view) ? null : html`<div class="shower">${confetti()}</div>`;
  const move = view.game.history.at(-1);
  if (move?.offer) scoredBoards.add(move.before);
  return showsYahtzee(view) && !scoredBoards.has(view.game.board)
    ? html`<div class="shower">${confetti()}${banner(view.t('yahtzeeBanner'), 'glad')}</div>`
    : null;
}
