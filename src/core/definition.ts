import type { ActorLogic, ActorSystem, EventObject, Snapshot, StateValue } from 'xstate';
import type { BaseGame, GameState } from './game.js';
import type { OptionTable } from './options.js';
import type { Reader } from './reader.js';
import type { Entry, Roll } from './real-dice.js';
import type { Work } from './slices.js';
import type { GameContext, HostEvent, Notice, PhaseIn } from './statechart.js';

/** The types of one game, so that shared code needs a single type parameter. The first three come from its machine. */
export interface GameTypes {
  snapshot: Snapshot<unknown> & {
    value: StateValue;
    context: GameContext;
    hasTag(tag: string): boolean;
    can(event: EventObject): boolean;
  };
  event: EventObject;
  emitted: Notice;
  /** The public `game`. */
  summary: { names: readonly string[]; coached?: boolean };
  /** What the coach draws on. */
  advice: unknown;
  review: unknown;
  /** The keys of its own messages. */
  words: string;
}

export type OptionsOf<T extends GameTypes> = T['snapshot']['context']['options'];
export type GameOf<T extends GameTypes> = T['snapshot']['context']['game'];
export type TallyOf<T extends GameTypes> = T['snapshot']['context']['tally'];
export type StateOf<T extends GameTypes> = GameState<
  GameOf<T>,
  TallyOf<T>,
  PhaseIn<T['snapshot']['value']> & string
>;
export type OptionName<T extends GameTypes> = keyof OptionsOf<T> & string;
/** All that the shell may send: the game's own events, and those that every machine must take. */
export type EventOf<T extends GameTypes> =
  | T['event']
  | HostEvent<OptionsOf<T>, GameOf<T>, TallyOf<T>>
  | Roll
  | Entry
  | { type: 'UNDO' }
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
export interface Running<T extends GameTypes> {
  machine: ActorLogic<T['snapshot'], EventOf<T>, undefined, ActorSystem<never>, T['emitted']>;
  options: OptionTable<OptionsOf<T>>;
  /** The options that a game fixes when it opens. */
  fixed: OptionName<T>[];
  /** The options that players may override. */
  settings: OptionName<T>[];
  /** Further settings, each of which lies over an option in place of that option's own setting. */
  variants?: Partial<Record<OptionName<T>, OptionName<T>>>;
  /** Refuses options that are good apart but do not agree with each other, in favour of those in force `before`. */
  validate?(options: OptionsOf<T>, before: OptionsOf<T>): { options: OptionsOf<T>; warning?: string };
  /** An unplayed game with other options. It keeps its id. */
  setUpAgain(options: OptionsOf<T>, game: GameOf<T>): GameOf<T>;
  summarize(state: StateOf<T>): Omit<T['summary'], 'names'>;
}

/** How a game is written down, and read back. */
export interface Saving<T extends GameTypes> {
  tag: string;
  /** The settings that hold the names in `game`, which a saved game carries with it. */
  namesOf(game: GameOf<T>): OptionName<T>[];
  tally: TallyRules<TallyOf<T>>;
  writeGame(game: GameOf<T>): object;
  /** Moves that the record shares with a `known` game need not be checked again. */
  readGame(part: Reader, base: BaseGame, from: { version: number; known?: GameOf<T> }): GameOf<T>;
  readTally(part: Reader, version: number, game: GameOf<T>): TallyOf<T>;
  /** The phases in which `game` can be. */
  phasesOf(game: GameOf<T>): StateOf<T>['phase'][];
}

/** How a game is coached and reviewed. */
export interface Solving<T extends GameTypes> {
  /** The solving that the coach, the computer or a coming review will want, and that `known` does not cover. */
  adviceJob(
    state: StateOf<T>,
    options: OptionsOf<T>,
    known: T['advice'] | null,
    willReview: boolean,
  ): SolverJob<T['advice']> | null;
  /** Judges a finished game. Gives null if it is too large to solve. */
  review(game: GameOf<T>, options: OptionsOf<T>): Work<T['review'] | null>;
  /** The review is cheap, so it need not wait for its panel to be opened. */
  reviewsAtOnce: boolean;
}

/** What a game is played by. Each has the game's own default, and not every game has a goal. */
export interface Terms {
  rules?: string;
  goal?: number;
}

/** What other programs must know to seat people at a game, each at a device of their own. None of it is a rule of play. */
export interface Multiplayer<Options, Game, Event> {
  /** The game's name in an address, as in `?game=yahtzee`. */
  slug: string;
  mostSeats: number;
  /** These make it a game between that many people, whatever a page has asked for. */
  optionsFor(seats: number): Partial<Options>;
  /** The name that `options` give to the first person. */
  nameIn(options: Options): string | null;
  /** How many dice the next roll throws. */
  diceToThrow(game: Game): number;
  /** What `medium` would press next, in the place of the player to move. */
  mediumPresses(game: Game): Event[];
}

/** All that a store needs to know of a game. */
export interface StoreDefinition<T extends GameTypes> extends Running<T>, Saving<T>, Solving<T> {}

/** A game that is played in turns. The daily game, the trainer and the server need this much of it. */
export interface Definition<T extends GameTypes> extends StoreDefinition<T> {
  /** Solves every position that a game on these terms can reach. Gives null if they are too many. */
  solveAll(game: GameOf<T>, options: OptionsOf<T>): Work<T['advice'] | null>;
  /** The people's mistakes, in any order. */
  mistakesIn(review: T['review'], game: GameOf<T>): Mistake[];
  termsOf(from: OptionsOf<T> | GameOf<T>): Terms;
  /** By seat. */
  scoresOf(game: GameOf<T>): number[];
  multiplayer: Multiplayer<OptionsOf<T>, GameOf<T>, T['event']>;
}
