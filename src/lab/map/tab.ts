import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Work } from '../../core/slices.js';
import { sameTerms, type Terms } from '../../games/sixes/rule-sets.js';
import type { Pair } from '../../games/sixes/rules.js';
import {
  axes,
  dot,
  horizontalLine,
  roundTicks,
  stretched,
  withAxisTitles,
  verticalLine,
  type Tick,
} from '../charts/chart.js';
import { DataExport, type ChartData } from '../charts/data-export.js';
import { dragListener } from '../charts/pointer.js';
import { workStatus } from '../work/status.js';
import { drawMap, MAX_BANDS, passingScores, runsIn, type Band, type StrategyMap } from './strategy-map.js';
import { clamp } from '../clamp.js';
import type { LabTranslator } from '../messages.js';
import type { LabView, Tab } from '../view.js';

const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const FIELDS = ['ownScore', 'opponentScore'] as const;
/** The table on the page has no more rows or columns than this. The file has them all. */
const TABLE_SIDE = 20;

/** Lightness falls steadily as well as hue, so that the scale reads without colour vision. */
function bandPath({ range }: Band, index: number, outline: string): SVGTemplateResult {
  const share = index / (MAX_BANDS - 1);
  const colour = `oklch(${0.93 - 0.48 * share} 0.13 ${100 + 200 * share})`;
  return range ? svg`<path d=${outline} fill=${colour}></path>` : svg`<path d=${outline} class="never"></path>`;
}

const rangeText = (t: LabTranslator, [low, high]: Pair): string =>
  low === high ? t.number(low) : t('range', { low, high });

function legend({ t }: LabView, { bands }: StrategyMap): TemplateResult {
  return html`
    <div part="legend" class="legend">
      <b>${t('firstPass')}</b>
      <ul>
        ${bands.map(
          (band, at) =>
            html`<li><svg class="key" viewBox="0 0 1 1" aria-hidden="true">${bandPath(band, at, 'M0 0h1v1H0z')}</svg> ${band.range ? rangeText(t, band.range) : t('never')}</li>`,
        )}
      </ul>
    </div>
  `;
}

function advice({ t }: LabView, { solution }: StrategyMap, [own, opponent]: Pair): TemplateResult {
  const ranges = runsIn([...passingScores(solution, own, opponent)]).map((run) => rangeText(t, run));
  const chance = t.percent(solution.evaluate({ own, opponent, running: 0 }).roll, 1);
  return html`
    <p><b>${ranges.length ? t('mapPass', { scores: t.list(ranges) }) : t('mapRoll')}</b></p>
    <p class="note">${t('mapChance', { own, opponent, chance })}</p>
  `;
}

function chartDataOf({ t, rules, goal }: LabView, { firstPasses }: StrategyMap, whole: boolean): ChartData {
  const stride = whole ? 1 : [1, 2, 5, 10].find((size) => goal / size <= TABLE_SIDE)!;
  const scores = [...firstPasses.keys()].filter((score) => score % stride === 0);
  // A file has no caption, and columns of facts would spoil its square.
  const about = { rules: t(rules), goal, title: t('firstPass'), corner: t('mapCorner') };
  return {
    title: t('firstPass'),
    headings: [whole ? t('mapFile', about) : about.corner, ...scores],
    rows: scores.map((own) => [own, ...scores.map((opponent) => firstPasses[own][opponent] ?? t('never'))]),
  };
}

/** Perfect play for every pair of scores. */
export class MapTab implements Tab {
  readonly #dataExport = new DataExport('map');
  #map: StrategyMap | null = null;
  /** The pin may lie beyond the goal, so that typing a goal of 100 by way of 1 and 10 does not move it. */
  #pinned: Pair = [0, 0];

  dependencies({ rules, goal }: LabView): unknown[] {
    return [rules, goal];
  }

  neededWork(view: LabView): Work<void> | null {
    return this.#mapFor(view) ? null : this.#draw(view);
  }

  render(view: LabView): TemplateResult {
    const { t, goal, fields } = view;
    const map = this.#mapFor(view);
    const onMap = (scores: number[]): Pair => scores.map((score) => clamp(Math.floor(score), 0, goal - 1)) as Pair;
    const position = onMap(this.#pinned);
    const pin = (scores: number[]): void => {
      this.#pinned = onMap(scores);
      view.redraw();
    };
    const scoreFields = FIELDS.map((id, at) =>
      fields.number(t, {
        id,
        label: t(id),
        value: position[at],
        min: 0,
        max: goal - 1,
        onChange: (score) => pin(position.with(at, score)),
      }),
    );
    return html`
      <div class="columns map">
        <div class="controls">
          <p class="intro">${t('mapIntro')}</p>
          <div class="scores">${scoreFields}</div>
          <div id="advice" part="advice" class="answer" role="status">${map ? advice(view, map, position) : nothing}</div>
        </div>
        <div class="stage">${this.#chart(view, position, pin)} ${workStatus(view, true)}</div>
        <div class="after">${map ? legend(view, map) : nothing}</div>
        ${this.#dataExport.render(view, map && [map], (whole) => chartDataOf(view, map!, whole))}
      </div>
    `;
  }

  #chart(view: LabView, position: Pair, pin: (scores: number[]) => void): TemplateResult {
    const { t, goal, fields } = view;
    const middleOf = (score: number): number => (score + 0.5) / goal;
    const [x, y] = position.map(middleOf);
    const ticks = roundTicks(0, goal - 1).map((score): Tick => [middleOf(score), t.number(score)]);
    const move = (scores: number[]): void => {
      for (const id of FIELDS) fields.discardDrafts(id);
      pin(scores);
    };
    const onPointer = dragListener((point) => move(point.map((share) => share * goal)));
    const onKey = (event: KeyboardEvent): void => {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      move(position.map((score, at) => score + direction[at] * (event.shiftKey ? 10 : 1)));
    };
    const cells = this.#mapFor(view)?.bands.map((band, at) => bandPath(band, at, band.outline));
    return withAxisTitles(
      t('opponentScore'),
      t('ownScore'),
      html`
        <div part="map" class="plot" role="application" tabindex="0" aria-label=${t('mapLabel')} aria-describedby="advice" @pointerdown=${onPointer} @pointermove=${onPointer} @pointerup=${onPointer} @keydown=${onKey}>
          <svg aria-hidden="true">
            ${axes(ticks, ticks)} <g class="cells">${stretched(cells, goal)}</g>
            ${horizontalLine(y, 'cross')} ${verticalLine(x, 'cross')} ${dot([x, y], 'halo', 7)} ${dot([x, y], 'ring', 7)}
          </svg>
        </div>
      `,
    );
  }

  #mapFor(terms: Terms): StrategyMap | null {
    return sameTerms(terms, this.#map?.solution) ? this.#map : null;
  }

  *#draw(terms: Terms): Work<void> {
    this.#map = yield* drawMap(terms);
  }
}
