// Times `compare` and `simulate` beside a plain iteration over all states, and `league` beside separate calls of
// `compare`. Speeds are ratios within this one run.
// Run it bundled: tsx names each closure as it is made, which slows the rule book tenfold.
// npx esbuild bench/duels.ts --bundle --format=esm | node --input-type=module
import { compare, league, simulate } from '../src/games/sixes/engine.js';
import { parseStrategy, policyFor, type Policy } from '../src/games/sixes/strategies.js';
import { finish } from './finish.js';
import { plainDuel } from './plain-duel.js';

const GOAL = 50;
const TERMS = { rules: 'sixes-sevens', goal: GOAL } as const;
const GAMES = 100_000;
const policyOf = (text: string): Policy => finish(policyFor(parseStrategy(text)!, TERMS));

/** The result of `act`, and its median milliseconds over three runs. */
async function timed<Result>(act: () => Result | Promise<Result>): Promise<[Result, number]> {
  const runs: [Result, number][] = [];
  while (runs.length < 3) {
    const start = performance.now();
    runs.push([await act(), performance.now() - start]);
  }
  return runs.sort((a, b) => a[1] - b[1])[1];
}

const rows: Record<string, object> = {};
for (const [one, two] of [
  ['pass at 20', 'pass at 10'],
  ['pass at 20', 'hard'],
]) {
  const [[starting], plainMs] = await timed(() => plainDuel([policyOf(one), policyOf(two)], TERMS));
  const [exact, exactMs] = await timed(() => compare(one, two, TERMS));
  const [{ wins }, gamesMs] = await timed(() => simulate(one, two, { ...TERMS, games: GAMES, seed: 'bench' }));
  rows[`${one} against ${two}`] = {
    'plain ms': Math.round(plainMs),
    'compare ms': Math.round(exactMs),
    'times as fast': Math.round(plainMs / exactMs),
    'they differ by': Number(Math.abs(exact.starting - starting).toPrecision(1)),
    'simulate ms': Math.round(gamesMs),
    "share of plain's time": Number((gamesMs / plainMs).toFixed(2)),
    exact: Number(exact.overall.toFixed(4)),
    simulated: wins[0] / GAMES,
  };
}
console.log(`Duels at goal ${GOAL}: the exact chance, and ${GAMES.toLocaleString('en')} games`);
console.table(rows);

const ENTRANTS = 30;
const FIELDS: Record<string, (at: number) => string> = {
  'pass at 6 to 35': (at) => `pass at ${6 + at}`,
  'a mixed class': (at) =>
    ['easy', 'medium', '2 rolls', '3 rolls', '4 rolls'][at] ??
    [
      `pass at ${at}`,
      `pass at ${at + 4} when behind; pass at ${at}`,
      `roll when opponent ${at + 14}; pass at 18 when behind; pass at 14`,
    ][at % 3],
};

async function compareEachPair(strategies: string[]): Promise<number[]> {
  const chances: number[] = [];
  for (const [at, one] of strategies.entries()) {
    for (const two of strategies.slice(at + 1)) chances.push((await compare(one, two, TERMS)).overall);
  }
  return chances;
}

const leagues: Record<string, object> = {};
for (const [field, strategyAt] of Object.entries(FIELDS)) {
  const strategies = Array.from({ length: ENTRANTS }, (_, at) => strategyAt(at));
  const entrants = strategies.map((strategy) => ({ name: strategy, strategy }));
  const [separate, separateMs] = await timed(() => compareEachPair(strategies));
  const [{ chances }, leagueMs] = await timed(() => league(entrants, TERMS));
  const together = chances.flatMap((row, at) => row.slice(at + 1));
  leagues[field] = {
    [`${separate.length} compares, ms`]: Math.round(separateMs),
    'league ms': Math.round(leagueMs),
    'share of their time': Number((leagueMs / separateMs).toFixed(2)),
    'they differ by': Math.max(...together.map((chance, at) => Math.abs(chance - separate[at]))),
  };
}
console.log(`Leagues of ${ENTRANTS} different entrants at goal ${GOAL}`);
console.table(leagues);
