// The panel that ends a daily game: the result, what perfect play made of the same dice, and the days so far.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { icon } from '../../ui/controls/icons.js';
import { windowOf } from '../../ui/window-of.js';
import { revealed } from '../../ui/panels/revealed.js';
import { unbroken } from '../../ui/panels/unbroken.js';
import { share } from '../../ui/sharing/share.js';
import { progressBar } from '../../ui/table/status.js';
import type { Panel } from '../../ui/view.js';
import { hasResultToShow } from './board.js';
import type { DailyReport, DailyView } from './daily-game.js';
import type { Progress } from './days.js';
import { shareText } from './share-text.js';

const figure = (label: string, value: string): TemplateResult =>
  html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

function day<T extends GameTypes>(
  { t }: DailyView<T>,
  { date, result }: Progress['fortnight'][number],
): TemplateResult {
  const outcome = result?.won === undefined ? null : result.won ? 'dayWon' : 'dayLost';
  const words = result ? t(outcome ?? 'points', { count: result.scores[0] }) : t('dayMissed');
  const sign = outcome ? icon(result!.won ? 'star' : 'close') : result && t.number(result.scores[0]);
  return html`
    <li class=${result ? 'played' : ''}>
      <span role="img" aria-label="${t.date(date, { month: 'long', day: 'numeric' })}: ${words}">
        <small>${t.number(Number(date.slice(-2)))}</small><b>${sign}</b>
      </span>
    </li>
  `;
}

function timeToNext<T extends GameTypes>({ t, minutesToNext }: DailyView<T>): string {
  if (!minutesToNext) return t('readyNow');
  const [hours, minutes] = [Math.floor(minutesToNext / 60), minutesToNext % 60];
  return hours ? t('hoursAndMinutes', { hours, minutes }) : t('minutes', { minutes });
}

function daysSoFar<T extends GameTypes>(view: DailyView<T>): TemplateResult {
  const { t } = view;
  const { streak, bestStreak, fortnight } = view.daily;
  return html`
    <dl class="streaks" part="streak">
      ${figure(t('streak'), t('days', { count: streak }))}${figure(t('bestStreak'), t('days', { count: bestStreak }))}
      ${figure(t('nextDaily'), timeToNext(view))}
    </dl>
    <ol class="fortnight" part="fortnight" aria-label=${t('fortnight')}>
      ${fortnight.map((entry) => day(view, entry))}
    </ol>
  `;
}

/** Text that must be copied by hand takes the place of the days so far. A streak that is not kept is not shown. */
function lowerHalf<T extends GameTypes>(view: DailyView<T>, text: string): TemplateResult {
  if (view.panels.copying === 'notCopied')
    return html`<div class="share" ${revealed()}><p class="result">${text}</p></div>`;
  return view.failing ? html`<p class="danger" part="streak">${view.t('streakNotKept')}</p>` : daysSoFar(view);
}

export function dailyEnding<T extends GameTypes>(
  view: DailyView<T>,
  report: DailyReport,
  showResult: () => void,
): Panel {
  const { t, game, panels } = view;
  const { date, counts } = game.daily!;
  const isReady = view.progress === null;
  const text = shareText(view, report);
  const button = (part: string, label: string, act: (event: Event) => unknown): TemplateResult => html`
    <button
      type="button"
      class="action button ${part === 'share' ? 'primary' : ''}"
      part="button ${part}"
      aria-disabled=${['share', 'copy'].includes(part) ? !isReady : nothing}
      @click=${act}
    >
      ${label}
    </button>
  `;
  // Without a share sheet, Share itself copies.
  const hasSheet = !!windowOf(view.host).navigator.share;
  const when = t(counts ? 'dailyGame' : 'practiceGame', { date: t.date(date, { dateStyle: 'long' }) });
  return {
    title: report.headline,
    className: 'ending',
    body: html`
      <p class="note">${counts ? when : html`<mark>${when}</mark>`}</p>
      <div class="verdict" part="perfect">
        <dl>${report.figures.map(([name, score]) => figure(name, score === undefined ? '\u2013' : t.number(score)))}</dl>
        ${isReady ? html`<p>${unbroken(report.perfect)}</p><p>${unbroken(report.choices)}</p>` : progressBar(view)}
      </div>
      ${lowerHalf(view, text)}
    `,
    foot: html`
      <div class="foot ending-foot">
        <p class="note" aria-live="polite">${panels.copying && t(panels.copying === 'copied' ? 'copied' : 'shareByHand')}</p>
        <div class="actions">
          ${button('share', t('share'), () => isReady && share(view, { text }))}
          ${hasSheet ? button('copy', t('copy'), () => isReady && panels.copy(text)) : null}
        </div>
        <div class="actions">
          ${button('review', t('review'), panels.opener('review'))}
          ${button('new-game', t(view.daily.today.counts ? 'todaysGame' : 'startPractice'), view.newGame)}
          ${hasResultToShow(view) ? button('result', t('todaysResult'), showResult) : view.extend('backup', null)}
        </div>
      </div>
    `,
  };
}
