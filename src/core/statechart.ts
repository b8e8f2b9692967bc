// What the statecharts have in common: the shape of their context, their timing, and the events of their host.
import type { StateValue } from 'xstate';
import type { CommonOptions, Pace } from './common-options.js';
import { isFace, type Stream, type Throw } from './dice.js';
import { throwFor, withCoach, type BaseGame, type GameState, type PlayedGame } from './game.js';
import { textOf } from './options.js';
import { inSlices, type Work } from './slices.js';

export type Solve = <Result>(work: Work<Result>, signal: AbortSignal, ahead?: boolean) => Promise<Result>;

/** What a store supplies, beside the options. */
export interface Host {
  /** Another element shows the same game, and plays the computer's turn. */
  following: boolean;
  /** Runs a solver only while the element is in the page, and shows its progress. */
  solve?: Solve;
}

export interface GameContext<Options = CommonOptions, Game = PlayedGame, Tally = unknown, Intent = unknown> {
  /** Those that a game fixes when it opens may have changed since: they wait here for the next game. */
  options: Options;
  host: Host;
  game: Game;
  tally: Tally;
  /** The move that the computer has decided on. Guards and the view read it; neither works it out again. */
  intent: Intent | null;
  /** STEP came before the decision did. */
  stepped: boolean;
}

/** The events that a store sends on the page's behalf. They are not promised to other users of a machine. */
export type HostEvent<Options, Game, Tally> =
  | { type: 'CONFIGURE'; options: Options; host: Host }
  | { type: 'SET_UP' }
  | { type: 'TALLY'; tally: Tally }
  | ({ type: 'LOAD'; followed?: boolean } & GameState<Game, Tally>);

export type ErrorCode = 'attribute' | 'dice' | 'record' | 'storage';

export interface ErrorNotice {
  type: 'game-error';
  code: ErrorCode;
  message: string;
}

/** What a statechart emits. It is narrated, and if its name starts with `game-` it is a DOM event too. */
export type Notice = { type: string } | ErrorNotice;

export function openingContext<Options, Game, Tally>(
  options: Options,
  game: Game,
  tally: Tally,
): GameContext<Options, Game, Tally, never> {
  return { options, host: { following: false }, game, tally, intent: null, stepped: false };
}

/** The phases are a statechart's top-level states. */
export type PhaseIn<Value> = Value extends string ? Value : keyof Value & string;

export function stateOf<Value extends StateValue, Game, Tally>(snapshot: {
  value: Value;
  context: { game: Game; tally: Tally };
}): GameState<Game, Tally, PhaseIn<Value>> {
  const { value, context } = snapshot;
  const phase = (typeof value === 'string' ? value : Object.keys(value)[0]) as PhaseIn<Value>;
  return { phase, game: context.game, tally: context.tally };
}

type InChart = { context: GameContext };

const TIME_SCALES: Record<Pace, number> = { normal: 1, slow: 1.7, fast: 0.4, instant: 0, step: 1 };

/** `ms` is the time at the normal pace. */
export const atPace = (ms: number, pace: Pace): number => ms * TIME_SCALES[pace];

/** A named delay: `ms` at the normal pace. */
export const paced =
  (ms: number) =>
  ({ context }: InChart): number =>
    atPace(ms, context.options.pace);

/** Words stay hidden while dice that have landed come to rest. That takes as long at any pace. */
const SETTLING_MS = 600;

/** How long the computer's move stands announced. One that has been stepped already waits only for the clock to run. */
export function announcement({ context: { stepped, options } }: InChart, ms: number, afterDice: boolean): number {
  if (stepped || options.pace === 'instant') return 0;
  return atPace(ms, options.pace) + (afterDice ? SETTLING_MS : 0);
}

export const waitsForStep = ({ context }: InChart): boolean => context.options.pace === 'step' && !context.stepped;

export const playsHere = ({ context }: InChart): boolean => !context.host.following;

/** The game once a person has moved in it. */
export function played<Game extends BaseGame>({ game, options }: GameContext<CommonOptions, Game>): Game {
  return { ...withCoach(game, options), started: true };
}

/** The context's change when new options arrive. Switching the coach marks a game that is not yet `over`. */
export function configured<Options extends CommonOptions, Game extends BaseGame>(
  context: GameContext<Options, Game>,
  { options, host }: { options: Options; host: Host },
  over: boolean,
): { options: Options; host: Host; game: Game } {
  const switched = !over && options.coach !== context.options.coach;
  return { options, host, game: switched ? withCoach(context.game, options) : context.game };
}

/** The context's change when a saved game arrives. One that is `followed` from another element is taken as it is. */
export function loaded<Game extends BaseGame, Tally>(
  { options }: GameContext,
  { phase, game, tally, followed }: GameState<Game, Tally> & { followed?: boolean },
): { game: Game; tally: Tally } {
  return { tally, game: followed || phase === 'won' ? game : withCoach(game, options) };
}

/** Waits for a solver, unless its answer is there already. */
export async function solved<Result>(work: Work<Result>, host: Host, signal: AbortSignal): Promise<Result> {
  const first = work.next();
  if (first.done) return first.value;
  return host.solve ? host.solve(work, signal) : inSlices(work, { signal });
}

/** The page is not at fault and can do nothing about it, so this is no `game-error`. */
export function warnOfSolver(error: unknown, consequence: string): void {
  console.warn(`A dice game's solver failed with ${textOf(error)}. ${consequence}`);
}

/** Throws dice, from the page's `rollDie` if there is one. That must not throw: it would stop the actor for good. */
export function drawDice(
  { game, options: { rollDie } }: GameContext,
  next: Throw,
): { dice: number[]; stream: Stream; errors: ErrorNotice[] } {
  const errors: ErrorNotice[] = [];
  function suppliedFace(): number | null {
    let fault: string;
    try {
      const face = (rollDie as () => unknown)();
      if (isFace(face)) return face;
      fault = `gave ${textOf(face)}, not a whole number from 1 to 6`;
    } catch (error) {
      fault = `threw ${textOf(error)}`;
    }
    errors.push({ type: 'game-error', code: 'dice', message: `rollDie ${fault}. A fair die stood in.` });
    return null;
  }
  const [dice, stream] = throwFor(game, next, rollDie === null ? undefined : suppliedFace);
  return { dice, stream, errors };
}
