// What the charts share. Charts are SVG placed by percentages, so they need no measuring and no `style` attribute.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

/** A place on a chart, as shares of its width and height from the lower left. */
export type Point = [x: number, y: number];
export type Tick = [share: number, label: string];

export const xPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;
export const yPercent = (share: number): string => xPercent(1 - share);

export const pathThrough = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(4)} ${(1 - y).toFixed(4)}`).join('L')}`;

/** Stretches shapes drawn in a square over the whole chart. */
export const stretched = (shapes: unknown, side = 1): SVGTemplateResult =>
  svg`<svg viewBox="0 0 ${side} ${side}" preserveAspectRatio="none">${shapes}</svg>`;

export const horizontalLine = (y: number, kind: string): SVGTemplateResult =>
  svg`<line class=${kind} x2="100%" y1=${yPercent(y)} y2=${yPercent(y)}></line>`;

export const verticalLine = (x: number, kind: string, height = 1): SVGTemplateResult =>
  svg`<line class=${kind} y1=${yPercent(height)} y2="100%" x1=${xPercent(x)} x2=${xPercent(x)}></line>`;

export const dot = ([x, y]: Point, kind: string, radius = 5): SVGTemplateResult =>
  svg`<circle class=${kind} cx=${xPercent(x)} cy=${yPercent(y)} r=${radius}></circle>`;

/** Round numbers from `min` to `max`, no more than six of them. */
export function roundTicks(min: number, max: number): number[] {
  const step = [1, 2, 5, 10, 20, 25, 50].find((size) => (max - min) / size < 5.5)!;
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, at) => (first + at) * step);
}

export function axes(xTicks: Tick[], yTicks: Tick[]): SVGTemplateResult {
  return svg`
    ${yTicks.map(([y, label]) => svg`${horizontalLine(y, 'grid')}<text class="y-tick" x="-6" y=${yPercent(y)} dy="0.35em">${label}</text>`)}
    ${xTicks.map(([x, label]) => svg`<text class="x-tick" x=${xPercent(x)} y="100%" dy="1.4em">${label}</text>`)}
  `;
}

/** A plot between the titles of its axes. Numbers grow to the right in every language. */
export function withAxisTitles(yTitle: string, xTitle: string, plot: TemplateResult): TemplateResult {
  return html`
    <div part="chart" class="chart" dir="ltr">
      <p class="y-title"><bdi>${yTitle}</bdi></p>
      ${plot}
      <p class="x-title"><bdi>${xTitle}</bdi></p>
    </div>
  `;
}
