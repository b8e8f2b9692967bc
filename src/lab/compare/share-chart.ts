import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Pair } from '../../games/sixes/rules.js';
import {
  axes,
  dot,
  horizontalLine,
  pathThrough,
  stretched,
  withAxisTitles,
  type Point,
  type Tick,
} from '../charts/chart.js';
import { luckRange } from './luck.js';
import type { LabView } from '../view.js';

const BAND_POINTS = 40;

/** The outline of the shares that luck alone explains, from one game to ten to the power `decades`. */
function luckBand(chance: number, decades: number): Point[] {
  const counts = Array.from({ length: BAND_POINTS + 1 }, (_, at) =>
    Math.round(10 ** ((decades * at) / BAND_POINTS)),
  );
  const edges = counts.map(
    (games) => luckRange(games, chance).map((wins) => [Math.log10(games) / decades, wins / games]) as Pair<Point>,
  );
  return [...edges.map(([low]) => low), ...edges.map(([, high]) => high).reverse()];
}

/** Strategy A's share of the wins as the games add up. Each tenfold gets the same width, so the first games stay in view. */
export function shareChart({ t, experiment: { samples, games, wins, exact } }: LabView): TemplateResult {
  const decades = games > 0 && games <= 10 ? 1 : Math.log10(Math.max(100, games));
  const points = samples.map(({ games, wins }): Point => [Math.log10(games) / decades, wins / games]);
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power);
  const xTicks = (decades === 1 ? [1, 2, 3, 5, 10] : powers).map((count): Tick => [
    Math.log10(count) / decades,
    t.number(count, { notation: decades >= 5 ? 'compact' : 'standard' }),
  ]);
  const yTicks = [0, 0.25, 0.5, 0.75, 1].map((share): Tick => [share, t.percent(share)]);
  const last = points.at(-1);
  // The ground between the line and an even share takes the colour of whoever leads, until luck's band is drawn there.
  const lead = last && pathThrough([[0, 0.5], ...points, [last[0], 0.5]]);
  const shapes = svg`
    <clipPath id="upper"><rect width="1" height="0.5"></rect></clipPath>
    <clipPath id="lower"><rect y="0.5" width="1" height="0.5"></rect></clipPath>
    ${exact ? svg`<path class="luck" d=${pathThrough(luckBand(exact.overall, decades))}></path>` : nothing}
    ${
      lead && !exact
        ? svg`
          <path class="area seat0" clip-path="url(#upper)" d=${lead}></path>
          <path class="area seat1" clip-path="url(#lower)" d=${lead}></path>`
        : nothing
    }
    ${last ? svg`<path class="line" d=${pathThrough(points)}></path>` : nothing}
  `;
  return withAxisTitles(
    t('share'),
    t('games'),
    html`
      <div class="plot">
        <svg role="img" aria-label="${t('share')}. ${t('tally', { count: games, one: wins[0], two: wins[1] })}">
          ${axes(xTicks, yTicks)} ${horizontalLine(0.5, 'even')} ${stretched(shapes)}
          ${exact ? horizontalLine(exact.overall, 'truth') : nothing}
          ${games <= 10 ? points.map((point) => dot(point, 'point', 3.5)) : nothing} ${last ? dot(last, 'point') : nothing}
        </svg>
      </div>
    `,
  );
}
