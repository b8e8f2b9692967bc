import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../../i18n/translator.js';

/** A value that is marked by a line across the plot. `kind` is its class. */
export interface Marker {
  kind: string;
  label: string;
  value: number;
}

const MOST_TICKS = 6;
const TICK_STEPS = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/** For each dot, from the left: the lowest level at which it touches no other. `width` is a dot's, on the scale. */
function stack(sorted: number[], width: number): number[] {
  const lastAtLevel: number[] = [];
  return sorted.map((value) => {
    const free = lastAtLevel.findIndex((last) => value - last >= width);
    const level = free < 0 ? lastAtLevel.length : free;
    lastAtLevel[level] = value;
    return level;
  });
}

export function dotPlot(
  t: Pick<Translator, 'number'>,
  values: number[],
  markers: Marker[],
  description: string,
): TemplateResult {
  const sorted = values.toSorted((a, b) => a - b);
  const highest = Math.max(1, ...sorted, ...markers.map(({ value }) => value));
  const step = TICK_STEPS.find((size) => highest / size <= MOST_TICKS) ?? highest;
  const ticks = Array.from({ length: Math.ceil(highest / step) + 1 }, (_, at) => at * step);
  const end = ticks.at(-1)!;
  const dotShare = sorted.length > 12 ? 0.035 : 0.06;
  const levels = stack(sorted, dotShare * end);
  const at = (value: number): string => `--at:${value / end}`;

  const marker = ({ kind, label, value }: Marker, row: number): TemplateResult => html`
    <p class="marker ${kind}" .style=${`${at(value)};--row:${row}`}>
      <span dir="auto">${label} <b>${t.number(value, { maximumFractionDigits: 1 })}</b></span>
    </p>
  `;
  return html`
    <div class="plot" part="chart" dir="ltr" .style=${`--rows:${markers.length}`}>
      ${markers.map(marker)}
      <div
        class="dots"
        role="img"
        aria-label=${description}
        aria-hidden=${!sorted.length}
        .style=${`--share:${dotShare};--levels:${Math.max(0, ...levels) + 1}`}
      >
        ${sorted.map((value, dot) => html`<i title=${t.number(value)} .style=${`${at(value)};--level:${levels[dot]}`}></i>`)}
      </div>
      <div class="axis" aria-hidden="true">${ticks.map((tick) => html`<span .style=${at(tick)}>${t.number(tick)}</span>`)}</div>
    </div>
  `;
}
