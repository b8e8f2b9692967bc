import type { Work } from '../../../core/slices.js';
import { oddsOf, type Odds, type Terms } from '../rule-sets.js';
import type { Policy } from '../strategies.js';

/** A policy, and what it is known to ignore. Turns that differ only in that are worked out once. */
export interface Player {
  policy: Policy;
  ignoresRolls?: boolean;
  /** Where it gives the same plan for two of the opponent's scores, the policy plays those turns alike. */
  planAt?(own: number, opponent: number): unknown;
}

/** The chances of the ways in which one turn can end. */
interface TurnOdds {
  /** `passes[n]` is the chance of banking `leastPass + n` points. */
  leastPass: number;
  passes: number[];
  win: number;
  /** The mean number of rolls, each of which risks a six and a seven. */
  rolls: number;
}

/**
 * A player's `TurnOdds` from every pair of scores. Many pairs share one turn, which is kept once. They are read many
 * times over, so each field is one flat array. A turn's `passes` run from its `firstPass` up to the next turn's.
 */
export interface TurnTable {
  /** The scores that the player can ever have banked, highest first. "Pass at 20" has none from 1 to 19. */
  scores: number[];
  /** Which turn is played at `own * goal + opponent`. Sixteen bits do for goals up to 256. */
  turnAt: Uint16Array;
  leastPass: number[];
  firstPass: number[];
  passes: number[];
  win: number[];
  rolls: number[];
}

/** Follows the chance of each running score, roll by roll, until every way has ended. */
function oddsOfTurn(
  { policy, ignoresRolls }: Player,
  own: number,
  opponent: number,
  goal: number,
  { gains, leastGain }: Odds,
): TurnOdds {
  const needed = goal - own;
  const passes = new Array<number>(needed).fill(0);
  const odds = { win: 0, rolls: 0 };
  let reached = [1, ...passes.slice(1)];
  for (let rolls = 0; reached.some(Boolean); rolls++) {
    const next = new Array<number>(needed).fill(0);
    // Running scores only rise, so where the count of rolls does not matter, one walk up them is the whole turn.
    const onward = ignoresRolls ? reached : next;
    for (let running = 0; running < needed; running++) {
      const chance = reached[running];
      if (!chance) continue;
      if (running && policy({ own, opponent, running, rolls, goal }) === 'pass') {
        passes[running] += chance;
        continue;
      }
      odds.rolls += chance;
      for (let at = 0, raised = running + leastGain; at < gains.length; at++, raised++) {
        if (raised < needed) onward[raised] += chance * gains[at];
        else odds.win += chance * gains[at];
      }
    }
    reached = next;
  }
  const leastPass = Math.max(0, passes.findIndex(Boolean));
  return {
    leastPass,
    passes: passes.slice(leastPass, passes.findLastIndex(Boolean) + 1),
    win: odds.win,
    rolls: odds.rolls,
  };
}

/** The next of the opponent's scores at which the turn may go differently. */
function endOfPlan({ planAt }: Player, own: number, opponent: number, goal: number): number {
  const plan = planAt?.(own, opponent);
  let end = opponent + 1;
  while (planAt && end < goal && planAt(own, end) === plan) end++;
  return end;
}

export function* tabulate(player: Player, { rules, goal }: Terms): Work<TurnTable> {
  const odds = oddsOf(rules);
  const size = goal * goal;
  const reached = new Set([0]);
  const table: TurnTable = {
    scores: [],
    turnAt: new Uint16Array(size),
    leastPass: [],
    firstPass: [0],
    passes: [],
    win: [],
    rolls: [],
  };
  for (let own = 0; own < goal; own++) {
    for (let opponent = 0; opponent < goal;) {
      const at = own * goal + opponent;
      const { leastPass, passes, win, rolls } = oddsOfTurn(player, own, opponent, goal, odds);
      if (reached.has(own)) passes.forEach((chance, above) => chance && reached.add(own + leastPass + above));
      opponent = endOfPlan(player, own, opponent, goal);
      table.turnAt.fill(table.win.length, at, own * goal + opponent);
      table.leastPass.push(leastPass);
      table.passes.push(...passes);
      table.firstPass.push(table.passes.length);
      table.win.push(win);
      table.rolls.push(rolls);
      yield at / size;
    }
  }
  table.scores = [...reached].sort((a, b) => b - a);
  return table;
}
