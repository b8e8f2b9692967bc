import { html, type TemplateResult } from 'lit';
import { throwsByHand } from '../../../core/real-dice.js';
import { smallFace } from '../../../die/drawing.js';
import { dieTemplate } from '../../../die/template.js';
import { progressBar } from '../../../ui/table/status.js';
import { sidesWith } from '../../../ui/seats.js';
import { banner, confetti, diceTumble, drainingPoints } from '../../../ui/table/effects.js';
import type { Content } from '../../../ui/view.js';
import { closingOutcome, turnBefore } from '../game.js';
import { RULE_SETS } from '../rule-sets.js';
import { facesOf, isBust, type Outcome } from '../rules.js';
import type { SixesView } from './view.js';
import { status } from './sentences.js';

/** By the number of dice in a roll. */
export const ROLLS_IN_TRAIL = { 1: 10, 2: 6 };
export const LAGS_MS = [20, 130];
const ROLL = { type: 'ROLL' } as const;
const LABELS = {
  rolled: 'atRisk',
  six: 'sixLabel',
  seven: 'lostLabel',
  passed: 'bankedLabel',
  won: 'bankedLabel',
} as const;

/** The rolls of the turn on show, oldest first. */
function trail({ game: { rules, history } }: SixesView, closing?: Outcome): TemplateResult {
  const room = ROLLS_IN_TRAIL[RULE_SETS[rules].dice];
  const turn = closing ? [...turnBefore(history, history.length - 1), closing] : turnBefore(history);
  const rolls = turn.flatMap(({ move }) => (move === 'pass' ? [] : [facesOf(move)]));
  return html`
    <div class="trail ${rolls.length > room ? 'cut' : ''}" part="trail">
      ${rolls.slice(-room).map((dice) => html`<span>${dice.map(smallFace)}</span>`)}
    </div>
  `;
}

function die(view: SixesView, index: number, closing?: Outcome): TemplateResult {
  const { game, summary } = view;
  // Real dice leave the table as a turn begins, and as the next throw is entered.
  const isAwaited = throwsByHand(game) && !closing && (!!game.entered || !turnBefore(game.history).length);
  const face = (isAwaited ? game.entered : summary.dice)?.[index] || null;
  const spent = face && !closing && !summary.running && !isAwaited;
  const culprit =
    closing?.result === 'seven' || (closing?.result === 'six' && face === RULE_SETS[game.rules].bustFace);
  return dieTemplate({
    part: 'die',
    classes: culprit ? 'culprit' : spent ? 'spent' : isAwaited && !face ? 'blank' : '',
    value: face,
    tumbling: diceTumble(view),
    paused: view.frozen,
    lag: LAGS_MS[index],
  });
}

/** The light on the table, and the words over it. */
function moment(view: SixesView, result: Outcome['result']): [mood: string, words?: Content] {
  if (result === 'six') return ['moody'];
  if (result === 'seven') return ['moody', banner(view.t('sevenLabel'), 'alarmed')];
  if (result !== 'won') return [''];
  return sidesWith(view, view.game.board.active)
    ? ['moody triumph', banner(status(view), 'glad')]
    : ['moody defeat', banner(status(view), 'sorry')];
}

export function table(view: SixesView): TemplateResult {
  const { t, game, summary, phase } = view;
  const closing = closingOutcome(view);
  const result = closing?.result ?? 'rolled';
  const bust = !!closing && isBust(closing);
  const points = closing?.points ?? summary.running;
  const figure = t.number(bust && points ? -points : points);
  const throws = game.history.filter(({ move }) => move !== 'pass').length + Number(phase === 'rolling');
  const [mood, words] = moment(view, result);
  /* eslint-disable lit-a11y/click-events-have-key-events -- A second way to press Roll, which has its keys. */
  return html`
    <div
      class="tray ${result} ${mood} ${view.can(ROLL) ? 'rollable' : ''}"
      part="tray"
      @click=${() => view.move(ROLL)}
    >
      ${mood.includes('triumph') ? confetti() : null}
      <div class="throw lie${throws % 4}">
        ${Array.from({ length: RULE_SETS[game.rules].dice }, (_, index) => die(view, index, closing))}
        <p class="running source ${summary.active ? 'second' : ''} ${bust ? 'danger' : ''}">
          <b part="running" dir="ltr">${figure}</b> <span>${t(LABELS[result])}</span>
          ${bust && points ? drainingPoints(figure) : null}
        </p>
      </div>
      ${trail(view, closing)}${words}${progressBar(view)}
    </div>
  `;
}
