import type { Pair } from '../../games/sixes/rules.js';

/** The chance left out at each end, so that the range holds at least 19 runs in 20. */
const TAIL = 0.025;
const NEGLIGIBLE = 1e-12;

/** The fewest and the most wins that luck alone explains. The exact binomial range suits a single game too. */
export function luckRange(games: number, chance: number): Pair {
  // Each count's weight is relative to the likeliest count's, so that nothing underflows.
  const likeliest = Math.min(games, Math.floor((games + 1) * chance));
  const odds = chance / (1 - chance);
  const [below, above]: number[][] = [[], []];
  for (let wins = likeliest, weight = 1; wins > 0 && weight > NEGLIGIBLE; wins--) {
    below.push((weight *= wins / (games - wins + 1) / odds));
  }
  for (let wins = likeliest, weight = 1; wins < games && weight > NEGLIGIBLE; wins++) {
    above.push((weight *= ((games - wins) / (wins + 1)) * odds));
  }
  const spare = TAIL * [...below, ...above].reduce((sum, weight) => sum + weight, 1);
  function reach(side: number[]): number {
    let dropped = 0;
    return side.findLastIndex((weight) => (dropped += weight) > spare) + 1;
  }
  return [likeliest - reach(below), likeliest + reach(above)];
}
