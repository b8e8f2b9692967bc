import { html } from 'lit';
import type { Content } from '../view.js';

/** A number, the word after it, and a second number if that follows: "2.5 more", "9 of 10". */
const NUMBER_AND_WORD = /(\p{Nd}[\p{Nd}.,%]*(?<![.,]) \p{L}{1,12}(?!\p{L})(?: \p{Nd}+)?)/u;

/** `text`, with no line break between a number and its words. No-break spaces would go along when it is copied. */
export const unbroken = (text: string): Content =>
  text.split(NUMBER_AND_WORD).map((piece, at) => (at % 2 ? html`<span class="unbroken">${piece}</span>` : piece));
