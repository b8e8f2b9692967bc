import { oddsOf, type Terms } from '../src/games/sixes/rule-sets.js';
import { TOLERANCE } from '../src/games/sixes/solver.js';

/** The yardstick: value iteration in place over every state, in ascending order. Returns the starter's chance. */
export function textbookValueIteration({ rules, goal }: Terms): number {
  const { sixChance, sevenChance, gains, leastGain, mostGain } = oddsOf(rules);
  const values = new Float64Array(goal ** 3);
  for (let change = 1; change > TOLERANCE;) {
    change = 0;
    for (let own = 0; own < goal; own++) {
      for (let opponent = 0; opponent < goal; opponent++) {
        const turn = (own * goal + opponent) * goal;
        const reply = opponent * goal * goal;
        for (let running = 0; own + running < goal; running++) {
          let roll = sixChance * (1 - values[reply + own * goal]) + sevenChance * (1 - values[reply]);
          for (let sum = leastGain; sum <= mostGain; sum++) {
            roll += gains[sum - leastGain] * (own + running + sum >= goal ? 1 : values[turn + running + sum]);
          }
          const best = running ? Math.max(roll, 1 - values[reply + (own + running) * goal]) : roll;
          change = Math.max(change, Math.abs(best - values[turn + running]));
          values[turn + running] = best;
        }
      }
    }
  }
  return values[0];
}
