import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Work } from '../../core/slices.js';
import { compareEveryLimit } from '../../games/sixes/duel/exact.js';
import { TIE } from '../../games/sixes/duel/league.js';
import { strategyText } from '../../games/sixes/strategies.js';
import { icon } from '../../ui/controls/icons.js';
import {
  xPercent,
  axes,
  dot,
  horizontalLine,
  pathThrough,
  roundTicks,
  stretched,
  withAxisTitles,
  yPercent,
  verticalLine,
  type Point,
  type Tick,
} from '../charts/chart.js';
import { DataExport, termsOf, type ChartData } from '../charts/data-export.js';
import { sidePicker } from '../picker/side-picker.js';
import { dragListener } from '../charts/pointer.js';
import { ResultCache } from '../work/result-cache.js';
import { workError, workStatus } from '../work/status.js';
import { clamp } from '../clamp.js';
import { SIDES } from '../sides.js';
import type { LabView, Tab } from '../view.js';
import { fullName } from '../picker/strategy-names.js';

const CHARTS_KEPT = 50;

/** The least N with the greatest chance. */
function bestLimit(chances: number[]): number {
  const greatest = Math.max(...chances);
  return chances.findIndex((chance) => chance > greatest - TIE) + 1;
}

function bestNChart(
  { t, goal }: LabView,
  chances: number[],
  chosen: number,
  choose: (limit: number) => void,
): TemplateResult {
  // In whole percent, with room above the best for its label.
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  const room = Math.max(0.03, (most - least) / 10);
  const floor = Math.max(0, 5 * Math.ceil(20 * least - 1.01));
  const ceiling = Math.min(100, 5 * Math.floor(20 * (most + room) + 1));
  const heightOf = (percentage: number): number => (percentage - floor) / (ceiling - floor);
  const points = chances.map((chance, at): Point => [(at + 1) / goal, heightOf(100 * chance)]);
  const xTicks = roundTicks(0, goal).map((limit): Tick => [limit / goal, t.number(limit)]);
  const yTicks = roundTicks(floor, ceiling).map((value): Tick => [heightOf(value), t.percent(value / 100)]);
  const best = bestLimit(chances);
  const [bestX, bestY] = points[best - 1];
  const bestLabel = t('best', { count: best });
  const shapes = svg`
    <path class="area seat0" d=${pathThrough([[1 / goal, 0], ...points, [1, 0]])}></path>
    <path class="line" d=${pathThrough(points)}></path>
  `;
  const onPointer = dragListener(([x]) => choose(clamp(Math.round(x * goal), 1, goal)));
  return withAxisTitles(
    t('limitChance'),
    t('limit'),
    html`
      <div class="plot slides" @pointerdown=${onPointer} @pointermove=${onPointer} @pointerup=${onPointer}>
        <svg role="img" aria-label="${t('limitChance')}. ${bestLabel}">
          ${axes(xTicks, yTicks)} ${floor <= 50 && ceiling >= 50 ? horizontalLine(heightOf(50), 'even') : nothing}
          ${stretched(shapes)} ${verticalLine(chosen / goal, 'pin', points[chosen - 1][1])} ${dot([bestX, bestY], 'best', 9)}
          ${dot(points[chosen - 1], 'point')}
          <text class="label" x=${xPercent(bestX)} y=${yPercent(bestY)} dy="-1.1em" text-anchor=${bestX > 0.8 ? 'end' : bestX < 0.2 ? 'start' : 'middle'}>${bestLabel}</text>
        </svg>
      </div>
    `,
  );
}

function chartDataOf(view: LabView, chances: number[]): ChartData {
  const { t, experiment } = view;
  return {
    title: t('limitChance'),
    headings: [t('limit'), t('limitChance')],
    rows: chances.map((chance, at) => [at + 1, chance]),
    shares: [1],
    facts: [[t('strategy', { side: SIDES[1] }), fullName(t, experiment.contenders[1])], ...termsOf(view)],
  };
}

/** Finds the best N, by trying every pass-at-N against strategy B. */
export class BestNTab implements Tab {
  readonly #dataExport = new DataExport('pass-at');
  /** The chance of each pass-at-N, from N = 1. */
  readonly #charts = new ResultCache<number[]>(CHARTS_KEPT);
  /** The N that was picked, and on which chart. Any other chart opens at its best. */
  #picked: { limit: number; on: number[] } | null = null;

  dependencies({ rules, goal, experiment }: LabView): unknown[] {
    return [rules, goal, experiment.setup.strategies[1]];
  }

  neededWork(view: LabView): Work<void> | null {
    return this.#charts.get(this.dependencies(view)) ? null : this.#tryEveryLimit(view);
  }

  render(view: LabView): TemplateResult {
    const limits = this.#charts.get(this.dependencies(view));
    const limit = limits && (this.#picked?.on === limits ? this.#picked.limit : bestLimit(limits));
    const pick = (picked: number): void => {
      this.#picked = { limit: picked, on: limits! };
      view.redraw();
    };
    return html`
      <div class="columns">
        <div class="controls"><p class="intro">${view.t('limitsIntro')}</p> ${sidePicker(view, 1)} ${workError(view)}</div>
        <div class="stage">${limit ? bestNChart(view, limits, limit, pick) : nothing} ${workStatus(view, true)}</div>
        <div class="after">${limit ? this.#answer(view, limits, limit, pick) : nothing}</div>
        ${this.#dataExport.render(view, limits && [limits], () => chartDataOf(view, limits!))}
      </div>
    `;
  }

  *#tryEveryLimit(view: LabView): Work<void> {
    this.#charts.add(this.dependencies(view), yield* compareEveryLimit(view.experiment.contenders[1], view));
  }

  #answer(view: LabView, chances: number[], limit: number, pick: (limit: number) => void): TemplateResult {
    const { t, goal, fields } = view;
    const tryIt = (): void => {
      if (fields.focusInvalid()) return;
      view.pickers[0].reset(view);
      view.choose(0, strategyText({ kind: 'passAt', count: limit }));
      view.openTab('games');
    };
    const said = t('limitWins', {
      strategy: t('passAt', { count: limit }),
      chance: t.percent(chances[limit - 1], 2),
    });
    return html`
      <div class="answer with-field">
        <p role="status">${limit === bestLimit(chances) ? icon('star') : nothing} ${said}</p>
        ${fields.number(t, { id: 'limit', label: 'N', caption: 'N =', value: limit, min: 1, max: goal, onChange: pick })}
      </div>
      <button type="button" class="button" @click=${tryIt}>${t('tryLimit')}</button>
    `;
  }
}
