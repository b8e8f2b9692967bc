// "Am I getting better?"
import type { GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { Content } from '../../../../ui/view.js';
import { html } from '../borrowed.js';
import {
  costOf,
  counts,
  GAMES_FOR_A_TREND,
  hasFigure,
  mean,
  RECENT_GAMES,
  trendOf,
  type Result,
} from '../statistics.js';
import type { Subject } from '../subject.js';
import { bar, costText, dots, points, rounded } from './figures.js';

const GAMES_IN_THE_LINE = 10;

/** Easy's and Medium's names and costs. It is empty until they are worked out. */
export type Levels = [name: string, cost: number][];

function chart<T extends GameTypes>(t: Translator, subject: Subject<T>, costs: number[], levels: Levels): Content {
  const line = costs.map((_, at) => mean(costs.slice(Math.max(0, at + 1 - GAMES_IN_THE_LINE), at + 1)));
  const tick = 10 / subject.unit.scale;
  const most = tick * Math.ceil(Math.max(tick, ...costs, ...levels.map(([, cost]) => cost)) / tick);
  return html`
    <div class="plot" dir="ltr" role="img" aria-label=${line
      .filter((_, at) => !((line.length - 1 - at) % Math.ceil(line.length / 5)))
      .map((cost) => costText(t, subject, cost))
      .join(', ')}>
      <span class="note">${t.number(rounded(subject, most))}</span><span class="note">${t.number(0)}</span>
      <div>
        ${levels.map(([name, cost]) => html`<small .style=${`bottom:${(100 * cost) / most}%`}>${name}</small>`)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="dots" d=${dots(points(costs, [0, most]))} />
          <path d="M${points(line, [0, most]).join(' ')}" />
        </svg>
      </div>
    </div>
    <p class="note">${t('overTime')}</p>
  `;
}

function totals(t: Translator, results: Result[]): Content {
  const against = results.filter(({ game }) => game.seats > 1);
  const total = (word: string, value: number): Content =>
    html`<div><dt>${t(word)}</dt><dd>${t.number(value)}</dd></div>`;
  return html`
    <dl class="streaks totals">
      ${total('gamesCounted', results.length)}
      ${against.length ? total('gamesWon', against.filter(({ person }) => person.won).length) : null}
      ${total('meanScore', Math.round(mean(results.map(({ person }) => person.score))))}
    </dl>
  `;
}

export function progress<T extends GameTypes>(
  t: Translator,
  subject: Subject<T>,
  results: Result[],
  levels: Levels,
): Content {
  const counted = results.filter(counts);
  const costs = results.filter(hasFigure).map(costOf);
  const whatCounts = counted.length < results.length ? html`<p class="note">${t('whatCounts')}</p>` : null;
  if (!counted.length) return [html`<p>${t('noGames')}</p>`, whatCounts];
  if (!costs.length)
    return [
      html`<p>${t(counted.every(({ game }) => game.isJudged) ? 'tooLarge' : 'solving')}</p>`,
      totals(t, counted),
    ];

  const recent = costs.slice(-RECENT_GAMES);
  const figure = mean(recent);
  const rows: Levels = [[t('you'), figure], ...levels];
  const most = Math.max(subject.clearCost, ...rows.map(([, cost]) => cost));
  const caveat = subject.caveat?.(counted[0].game);
  const trend = trendOf(costs);
  return html`
    <p class="lead">${rounded(subject, figure) ? t('choicesCost', { cost: costText(t, subject, figure) }) : t('costsNothing')}</p>
    <p class="note">${t('lowerIsBetter')}</p>
    <div class="bars">${rows.map(([name, cost], at) => bar(name, t.number(rounded(subject, cost)), at ? 'second' : '', cost / most))}</div>
    <p class="note">${t('fromGames', { count: recent.length })} ${caveat ? t(caveat) : null}</p>
    <p class=${trend === 'gettingBetter' ? 'advice' : ''}>${t(trend, { count: GAMES_FOR_A_TREND - costs.length })}</p>
    ${costs.length > 1 ? chart(t, subject, costs, levels) : null}${totals(t, counted)}${whatCounts}
  `;
}
