import type { Work } from '../../../core/slices.js';
import { oddsOf, type Odds, type Terms } from '../rule-sets.js';
import { perSeat, type Pair } from '../rules.js';
import { solveLinear } from './linear.js';
import { exactPlayer, type Contender } from './players.js';
import { eachInTurn, stage } from './progress.js';
import { tabulate, type TurnTable } from './turns.js';

/** The first strategy's chance to win. */
export interface Comparison {
  starting: number;
  following: number;
  /** With a random starter. */
  overall: number;
}

/** A number for each seat's turn from every pair of scores, at `own * goal + opponent`. */
type ByScores = Pair<Float64Array>;
/** A number for each of the turns in each seat's table. */
type ByTurn = Pair<number[]>;

const nothingFor = ({ win }: TurnTable): number[] => win.map(() => 0);

/** What `turn` gains by passing. `replies[unchanged]` is the worth of the reply if it banked nothing. */
function afterPassing(table: TurnTable, turn: number, replies: Float64Array, unchanged: number): number {
  const { passes } = table;
  let reply = unchanged + table.leastPass[turn];
  let sum = 0;
  for (let pass = table.firstPass[turn], end = table.firstPass[turn + 1]; pass < end; pass++) {
    sum += passes[pass] * replies[reply++];
  }
  return sum;
}

/** Fills in `worth`, for the scores that can occur, from the highest down. `afterSeven` is by the seat to move, and then its score. */
function sweep(
  tables: Pair<TurnTable>,
  goal: number,
  { sixChance, sevenChance }: Odds,
  rewards: ByTurn,
  afterSeven: Float64Array,
  worth: ByScores,
): void {
  const [tableOne, tableTwo] = tables;
  for (const one of tableOne.scores) {
    for (const two of tableTwo.scores) {
      const atOne = one * goal + two;
      const atTwo = two * goal + one;
      const turnOne = tableOne.turnAt[atOne];
      const turnTwo = tableTwo.turnAt[atTwo];
      let gainOne = rewards[0][turnOne] + afterPassing(tableOne, turnOne, worth[1], atTwo);
      let gainTwo = rewards[1][turnTwo] + afterPassing(tableTwo, turnTwo, worth[0], atOne);
      // With nothing banked, a seven takes no more than a six, and is counted as one.
      if (one) gainOne += tableOne.rolls[turnOne] * sevenChance * afterSeven[goal + two];
      if (two) gainTwo += tableTwo.rolls[turnTwo] * sevenChance * afterSeven[one];
      const sixOne = tableOne.rolls[turnOne] * (sixChance + (one ? 0 : sevenChance));
      const sixTwo = tableTwo.rolls[turnTwo] * (sixChance + (two ? 0 : sevenChance));
      // A six hands the same scores to the other seat, so these two turns are solved together.
      worth[0][atOne] = (gainOne + sixOne * gainTwo) / (1 - sixOne * sixTwo);
      worth[1][atTwo] = gainTwo + sixTwo * worth[0][atOne];
    }
  }
}

/**
 * The mean sum of `rewards` over a game's turns, when each seat starts.
 *
 * Only a seven lowers a score. So given the worth of the turns after a seven (a seat to move, with any score against
 * 0), one sweep down the scores gives the worth of all. Those turns must then come out as they went in, which is
 * `2 * goal` linear equations. Repeating the sweep would solve them too, but slowly where sevens are many.
 */
export function* expectation(tables: Pair<TurnTable>, { rules, goal }: Terms, rewards: ByTurn): Work<Pair> {
  const odds = oddsOf(rules);
  const worth = perSeat(() => new Float64Array(goal * goal));
  const noRewards = perSeat((seat) => nothingFor(tables[seat]));
  function swept(given: ByTurn, afterSeven: Float64Array): Float64Array {
    sweep(tables, goal, odds, given, afterSeven, worth);
    return afterSeven.map((_, at) => worth[at < goal ? 0 : 1][(at % goal) * goal]);
  }

  const beforeAnySeven = swept(rewards, new Float64Array(2 * goal));
  yield 0;
  const afterSeven = yield* solveLinear(
    (guess) => swept(noRewards, guess).map((carried, at) => guess[at] - carried),
    beforeAnySeven,
  );
  return [afterSeven[0], afterSeven[goal]];
}

export function* turnsOf(contender: Contender, terms: Terms): Work<TurnTable> {
  const player = yield* stage(0, 0.2, exactPlayer(contender, terms));
  return yield* stage(0.2, 1, tabulate(player, terms));
}

export function* compareTurns(tables: Pair<TurnTable>, terms: Terms): Work<Comparison> {
  const chances = yield* expectation(tables, terms, [tables[0].win, nothingFor(tables[1])]);
  // Rounding can carry a near certainty just past 0 or 1.
  const [starting, following] = chances.map((chance) => Math.max(0, Math.min(1, chance)));
  return { starting, following, overall: (starting + following) / 2 };
}

export function* compareContenders([one, two]: Pair<Contender>, terms: Terms): Work<Comparison> {
  const first = yield* stage(0, 0.4, turnsOf(one, terms));
  const second = yield* stage(0.4, 0.8, turnsOf(two, terms));
  return yield* stage(0.8, 1, compareTurns([first, second], terms));
}

/** The chance that each pass-at-N beats `opponent`, with a random starter. N runs from 1 to the goal. */
export function* compareEveryLimit(opponent: Contender, terms: Terms): Work<number[]> {
  const { goal } = terms;
  const theirs = yield* stage(0, 0.1, turnsOf(opponent, terms));
  function* chanceAt(count: number): Work<number> {
    const ours = yield* stage(0, 0.2, turnsOf({ kind: 'passAt', count }, terms));
    return (yield* stage(0.2, 1, compareTurns([ours, theirs], terms))).overall;
  }
  const limits = Array.from({ length: goal }, (_, at) => at + 1);
  return yield* stage(0.1, 1, eachInTurn(limits, chanceAt));
}
