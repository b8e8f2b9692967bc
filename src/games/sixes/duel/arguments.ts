// The engine's checks on what a caller gives it. Each error names what is accepted.
import { isFace } from '../../../core/dice.js';
import { readOption, textOf } from '../../../core/options.js';
import { RULE_SETS, RULES_OPTION, type Rules, type Terms } from '../rule-sets.js';
import { canPass, isInPlay, positionOf, type Board, type Move } from '../rules.js';

/** A value as an error message shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`;
  return typeof value === 'string' ? `"${value}"` : textOf(value);
}

export function checkWhole(name: string, value: number, max: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= max) return;
  throw new RangeError(`${name} must be a whole number from 1 to ${max}; got ${shown(value)}`);
}

export function readTerms(goal: number, maxGoal: number, given: unknown): Terms {
  checkWhole('The goal', goal, maxGoal);
  const rules = readOption(RULES_OPTION, given);
  if (!rules) throw new RangeError(`The rules must be one of ${RULES_OPTION.accepts}; got ${shown(given)}`);
  return { rules, goal };
}

export function checkOptions(options: unknown, example = '{ goal: 50 }'): void {
  if (typeof options === 'object' && options) return;
  throw new TypeError(`The options must be an object, such as ${example}; got ${shown(options)}`);
}

const isScore = (value: number): boolean => Number.isInteger(value) && value >= 0;
type Test = (item: number) => boolean;
const isPairOf = (value: unknown, first: Test, second = first): boolean =>
  Array.isArray(value) && value.length === 2 && first(value[0]) && second(value[1]);

export function checkBoard(board: Board, goal: number): void {
  const { scores, running, active } = board ?? {};
  const isBoard = isPairOf(scores, isScore) && isScore(running) && (active === 0 || active === 1);
  if (isBoard && isInPlay(positionOf(board), goal)) return;
  throw new RangeError(
    'The board must be { scores: [one, two], running, active: 0 or 1 }, where both scores, running, and the ' +
      `active score plus running are whole numbers from 0 to ${goal - 1}; ` +
      `got scores ${shown(scores)}, running ${shown(running)}, active ${shown(active)}`,
  );
}

export function checkMove(move: Move, board: Board, rules: Rules): void {
  const oneDie = RULE_SETS[rules].dice === 1;
  if (move === 'pass' ? canPass(board) : isPairOf(move, isFace, oneDie ? (none) => none === 0 : isFace)) return;
  const dice = oneDie ? 'one die from 1 to 6 and a 0, such as [3, 0]' : 'two dice from 1 to 6, such as [3, 4]';
  throw new RangeError(
    `The move must be ${dice}, or "pass" with a running score above 0; ` +
      `got ${shown(move)} with a running score of ${board.running}`,
  );
}

export function checkSeed(seed: unknown): void {
  if (typeof seed === 'string' || Number.isFinite(seed)) return;
  throw new TypeError(`The seed must be text or a number; got ${shown(seed)}`);
}
