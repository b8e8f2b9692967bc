import { html, type TemplateResult } from 'lit';
import { dieTemplate } from '../../../die/template.js';
import { banner, diceTumble } from '../../../ui/table/effects.js';
import { RULE_SETS, type Dice } from '../../sixes/rule-sets.js';
import { LAGS_MS, ROLLS_IN_TRAIL } from '../../sixes/view/table.js';
import { closingOutcome, movesIn } from '../game.js';
import { isRoll, whoStands, type Outcome } from '../rules.js';
import { smallRolls } from './rolls.js';
import type { PartyView } from './view.js';

function trail(view: PartyView): TemplateResult {
  const room = ROLLS_IN_TRAIL[RULE_SETS[view.game.rules].dice];
  const rolls = movesIn(view.game, view.summary.round)
    .map(({ move }) => move)
    .filter(isRoll);
  return html`<div class="trail ${rolls.length > room ? 'cut' : ''}" part="trail">${smallRolls(view, rolls.slice(-room))}</div>`;
}

function die(view: PartyView, index: number, bust?: Outcome): TemplateResult {
  const { game, summary } = view;
  // Real dice leave the table as a round begins, and as the next throw is entered.
  const isAwaited = game.realDice && !bust && (game.entered || !summary.running);
  const face = (isAwaited ? game.entered : summary.dice)?.[index] || null;
  const isCulprit = bust && (bust.result === 'seven' || face === RULE_SETS[game.rules].bustFace);
  const isSpent = face && !bust && !summary.running && !isAwaited;
  return dieTemplate({
    part: 'die',
    classes: isCulprit ? 'culprit' : isSpent ? 'spent' : isAwaited && !face ? 'blank' : '',
    value: face,
    tumbling: diceTumble(view),
    paused: view.frozen,
    lag: LAGS_MS[index],
  });
}

function dice(view: PartyView, bust?: Outcome): TemplateResult {
  const { t, game } = view;
  const throws = game.history.filter(({ move }) => isRoll(move)).length + Number(!!game.thrown);
  const points = bust?.before.running ? -bust.before.running : game.board.running;
  const label = !bust ? 'atRisk' : bust.result === 'six' ? 'sixLabel' : 'sevenLabel';
  return html`
    <div class="throw lie${throws % 4}">
      ${Array.from({ length: RULE_SETS[game.rules].dice }, (_, index) => die(view, index, bust))}
      <p class="running ${bust ? 'danger' : ''}">
        <b part="running" dir="ltr">${t.number(points)}</b> <span>${t(label)}</span>
      </p>
    </div>
  `;
}

/** The rolls that would have come, had anyone stayed standing. */
function restOfRound(view: PartyView, rest: Dice[]): TemplateResult {
  const faces = rest.length * RULE_SETS[view.game.rules].dice;
  return html`
    <div class="rest" part="rest" .style=${`--faces:${faces}`}>
      <p>${view.t('wouldHaveCome', { count: view.game.board.round - 1 })}</p>
      <div class="rolls">${smallRolls(view, rest)}</div>
    </div>
  `;
}

export function table(view: PartyView): TemplateResult {
  const { t, game, summary, phase } = view;
  const closing = closingOutcome(game);
  const bust = phase === 'busted' ? closing : undefined;
  const rest = closing && !isRoll(closing.move) && closing.move.rest;
  const standing = whoStands(bust?.before ?? game.board).length;
  return html`
    <div class="tray ${bust ? `moody ${bust.result}` : ''}" part="tray">
      <p class="heading">
        <b part="round">${t('roundOf', { round: summary.round, rounds: game.rounds })}</b>
        ${game.names.length ? html`<span>${t('stillStanding', { count: standing })}</span>` : null}
      </p>
      ${rest ? restOfRound(view, rest) : [dice(view, bust), trail(view)]}
      ${bust?.result === 'seven' ? banner(t('backToZero'), 'alarmed') : null}
    </div>
  `;
}
