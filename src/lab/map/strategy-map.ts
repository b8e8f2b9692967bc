import type { Work } from '../../core/slices.js';
import { stage } from '../../games/sixes/duel/progress.js';
import { oddsOf, type Terms } from '../../games/sixes/rule-sets.js';
import type { Pair } from '../../games/sixes/rules.js';
import { solveShared } from '../../games/sixes/solver-jobs.js';
import type { Solution } from '../../games/sixes/solver.js';
import { betterChoice } from '../../games/sixes/strategies.js';

export const MAX_BANDS = 8;

/** The cells that share a colour. */
export interface Band {
  /** The least and the greatest first pass among them, or null for the cells where it is never best to pass. */
  range: Pair | null;
  /** An SVG path, with one unit to a cell. */
  outline: string;
}

export interface StrategyMap {
  solution: Solution;
  /** The first running score at which to pass, by own score and then the opponent's. */
  firstPasses: (number | null)[][];
  /** Only the bands that have cells, in rising order. */
  bands: Band[];
}

/** The running scores at which passing is the better move, from the least that one roll gives. */
export function* passingScores(solution: Solution, own: number, opponent: number): Generator<number> {
  for (let running = oddsOf(solution.rules).leastGain; own + running < solution.goal; running++) {
    if (betterChoice(solution.evaluate({ own, opponent, running })) === 'pass') yield running;
  }
}

/** The first and last of each run of neighbours in a rising list. */
export function runsIn(numbers: number[]): Pair[] {
  const runs: Pair[] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/** Splits the values that occur into ranges that cover like shares of the map, since a few cells have very high ones. */
function rangesOf(values: number[]): Pair[] {
  const sorted = Uint8Array.from(values).sort();
  const ranges: Pair[] = [];
  for (let from = 0; from < sorted.length;) {
    const share = Math.ceil((sorted.length - from) / (MAX_BANDS - ranges.length));
    const high = sorted[from + share - 1];
    ranges.push([sorted[from], high]);
    from = sorted.lastIndexOf(high) + 1;
  }
  return ranges;
}

function outlineOf(firstPasses: (number | null)[][], range: Pair | null): string {
  const belongs = (first: number | null): boolean =>
    range && first ? first >= range[0] && first <= range[1] : range === first;
  const columns = firstPasses.map((column, own) =>
    runsIn([...column.keys()].filter((opponent) => belongs(column[opponent]))).map(
      ([low, high]) => `M${own} ${column.length - low}h1V${column.length - 1 - high}h-1z`,
    ),
  );
  return columns.flat().join('');
}

export function* drawMap(terms: Terms): Work<StrategyMap> {
  const { goal } = terms;
  const solution = yield* stage(0, 0.25, solveShared(terms));
  const firstPasses: (number | null)[][] = [];
  for (let own = 0; own < goal; own++) {
    firstPasses.push([]);
    for (let opponent = 0; opponent < goal; opponent++) {
      const [first = null] = passingScores(solution, own, opponent);
      firstPasses[own].push(first);
      yield 0.25 + (0.75 * own) / goal;
    }
  }
  const bands: Band[] = [];
  for (const range of [...rangesOf(firstPasses.flat().filter((first) => first !== null)), null]) {
    const outline = outlineOf(firstPasses, range);
    if (outline) bands.push({ range, outline });
    yield 1;
  }
  return { solution, firstPasses, bands };
}
