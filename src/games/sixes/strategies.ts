import { fold, type Option } from '../../core/options.js';
import { DIFFICULTIES, type Difficulty } from '../../core/seats.js';
import type { Work } from '../../core/slices.js';
import { actionAt, clauseText, EXAMPLE, faultText, readClauses, type Clause, type ClauseFault } from './clauses.js';
import { RULE_SETS, type Rules, type Terms } from './rule-sets.js';
import { MAX_GOAL, type Choice, type Position } from './rules.js';
import { solveShared } from './solver-jobs.js';
import { MAX_SOLVED_GOAL, type Chances, type Solution } from './solver.js';

/** All that a strategy is told. It knows nothing of the dice to come. */
export interface Turn extends Position {
  /** How often the player has rolled in this turn. */
  rolls: number;
  goal: number;
}

/** A strategy that answers at once. Like any strategy, it is asked only when there is a running score. */
export type Policy = (turn: Turn) => Choice;
export type StrategyFunction = (turn: Turn) => Choice | PromiseLike<Choice>;
/** `easy`, `medium`, `hard`, `pass at 20`, `3 rolls`, clauses with conditions, or a function that chooses each move. */
export type StrategyOption = string | number | StrategyFunction;

/** What the text of a strategy means. */
export type NamedStrategy =
  | { kind: Difficulty; count?: never }
  | { kind: 'passAt' | 'rolls'; count: number }
  | { kind: 'clauses'; count?: never; clauses: Clause[] };

/** Rolls a few times at most, and only while its points are low. */
export function easy(rules: Rules): Policy {
  const { mostRolls, low } = RULE_SETS[rules].easy;
  return ({ running, rolls }) => (rolls < mostRolls && running <= low ? 'roll' : 'pass');
}

/** A rule of thumb. Its numbers are rounded from a search for the best exact win rate against perfect play at 50 and 100. */
export function medium(rules: Rules): Policy {
  const { reach, threat, enough, perOwn, perOpponent } = RULE_SETS[rules].medium;
  return ({ own, opponent, running, goal }) => {
    // From here, one more safe roll is likely to win outright.
    const withinReach = goal - own - running <= reach;
    // The opponent needs only one good turn, so banked points would probably come too late.
    const lastChance = goal - opponent <= threat;
    // With nothing banked, a roll stops paying at about `enough`. The nearer the goal, the more there is to lose, so
    // stop sooner; the nearer the opponent, the more there is to catch up, so stop later.
    const limit = enough - own / perOwn + opponent / perOpponent;
    return withinReach || lastChance || running < limit ? 'roll' : 'pass';
  };
}

export const betterChoice = ({ roll, pass }: Chances): Choice => (pass !== null && pass > roll ? 'pass' : 'roll');

export const perfect =
  (solution: Solution): Policy =>
  (turn) =>
    betterChoice(solution.evaluate(turn));

export const passAt =
  (limit: number): Policy =>
  ({ running }) =>
    running >= limit ? 'pass' : 'roll';

export const passAfterRolls =
  (limit: number): Policy =>
  ({ rolls }) =>
    rolls >= limit ? 'pass' : 'roll';

const byClauses =
  (clauses: Clause[]): Policy =>
  (turn) => {
    const { kind, count = Infinity } = actionAt(clauses, turn);
    return (kind === 'rolls' ? passAfterRolls : passAt)(count)(turn);
  };

export const isSolvable = ({ goal }: { goal: number }): boolean => goal <= MAX_SOLVED_GOAL;

/** Reads a strategy as people type it, or says what is wrong with it. */
export function readStrategy(text: string): NamedStrategy | ClauseFault {
  const words = fold(text)
    .replace(/^[\u2018-\u201f\u2033]|[\u2018-\u201f\u2033]$/g, '')
    .replace(/(?<=[a-z])[-_]|[-_](?=[a-z])|\s+/g, ' ')
    .trim();
  const level = DIFFICULTIES.find((name) => name === words);
  if (level) return { kind: level };
  const clauses = readClauses(words);
  if ('fault' in clauses) return clauses;
  const [{ action, when }] = clauses;
  return when || action.kind === 'roll' ? { kind: 'clauses', clauses } : action;
}

/** Gives `undefined` for text that names no strategy. */
export function parseStrategy(text: string): NamedStrategy | undefined {
  const read = readStrategy(text);
  return 'fault' in read ? undefined : read;
}

export function strategyText(strategy: NamedStrategy): string {
  if (strategy.kind === 'clauses') return strategy.clauses.map(clauseText).join('; ');
  return strategy.count === undefined ? strategy.kind : clauseText({ action: strategy });
}

/** A strategy as an attribute or property: a function stays as it is, and text gets its usual spelling. */
export const STRATEGY_OPTION: Option<StrategyOption | null> = {
  fallback: null,
  accepts: `easy, medium, hard, "pass at 20" or "3 rolls" (from 1 to ${MAX_GOAL}), clauses such as "${EXAMPLE}", or a function`,
  parse(text, given) {
    if (typeof given === 'function') return given as StrategyFunction;
    const named = parseStrategy(text);
    return text.trim() ? named && strategyText(named) : null;
  },
  explain(text) {
    const read = readStrategy(text);
    // Text with no sign of a clause may as well be a misspelt level.
    return 'fault' in read && /;|\b(when|if)\b/i.test(fold(text)) ? faultText(read) : undefined;
  },
};

/** Only `hard` has work to do first. Above the largest goal that is solved, it plays as `medium`. */
export function* policyFor(strategy: NamedStrategy, terms: Terms): Work<Policy> {
  const { kind, count } = strategy;
  if (kind === 'clauses') return byClauses(strategy.clauses);
  if (kind === 'passAt') return passAt(count);
  if (kind === 'rolls') return passAfterRolls(count);
  if (kind === 'easy') return easy(terms.rules);
  return kind === 'hard' && isSolvable(terms) ? perfect(yield* solveShared(terms)) : medium(terms.rules);
}
