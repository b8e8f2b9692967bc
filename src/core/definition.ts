import type { ActorLogic, ActorSystem, EventObject, Snapshot, StateValue } from 'xstate';
import type { DayResult } from '../features/daily/days.js';
import type { BaseGame, GameState } from './game.js';
import type { OptionTable } from './options.js';
import type { Reader } from './reader.js';
import type { Work } from './slices.js';
import type { GameContext, HostEvent, Notice, PhaseIn } from './statechart.js';

/** The types of one game, so that shared code needs a single type parameter. The first three come from its machine. */
export interface Kind {
  snapshot: Snapshot<unknown> & {
    value: StateValue;
    context: GameContext;
    hasTag(tag: string): boolean;
    can(event: EventObject): boolean;
  };
  event: EventObject;
  emitted: Notice;
  /** The public `game`. */
  summary: { names: readonly string[]; coached: boolean };
  /** What the coach draws on. */
  advice: unknown;
  review: unknown;
  /** The keys of its own messages. */
  words: string;
}

export type OptionsOf<K extends Kind> = K['snapshot']['context']['options'];
export type GameOf<K extends Kind> = K['snapshot']['context']['game'];
export type TallyOf<K extends Kind> = K['snapshot']['context']['tally'];
export type StateOf<K extends Kind> = GameState<GameOf<K>, TallyOf<K>, PhaseIn<K['snapshot']['value']> & string>;
export type OptionName<K extends Kind> = keyof OptionsOf<K> & string;
/** All that the shell may send: the game's own events, and those that every machine must take. */
export type EventOf<K extends Kind> =
  | K['event']
  | HostEvent<OptionsOf<K>, GameOf<K>, TallyOf<K>>
  | { type: 'ROLL' }
  | { type: 'STEP' }
  | { type: 'NEW_GAME' };

export interface TallyRules<Tally> {
  empty: Tally;
  clear(tally: Tally): Tally;
  /** Two copies of one tally, in either order. Each result counts once, and what either has cleared stays cleared. */
  merge(one: Tally, other: Tally): Tally;
  /** Adds the results of a tally from elsewhere, and leaves no count lower than it is on either side. */
  adopt(kept: Tally, other: Tally): Tally;
}

export interface SolverJob<Result> {
  /** Work under way goes on for as long as this stays the same. */
  key: unknown;
  /** Nobody waits for it yet, so its progress is not shown. */
  ahead?: boolean;
  start(): Work<Result>;
}

/** A choice that was not the best. */
export interface Mistake {
  /** The seat, counted from 0. */
  player: number;
  /** What it gave up: chance to win (0 to 1) in Sixes and Sevens, and expected points in Yahtzee. */
  cost: number;
}

/** How a game is set up and run. */
export interface Running<K extends Kind> {
  machine: ActorLogic<K['snapshot'], EventOf<K>, undefined, ActorSystem<never>, K['emitted']>;
  options: OptionTable<OptionsOf<K>>;
  /** The options that a game fixes when it opens. */
  fixed: OptionName<K>[];
  /** The options that players may override. */
  settings: OptionName<K>[];
  /** Further settings, each of which lies over an option in place of that option's own setting. */
  variants?: Partial<Record<OptionName<K>, OptionName<K>>>;
  /** Refuses options that are good apart but do not agree with each other, in favour of those in force `before`. */
  agree?(options: OptionsOf<K>, before: OptionsOf<K>): { options: OptionsOf<K>; complaint?: string };
  summarize(state: StateOf<K>): Omit<K['summary'], 'names'>;
}

/** How a game is written down, and read back. */
export interface Saving<K extends Kind> {
  tag: string;
  /** The settings that hold the names in `game`, which a saved game carries with it. */
  namesOf(game: GameOf<K>): OptionName<K>[];
  tally: TallyRules<TallyOf<K>>;
  /** The format version that `game` needs, if the usual one will not do. */
  versionOf?(game: GameOf<K>): number | undefined;
  writeGame(game: GameOf<K>): object;
  /** Moves that the record shares with a `known` game need not be checked again. */
  readGame(part: Reader, base: BaseGame, from: { version: number; known?: GameOf<K> }): GameOf<K>;
  readTally(part: Reader, version: number, game: GameOf<K>): TallyOf<K>;
  /** The phases in which `game` can be. */
  phasesOf(game: GameOf<K>): StateOf<K>['phase'][];
}

/** How a game is coached and reviewed. */
export interface Solving<K extends Kind> {
  /** The solving that the coach or the computer will want, and that `known` does not cover. */
  adviceJob(state: StateOf<K>, options: OptionsOf<K>, known: K['advice'] | null): SolverJob<K['advice']> | null;
  /** Judges a finished game. Gives null if it is too large to solve. */
  review(game: GameOf<K>, options: OptionsOf<K>): Work<K['review'] | null>;
  /** The review is cheap, so it need not wait for its panel to be opened. */
  reviewsAtOnce: boolean;
  /** The people's mistakes, in any order. */
  mistakesIn(review: K['review'], game: GameOf<K>): Mistake[];
}

/** How a game is played as a daily series. */
export interface Daily<K extends Kind> {
  /** The page's options that tell one series from another, beside its seed. */
  termsOf(page: OptionsOf<K>): (string | number)[];
  /** What is the same for everyone, whatever the `page` and the player have asked for in `options`. */
  dailyOptions(page: OptionsOf<K>, options: OptionsOf<K>): Partial<OptionsOf<K>>;
  resultOf(game: GameOf<K>): DayResult;
  /** What perfect play makes of a finished game's dice. Gives null if it is too large to solve. */
  playPerfectly(game: GameOf<K>, options: OptionsOf<K>): Work<DayResult | null>;
}

/** All that the shell needs to know of a game, apart from its look. */
export type Definition<K extends Kind> = Running<K> & Saving<K> & Solving<K> & Daily<K>;
