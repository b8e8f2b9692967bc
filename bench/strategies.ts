// Prints exact win rates against perfect play, and how the goal affects the starter and the length of a game.
import { compareEveryLimit } from '../src/games/sixes/duel/exact.js';
import { compare } from '../src/games/sixes/engine.js';
import { RULES, type Terms } from '../src/games/sixes/rule-sets.js';
import { finish } from './finish.js';
import { meanRolls } from './matchup.js';

const percent = (chance: number): string => `${(100 * chance).toFixed(2)}%`;

async function winRates(terms: Terms): Promise<Record<string, string>> {
  const rate = async (strategy: string): Promise<number> => (await compare(strategy, 'hard', terms)).overall;
  const limits = finish(compareEveryLimit({ kind: 'hard' }, terms));
  const [medium, top] = [await rate('medium'), Math.max(...limits)];
  if (medium <= top) {
    console.error('medium does not do better than every pass-at-N.', terms);
    process.exitCode = 1;
  }
  return {
    medium: percent(medium),
    'best pass-at-N': `${percent(top)} (${limits.indexOf(top) + 1})`,
    ...Object.fromEntries([10, 20, 25].map((limit) => [`pass at ${limit}`, percent(limits[limit - 1])])),
    easy: percent(await rate('easy')),
    'roll once': percent(await rate('1 roll')),
    'never pass': percent(limits.at(-1)!),
  };
}

console.log('Win rates against perfect play, with a random starter');
const rates: Record<string, object> = {};
for (const rules of RULES) {
  for (const goal of [50, 100]) rates[`${rules} to ${goal}`] = await winRates({ rules, goal });
}
console.table(rates);

console.log('Perfect play on both sides');
const matches = [];
for (const rules of RULES) {
  for (const goal of [10, 20, 30, 50, 100, 150, 200]) {
    matches.push({
      rules,
      goal,
      'starter wins': percent((await compare('hard', 'hard', { rules, goal })).starting),
      'mean rolls': Number(meanRolls('hard', { rules, goal }).toFixed(1)),
    });
  }
}
console.table(matches);
