// The panel that ends a daily game: the result, what perfect play made of the same dice, and the days so far.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { isCountedAndOpen, type Progress } from './days.js';
import type { GameTypes } from '../../core/definition.js';
import { sentences } from '../../i18n/translator.js';
import { hasResultToShow, progressBar } from '../../ui/controls/buttons.js';
import { shareText, type DailyReport } from './share-text.js';
import { windowOf } from '../../ui/frame-pacing.js';
import { icon } from '../../ui/controls/icons.js';
import { share } from '../../ui/sharing/share.js';
import { unbroken } from '../../ui/panels/unbroken.js';
import type { Content, Panel, View } from '../../ui/view.js';

/** A game that counts was begun before midnight, and must be finished before today's. */
export const isYesterdays = <T extends GameTypes>(view: View<T>): boolean =>
  !!view.daily && isCountedAndOpen(view) && view.game.daily!.date < view.daily.today.date;

/** The date of a daily game, and either a mark that it is not today's counted one, or its goal or rules. */
export function dailySubtitle<T extends GameTypes>(view: View<T>, terms: string): Content {
  const { t, game } = view;
  const { date, counts } = game.daily!;
  const when = t.date(date, { month: 'short', day: 'numeric' });
  if (isYesterdays(view)) return html`<mark>${t('yesterday')}</mark> ${when}`;
  return counts ? `${when} \u00b7 ${terms}` : html`<mark part="practice">${t('practice')}</mark> ${when}`;
}

/** Before the first move of a game that counts. */
export function dailyHint<T extends GameTypes>({ t, game, daily }: View<T>): string {
  if (!game.daily?.counts || game.started) return '';
  const { streak } = daily!;
  return sentences(t('dailyHint'), streak > 0 && t('streakSoFar', { days: t('days', { count: streak }) }));
}

const reveal = (node?: Element): void => queueMicrotask(() => node?.scrollIntoView({ block: 'nearest' }));

const figure = (label: string, value: string): TemplateResult =>
  html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

function day<T extends GameTypes>({ t }: View<T>, { date, result }: Progress['fortnight'][number]): TemplateResult {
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

function timeToNext<T extends GameTypes>({ t, minutesToNext = 0 }: View<T>): string {
  if (!minutesToNext) return t('readyNow');
  const [hours, minutes] = [Math.floor(minutesToNext / 60), minutesToNext % 60];
  return hours ? t('hoursAndMinutes', { hours, minutes }) : t('minutes', { minutes });
}

function daysSoFar<T extends GameTypes>(view: View<T>): TemplateResult {
  const { t } = view;
  const { streak, bestStreak, fortnight } = view.daily!;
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
function afterword<T extends GameTypes>(view: View<T>, text: string): TemplateResult {
  if (view.panels.copying === 'notCopied')
    return html`<div class="share" ${ref(reveal)}><p class="result">${text}</p></div>`;
  return view.failing ? html`<p class="danger" part="streak">${view.t('streakNotKept')}</p>` : daysSoFar(view);
}

export function dailyEnding<T extends GameTypes>(view: View<T>, report: DailyReport): Panel {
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
    body: html`
      <p class="note">${counts ? when : html`<mark>${when}</mark>`}</p>
      <div class="verdict" part="perfect">
        <dl>${report.figures.map(([name, score]) => figure(name, score === undefined ? '\u2013' : t.number(score)))}</dl>
        ${isReady ? html`<p>${unbroken(report.perfect)}</p><p>${unbroken(report.choices)}</p>` : progressBar(view)}
      </div>
      ${afterword(view, text)}
    `,
    foot: html`
      <div class="foot farewell">
        <p class="note" aria-live="polite">${panels.copying && t(panels.copying === 'copied' ? 'copied' : 'shareByHand')}</p>
        <div class="actions">
          ${button('share', t('share'), () => isReady && share(view, { text }))}
          ${hasSheet ? button('copy', t('copy'), () => isReady && panels.copy(text)) : null}
        </div>
        <div class="actions">
          ${button('review', t('review'), (event) => panels.show('review', event.currentTarget))}
          ${button('new-game', t(view.daily!.today.counts ? 'todaysGame' : 'startPractice'), view.newGame)}
          ${hasResultToShow(view) ? button('result', t('todaysResult'), view.showResult) : null}
        </div>
      </div>
    `,
  };
}
