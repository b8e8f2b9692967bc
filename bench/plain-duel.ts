import { oddsOf, type Terms } from '../src/games/sixes/rule-sets.js';
import { play, positionOf, type Board, type Pair, type Seat } from '../src/games/sixes/rules.js';
import type { Policy } from '../src/games/sixes/strategies.js';

const [LOST, WON] = [0, 1];

/**
 * The yardstick for `compare`: every state that a game can reach, iterated in place until nothing changes by 1e-11.
 * It knows only the rule book. Rolls in a turn are counted up to `mostRolls`, which must be all that the policies
 * tell apart. Gives the first policy's chance when it starts, and when it follows.
 */
export function plainDuel(policies: Pair<Policy>, terms: Terms, mostRolls = 0): Pair {
  const { rules, goal } = terms;
  const places = new Map<number, number>();
  const states: [Board, number][] = [];
  function placeOf({ scores, running, active }: Board, rolls: number): number {
    const key = (((rolls * goal + scores[0]) * goal + scores[1]) * goal + running) * 2 + active;
    if (!places.has(key)) places.set(key, WON + states.push([{ scores, running, active }, rolls]));
    return places.get(key)!;
  }
  const openings = ([0, 1] as Seat[]).map((active) => placeOf({ scores: [0, 0], running: 0, active }, 0));

  // The states that each leads to, with their chances, one state after another.
  const [ends, targets, chances]: number[][] = [[], [], []];
  for (const [board, rolls] of states) {
    const { own, opponent, running } = positionOf(board);
    const passes = running && policies[board.active]({ own, opponent, running, rolls, goal }) === 'pass';
    const moves = passes ? ['pass' as const] : oddsOf(rules).rolls;
    const onward = new Map<number, number>();
    for (const move of moves) {
      const { result, after } = play(board, move, terms);
      const counted = result === 'rolled' ? Math.min(mostRolls, rolls + 1) : 0;
      const place = result === 'won' ? [WON, LOST][board.active] : placeOf(after, counted);
      onward.set(place, (onward.get(place) ?? 0) + 1 / moves.length);
    }
    chances.push(...onward.values());
    ends.push(targets.push(...onward.keys()));
  }

  const values = new Float64Array(states.length + 2);
  values[WON] = 1;
  for (let change = 1; change > 1e-11;) {
    change = 0;
    for (let state = 0, link = 0; state < states.length; state++) {
      let value = 0;
      for (; link < ends[state]; link++) value += chances[link] * values[targets[link]];
      change = Math.max(change, Math.abs(value - values[state + 2]));
      values[state + 2] = value;
    }
  }
  return [values[openings[0]], values[openings[1]]];
}
