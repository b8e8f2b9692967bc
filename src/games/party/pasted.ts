// What the readers of names and of totals share: the lines of a list, as people type or paste it.
import { fold } from '../../core/options.js';

/** In characters: room for a class, with a spreadsheet's other cells round it. */
export const LONGEST_LIST = 10_000;

/** Chinese and Arabic keyboards have commas of their own. */
export const COMMAS = /[,;\uff0c\uff1b\u3001\u060c\u061b]/;

const LIST_MARK = /^(?:\d+[.)](?:\s+|(?=\p{L}))|[-*\u2022]\s+)/u;
const SUMMARY = /^"?(totals?|sum|count|average|mean|median)"?[\s:,;=]+[\d.,]+$/;

/** The lines of a list, without their numbers or bullets, and without any that sums the others up. */
export function linesOf(text: string): string[] {
  const lines = text
    .split(/[\n\r\u2028]/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length < 2) return lines;
  return lines.filter((line) => !SUMMARY.test(fold(line))).map((line) => line.replace(LIST_MARK, ''));
}
