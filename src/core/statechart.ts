// What the statecharts have in common: the shape of their context, their timing, and the events of their host.
import {
  assign,
  fromPromise,
  type AnyTransitionConfig,
  type EventObject,
  type PromiseActorLogic,
  type StateValue,
} from 'xstate';
import type { CommonOptions } from './common-options.js';
import { atPace } from './pace.js';
import { isFace, type Stream, type Throw } from './dice.js';
import { throwFor, withCoach, type BaseGame, type GameState, type PlayedGame } from './game.js';
import { textOf } from './options.js';
import { inSlices, type Work } from './slices.js';

export type Solve = <Result>(work: Work<Result>, signal: AbortSignal, ahead?: boolean) => Promise<Result>;

/** What a store supplies to the computer's decisions. A machine that runs alone has none. */
export interface Host {
  /** Runs a solver only while the element is in the page, and shows its progress. */
  solve?: Solve;
  /** Resolves once no other tab is playing the computer's turn. */
  whenLeading?(): Promise<void>;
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

/** The events by which a store or a server sets a chart up. They are not promised to other users of a machine. */
export type HostEvent<Options, Game, Tally> =
  | { type: 'UPDATE'; options?: Options; host?: Host; game?: Game; tally?: Tally }
  | ({ type: 'LOAD' } & GameState<Game, Tally>);

/** Takes those events, in any phase. Scores change on transitions, never on entry, so `LOAD` can enter any of `phases`. */
export function hostTransitions(phases: string[]): Record<'UPDATE' | 'LOAD', AnyTransitionConfig[]> {
  return {
    UPDATE: [{ actions: assign(({ event: { type, ...fields } }) => fields) }],
    LOAD: phases.map((phase) => ({
      guard: ({ event }: { event: GameState }) => event.phase === phase,
      target: `.${phase}`,
      actions: assign(({ event: { game, tally } }) => ({ game, tally })),
    })),
  };
}

/** A symbol, so that no JSON from a device, and no other user of a machine, can choose the dice. */
const DICE = Symbol('dice');

type WithDice = EventObject & { [DICE]?: number[] | null };

/** `event`, bringing the dice that a server has drawn for it, or `null` while they are awaited. */
export const withDice = <Event extends EventObject>(event: Event, dice: WithDice[typeof DICE]): Event => ({
  ...event,
  [DICE]: dice,
});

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
  return { options, host: {}, game, tally, intent: null, stepped: false };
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

/** The game once a person has moved in it. That ends any throw that was being entered. */
export function played<Game extends BaseGame>({ game, options }: GameContext<CommonOptions, Game>): Game {
  const { entered, ...rest } = withCoach(game, options);
  return { ...rest, started: true } as Game;
}

/** The actor that makes one of the computer's decisions. */
export function decision<Context extends GameContext, Intent>(
  decide: (asking: { input: Context; signal: AbortSignal }) => Promise<Intent>,
): PromiseActorLogic<Intent, Context> {
  return fromPromise(async (asking) => {
    await asking.input.host.whenLeading?.();
    asking.signal.throwIfAborted();
    return decide(asking);
  });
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

/** The dice that `event` brings, or else the page's `rollDie`, or the game's own. It never throws: that would stop the actor. */
export function drawDice(
  { game, options: { rollDie } }: GameContext,
  event: WithDice,
  next: Throw,
): { dice: number[] | null; stream: Stream; errors: ErrorNotice[] } {
  const errors: ErrorNotice[] = [];
  if (event[DICE] !== undefined) return { dice: event[DICE], stream: game.stream, errors };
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
