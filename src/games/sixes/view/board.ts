import { html } from 'lit';
import { hasComputer, isComputer } from '../../../core/seats.js';
import { actionButtons, bestMark, mendAction, moveAction, rollAction } from '../../../ui/controls/buttons.js';
import { lastTurnText, statusLine } from '../../../ui/table/status.js';
import { isOwn } from '../../../ui/seats.js';
import type { ButtonSpec, Content } from '../../../ui/view.js';
import { betterChoice, isSolvable } from '../strategies.js';
import { canPass, SEATS, type Choice } from '../rules.js';
import { MAX_SOLVED_GOAL } from '../solver.js';
import { hasOthersWins, type SixesView } from './view.js';
import { player } from './players.js';
import { reviewHeadline } from './review-panel.js';
import { chanceTexts, coachedChances, lastTurn, status, verdict } from './sentences.js';
import { table } from './table.js';

function coachHint(view: SixesView, choice: Choice): Content {
  const chances = coachedChances(view);
  if (!chances || chances[choice] === null) return null;
  const best = chances.pass !== null && betterChoice(chances) === choice;
  return html`<small part="coach">${best ? bestMark(view) : null} ${view.t('toWin', { chance: chanceTexts(view, chances)[choice] })}</small>`;
}

function coachLine(view: SixesView): Content {
  const { game, options, phase, t } = view;
  if (view.adviceFailed && options.coach !== 'off')
    return html`<p class="footer advice" part="coach">${t('noAdvice')}</p>`;
  if (isSolvable(game)) {
    // With real dice there is no Roll button to carry its chance.
    const rollHint = game.realDice && canPass(game.board) && coachHint(view, 'roll');
    if (rollHint) return html`<p class="footer advice">${t('rollAgain')} ${rollHint}</p>`;
    const said = verdict(view);
    if (said) return html`<p class="footer advice" part="coach">${said}</p>`;
    if (options.coach === 'off' || phase === 'won') return null;
    const waits =
      options.coach === 'after' ? html`<span class="advice" part="coach">${t('coachWaits')}</span> ` : null;
    return html`<p class="footer">${waits}${t('perfectPlay')}</p>`;
  }
  const missed = options.coach !== 'off' || (hasComputer(game) && (options.strategy ?? game.difficulty) === 'hard');
  return missed && html`<p class="footer" part="notice">${t('unsolved', { count: MAX_SOLVED_GOAL })}</p>`;
}

/** An ignored `start-at` is said before the first move, and after it if the coach does not need the line. */
function footnote(view: SixesView): Content {
  const line = coachLine(view);
  const ignored = view.options.startIgnored || view.isRefused('startAt');
  if (!ignored || (line && view.game.started)) return line;
  return html`<p class="footer danger" part="notice">${view.t('badStart')}</p>`;
}

/** Undo stays where Roll would be. Start needs that place only before there is anything to undo. */
function realDiceButtons(view: SixesView, roll: ButtonSpec, second: ButtonSpec): [ButtonSpec, ButtonSpec] {
  const { t, game, phase, options, summary } = view;
  const computerToPlay = isComputer(game, summary.active);
  if (computerToPlay && phase === 'ready') return [roll, second];
  const isStepping = computerToPlay && options.pace === 'step';
  return [mendAction(view, 'undo', t('undo')), { ...(isStepping ? roll : second), isPrimary: true }];
}

export function board(view: SixesView): Content {
  const { t, game, phase, summary } = view;
  const computerToPlay = isComputer(game, summary.active);
  const roll = rollAction(view, t(phase === 'ready' && computerToPlay ? 'start' : 'roll'), computerToPlay);
  const passLabel =
    summary.running && isOwn(view, summary.active) ? t('passAndBank', { count: summary.running }) : t('pass');
  const pass = moveAction(view, 'pass', passLabel, { type: 'PASS' });
  const warnsOfWins = !game.started && hasOthersWins(view);
  const clearWins = warnsOfWins &&
    !pass.enabled &&
    !view.options.locked && {
      part: 'clear-wins',
      label: t('clearWins'),
      enabled: true,
      act: view.panels.opener('clear'),
    };
  const first = { ...roll, hint: coachHint(view, 'roll') };
  const second = clearWins || { ...pass, hint: coachHint(view, 'pass') };
  const words = html`
    ${statusLine(view, status(view))}
    <p class="footer" part="last-turn">${lastTurnText(view, (warnsOfWins && t('othersWins')) || reviewHeadline(view) || lastTurn(view))}</p>
    ${footnote(view) || null}
  `;
  return html`
    <div class="players">${SEATS.map((seat) => player(view, seat))}</div>
    ${table(view)}
    <div class="words">${view.extend('words', words)}</div>
    ${actionButtons(view, game.realDice ? realDiceButtons(view, first, second) : [first, second])}
  `;
}
