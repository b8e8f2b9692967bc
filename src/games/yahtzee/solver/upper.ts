import { DICE, UPPER_ROWS, UPPER_TARGET } from '../scoring.js';

/** The upper totals that call for different play, given which upper rows are filled. */
export interface UpperStates {
  /** One total for each group that plays alike. */
  totals: number[];
  /** For every total from 0 to 63 that those rows can make, the index of its group. */
  groupOf: Uint8Array;
}

/** Every total that the upper rows in `mask` can add up to, ascending. */
function sumsOf(mask: number): number[] {
  let sums = [0];
  UPPER_ROWS.forEach((_, row) => {
    if (!((mask >> row) & 1)) return;
    const more = sums.flatMap((total) => Array.from({ length: DICE + 1 }, (_, count) => total + count * (row + 1)));
    sums = [...new Set(more)];
  });
  return sums.sort((a, b) => a - b);
}

/**
 * Two totals play alike when the same least score from the open rows earns the bonus for both. All totals whose
 * bonus is settled, won or out of reach, share one group too. Under `official`, that leaves 310,656 of the 536,320
 * card states to solve.
 */
function group(mask: number): UpperStates {
  const toCome = sumsOf(~mask);
  const needs: (number | undefined)[] = [];
  const totals: number[] = [];
  const groupOf = new Uint8Array(UPPER_TARGET + 1);
  for (const made of sumsOf(mask)) {
    const total = Math.min(made, UPPER_TARGET);
    const need = toCome.find((points) => total + points >= UPPER_TARGET) || undefined;
    if (!needs.includes(need)) {
      needs.push(need);
      totals.push(total);
    }
    groupOf[total] = needs.indexOf(need);
  }
  return { totals, groupOf };
}

const groups: UpperStates[] = [];

export const upperStates = (mask: number): UpperStates => (groups[mask] ??= group(mask));
