// What a daily series changes on the board.
import { html } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { isPractice } from '../../core/game.js';
import { sentences } from '../../i18n/translator.js';
import { wordedToolButton } from '../../ui/controls/buttons.js';
import { askForNewGame } from '../../ui/panels/questions.js';
import type { Content, Extensions } from '../../ui/view.js';
import type { DailyView } from './daily-game.js';
import { isCountedAndOpen } from './days.js';

/** This is practice with today's dice, and today's counted game was finished. */
export const hasResultToShow = <T extends GameTypes>({ game, daily }: DailyView<T>): boolean =>
  isPractice(game) && game.daily!.date === daily.today.date && !!daily.fortnight.at(-1)!.result;

/** A game that counts was begun before midnight, and must be finished before today's. */
export const isYesterdays = <T extends GameTypes>(view: DailyView<T>): boolean =>
  isCountedAndOpen(view) && view.game.daily!.date < view.daily.today.date;

/** The date of a daily game, and either a mark that it is not today's counted one, or its goal or rules. */
function subtitle<T extends GameTypes>(view: DailyView<T>, terms: Content): Content {
  const { t, game } = view;
  const { date, counts } = game.daily!;
  const when = t.date(date, { month: 'short', day: 'numeric' });
  if (isYesterdays(view)) return html`<mark>${t('yesterday')}</mark> ${when}`;
  return counts ? html`${when} \u00b7 ${terms}` : html`<mark part="practice">${t('practice')}</mark> ${when}`;
}

/** Before the first move of a game that counts. */
function hint<T extends GameTypes>({ t, game, daily }: DailyView<T>): string {
  if (!game.daily?.counts || game.started) return '';
  const { streak } = daily;
  return sentences(t('dailyHint'), streak > 0 && t('streakSoFar', { days: t('days', { count: streak }) }));
}

export function boardExtensions<T extends GameTypes>(view: DailyView<T>, showResult: () => void): Extensions {
  const { t, game, phase, daily, panels } = view;
  return {
    subtitle: (terms) => subtitle(view, terms),
    // Practice left over from an earlier day must not hide the game that counts.
    restartTool: (usual) =>
      daily.today.counts
        ? wordedToolButton('restart', t('todaysGame'), (event) => askForNewGame(view, event))
        : usual,
    footer: (usual) => hint(view) || usual,
    secondButton(usual) {
      const result = { part: 'result', label: t('dailyResult'), enabled: true };
      if (phase === 'won') return { ...result, act: panels.opener('ending') };
      // Before practice begins, it leads back to the day's own ending.
      return !game.started && hasResultToShow(view) ? { ...result, act: showResult } : usual;
    },
    settings: (usual) => [usual, html`<div class="actions">${view.extend('backup', null)}</div>`],
    rules: (usual) => [usual, html`<p>${t('dailyRules')}</p>`],
  };
}
