// How the computer's seat comes to a move: by a strategy with a name, or by asking the page's own function.
import { textOf } from '../../core/options.js';
import { levelToMove } from '../../core/seats.js';
import { solved, type GameContext } from '../../core/statechart.js';
import { turnBefore, type Game } from './game.js';
import type { Options } from './options.js';
import { positionOf, type Choice } from './rules.js';
import { parseStrategy, policyFor, type StrategyFunction, type Turn } from './strategies.js';

type Asking = { input: GameContext<Options, Game>; signal: AbortSignal };

export const turnOf = ({ board, history, goal }: Game): Turn => ({
  ...positionOf(board),
  rolls: turnBefore(history).length,
  goal,
});

export async function chooseMove({ input: { game, options, host }, signal }: Asking): Promise<Choice> {
  const strategy = parseStrategy(String(options.strategy ?? levelToMove(game)))!;
  const policy = await solved(policyFor(strategy, game), host, signal);
  return policy(turnOf(game));
}

/** Rejects with the words that complete "The strategy ...". */
export async function askThePage({ input: { game, options }, signal }: Asking): Promise<Choice> {
  // The page's code runs once the transition is over and its events are sent, and only if it is still wanted then.
  await Promise.resolve();
  signal.throwIfAborted();
  const strategy = options.strategy as StrategyFunction;
  let answer: unknown;
  try {
    answer = await strategy(turnOf(game));
  } catch (cause) {
    throw new Error(`threw ${textOf(cause)}`, { cause });
  }
  if (answer === 'roll' || answer === 'pass') return answer;
  throw new Error(`gave ${textOf(answer)}, not "roll" or "pass"`);
}
