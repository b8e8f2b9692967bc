import { textOf } from '../../../core/options.js';
import type { Work } from '../../../core/slices.js';
import { actionAt } from '../clauses.js';
import type { Terms } from '../rule-sets.js';
import type { Choice } from '../rules.js';
import {
  isSolvable,
  parseStrategy,
  policyFor,
  STRATEGY_OPTION,
  type NamedStrategy,
  type Policy,
  type StrategyFunction,
  type Turn,
} from '../strategies.js';
import { shown } from './arguments.js';
import type { Player } from './turns.js';

/** One side of a duel. */
export type Contender = NamedStrategy | StrategyFunction;

export function readContender(given: unknown): Contender {
  if (typeof given === 'function') return given as StrategyFunction;
  const named = (typeof given === 'string' || typeof given === 'number') && parseStrategy(String(given));
  if (named) return named;
  const message = `A strategy must be ${STRATEGY_OPTION.accepts}; got ${shown(given)}`;
  throw new RangeError([message, STRATEGY_OPTION.explain!(textOf(given))].filter(Boolean).join('. '));
}

function ask(strategy: StrategyFunction, turn: Turn): Choice {
  const answer = strategy({ ...turn });
  if (answer === 'roll' || answer === 'pass') return answer;
  throw new TypeError(
    `A strategy function must be synchronous here, and give "roll" or "pass"; ` +
      `got ${shown(answer)} for ${JSON.stringify(turn)}`,
  );
}

export class RandomStrategyError extends TypeError {}

/** Asks twice, since a random function would give a wrong answer that looked exact. */
function askTwice(strategy: StrategyFunction, turn: Turn): Choice {
  const answer = ask(strategy, turn);
  if (answer === ask(strategy, turn)) return answer;
  throw new RandomStrategyError(
    `An exact chance needs a strategy function that is not random; got both "roll" and "pass" for ` +
      `${JSON.stringify(turn)}. Simulate games instead.`,
  );
}

/** Perfect play works a whole turn out for each answer, and many games ask the same questions. */
function remembering(policy: Policy, goal: number): Policy {
  const [UNASKED, ROLL, PASS] = [0, 1, 2];
  const answers = new Uint8Array(goal ** 3);
  return (turn) => {
    const at = (turn.own * goal + turn.opponent) * goal + turn.running;
    if (answers[at] === UNASKED) answers[at] = policy(turn) === 'pass' ? PASS : ROLL;
    return answers[at] === PASS ? 'pass' : 'roll';
  };
}

/** A contender, ready for an exact comparison. */
export function* exactPlayer(contender: Contender, terms: Terms): Work<Player> {
  if (typeof contender === 'function') return { policy: (turn) => askTwice(contender, turn) };
  const policy = yield* policyFor(contender, terms);
  if (contender.kind === 'medium' || contender.kind === 'hard') return { policy, ignoresRolls: true };
  if (contender.kind !== 'clauses') return { policy, planAt: () => contender };
  return { policy, planAt: (own, opponent) => actionAt(contender.clauses, { own, opponent }) };
}

/** A contender, ready to play many games. */
export function* simulatedPlayer(contender: Contender, terms: Terms): Work<Policy> {
  if (typeof contender === 'function') return (turn) => ask(contender, turn);
  const policy = yield* policyFor(contender, terms);
  return contender.kind === 'hard' && isSolvable(terms) ? remembering(policy, terms.goal) : policy;
}
