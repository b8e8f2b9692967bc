// Small pieces that show a number.
import type { TemplateResult } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { Content } from '../../../../ui/view.js';
import { html } from '../borrowed.js';
import type { Subject } from '../subject.js';

/** In the unit that players see. It is whole, unless it is less than 1. */
export function rounded<T extends GameTypes>({ unit }: Subject<T>, cost: number): number {
  const value = cost * unit.scale;
  return value < 1 ? Math.round(value * 10) / 10 : Math.round(value);
}

/** "9 wins in 100", or "24 points a game". */
export const costText = <T extends GameTypes>(
  t: Translator,
  subject: Subject<T>,
  cost: number,
  of: 'mean' | 'one' = 'mean',
): string => t(subject.unit[of], { count: rounded(subject, cost) });

const width = (share: number): string => `width:${100 * share}%`;

/** A row of `.bars`. `share` and `atRisk` are from 0 to 1. */
export const bar = (label: string, value: Content, tint: string, share: number, atRisk = 0): TemplateResult => html`
  <bdi>${label}</bdi>
  <span class="track ${tint}"><i .style=${width(share)}></i><i class="risk" .style=${width(atRisk)}></i></span>
  <b>${value}</b>
`;

/** Where each of `values` lies in a chart of 100 by 100, as a path's points. */
export const points = (values: number[], [least, most]: [number, number]): string[] =>
  values.map((value, at) => {
    const x = values.length > 1 ? (100 * at) / (values.length - 1) : 50;
    return `${x.toFixed(2)},${(100 - (100 * (Math.min(value, most) - least)) / (most - least || 1)).toFixed(1)}`;
  });

/** A path that has a dot at each point. */
export const dots = (at: string[]): string => at.map((point) => `M${point}h.001`).join('');
