// Times both solvers. Speeds are given as ratios within this one run, since the times belong to the machine.
// Two optional arguments, in either order, are timed beside ours: a program that solves Yahtzee when given
// "official" or "house", and the dist folder of another release.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { launchChromium } from '../scripts/lib/browsers.mjs';
import { inProject } from '../scripts/lib/project.mjs';
import { RULES } from '../src/games/sixes/rule-sets.js';
import { solveGoal } from '../src/games/sixes/solver.js';
import { CardTable } from '../src/games/yahtzee/solver/table.js';
import { animationTasks } from './animation.js';
import { finish } from './finish.js';
import { waitsIn, type Scene } from './long-tasks.js';
import { textbookValueIteration } from './textbook.js';

const paths = process.argv.slice(2);
const baseline = paths.find((path) => statSync(path).isFile());
const release = paths.find((path) => statSync(path).isDirectory());

/** The median milliseconds of each act over three runs. They take turns, so that a busy spell falls on all alike. */
function time(now: () => number, ...acts: (() => unknown)[]): number[] {
  const runs = Array.from({ length: 3 }, () =>
    acts.map((act) => {
      const start = now();
      act();
      return now() - start;
    }),
  );
  return acts.map((_, at) => runs.map((run) => run[at]).sort((a, b) => a - b)[1]);
}

const wallTime = (): number => performance.now();
/** Other programs disturb it less, but it does not count a child process. */
const cpuTime = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

const round = (value: number, digits = 1): number => Number(value.toFixed(digits));

console.log(
  `${cpus()[0].model}, Node ${process.version}\n\nSixes and Sevens and Pig, against textbook value iteration, in CPU time`,
);
console.table(
  RULES.flatMap((rules) => {
    finish(solveGoal({ rules, goal: 60 }));
    return [50, 100, 200].map((goal) => {
      const [ours, textbook] = time(
        cpuTime,
        () => finish(solveGoal({ rules, goal })),
        ...(goal <= 100 ? [() => textbookValueIteration({ rules, goal })] : []),
      );
      return {
        rules,
        goal,
        'solver ms': round(ours),
        ...(textbook && { 'textbook ms': round(textbook), 'times as fast': round(textbook / ours) }),
      };
    });
  }),
);

console.log('Yahtzee, the full table on one thread');
console.table(
  (['official', 'house'] as const).flatMap((rules) => {
    let table!: CardTable;
    const solver = (wasm: boolean) => () => finish((table = new CardTable(rules)).cover([{}], { wasm }));
    const [simd, plain, theirs] = time(
      wallTime,
      solver(true),
      solver(false),
      ...(baseline ? [() => execFileSync(baseline, [rules])] : []),
    );
    return Object.entries({ WebAssembly: simd, plain }).map(([path, ours]) => ({
      rules,
      path,
      expected: round(table.pointsToCome({}), 4),
      ms: round(ours, 0),
      'table MB': round(table.bytes / 1e6),
      ...(theirs && { 'baseline ms': round(theirs, 0), 'share of its time': round(ours / theirs, 3) }),
    }));
  }),
);

const SIXES = 'sixes-sevens goal="200" start-at="0 0" opponent="human" starter="one"';
const PAGES: Record<string, Omit<Scene, 'dist'>> = {
  Yahtzee: { games: ['yahtzee-game'], wasm: true },
  'Yahtzee, WebAssembly refused': { games: ['yahtzee-game'], wasm: false },
  'Triple Yahtzee': { games: ['yahtzee-game rules="triple"'], wasm: true },
  "the computer's first turn": { games: ['yahtzee-game'], wasm: true, awaited: "computer's first turn" },
  'that turn, WebAssembly refused': { games: ['yahtzee-game'], wasm: false, awaited: "computer's first turn" },
  "the second turn's advice": { games: ['yahtzee-game'], wasm: true, awaited: 'second advice' },
  'that advice, WebAssembly refused': { games: ['yahtzee-game'], wasm: false, awaited: 'second advice' },
  'Sixes and Sevens to 200': { games: [SIXES], wasm: true },
  'ten of each game': { games: Array<string[]>(10).fill(['yahtzee-game', SIXES]).flat(), wasm: true },
};

console.log('The first advice, and other waits, in Chromium, under 4x CPU throttling');
const browser = await launchChromium();
const rows = [];
for (const [page, scene] of Object.entries(PAGES)) {
  const ours = await waitsIn(browser, { ...scene, dist: inProject('dist') });
  const theirs = release && (await waitsIn(browser, { ...scene, dist: release }));
  rows.push({
    page,
    'wait ms': round(ours.wait, 0),
    'longest block ms': round(ours.longest, 0),
    ...(theirs && {
      'release: wait ms': round(theirs.wait, 0),
      'release: block ms': round(theirs.longest, 0),
      'share of its time': round(ours.wait / theirs.wait, 2),
    }),
  });
}
await browser.close();
console.table(rows);

console.log('A throw and a win in Chromium, under 4x CPU throttling');
console.table(await animationTasks());
