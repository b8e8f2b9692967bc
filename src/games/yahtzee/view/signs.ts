// What stands for a lower row where its name does not fit. An upper row has a die.
import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/controls/icons.js';
import { LOWER_ROWS } from '../scoring.js';
import type { YahtzeeView } from './view.js';

export const textSign = (text: string): TemplateResult => html`<i class="sign" dir="ltr" data-sign=${text}></i>`;

/** A line of `count` little dice, centred, with its top at `y`. */
const line = (count: number, y: number): string =>
  Array.from({ length: count }, (_, at) => `M${13 - 4 * count + 8 * at} ${y}h5v5h-5z`).join('');

/** Dice that are alike are drawn alike. A figure with a times sign would read as one of Triple's columns. */
const diceSign = (alike: string, pair = ''): TemplateResult =>
  html`<svg class="sign" viewBox="0 0 23 15" aria-hidden="true"><path d=${alike} /><path class="pair" d=${pair} /></svg>`;

const SIGNS = {
  threeOfAKind: diceSign(line(3, 5)),
  fourOfAKind: diceSign(line(2, 1) + line(2, 9)),
  fullHouse: diceSign(line(3, 1), line(2, 9)),
  smallStraight: textSign('1\u20134'),
  largeStraight: textSign('1\u20135'),
  yahtzee: diceSign(line(3, 1) + line(2, 9)),
  chance: textSign('?'),
};

export const rowSign = (row: (typeof LOWER_ROWS)[number]): TemplateResult => SIGNS[row];

export const signKey = ({ t }: YahtzeeView): TemplateResult =>
  html`<p class="note key">${LOWER_ROWS.map((row) => html`<span>${rowSign(row)} ${t(row)}</span> `)}</p>`;

/** Says where the key is. A screen reader has the rows' names, and no need of it. */
export const pointerToKey = ({ t }: YahtzeeView): TemplateResult =>
  html`<span class="to-key" aria-hidden="true">${SIGNS.fullHouse}${icon('turn')}${icon('rules')}${t('rules')}</span>`;
