import type { Progress, Streaks } from '../../features/daily/days.js';
import type { EventOf, GameTypes, OptionsOf, StateOf } from '../definition.js';
import type { OnlineSummary } from '../game.js';
import type { ErrorCode } from '../statechart.js';
import type { Chosen } from './settings.js';

/** All that a home keeps. */
export type Kept<T extends GameTypes> = StateOf<T> & { settings: Chosen };

/** What a store should take from its home. */
export interface News<T extends GameTypes> extends Pick<Kept<T>, 'tally' | 'settings'> {
  /** Absent if the store's own game stands, and `gone` if it should begin as on a first visit. */
  play?: Pick<StateOf<T>, 'phase' | 'game'> | 'gone';
  /** A move that was made elsewhere, for the chart to make here too. */
  move?: EventOf<T>;
}

/** Why the store's game may differ from what the home last saw. */
export type Cause =
  /** The game found there has been set up for this page, or has given way to today's. That is for this page alone. */
  | 'arrival'
  /** A player or the page has moved. */
  | 'move'
  /** A player or the page has put a new or saved game in the place of the last. */
  | 'replacement'
  /** Time has passed, or an option, a setting or the tally has changed. */
  | 'upkeep';

/** How a store stands, for a home that must settle which of several plays the computer's turn. */
export interface Attendance {
  /** The game is in a page. */
  present: boolean;
  /** The game is in a phase that runs by itself, and this store would run it. */
  wouldRun: boolean;
  /** This store would not go on before someone presses something. */
  holds: boolean;
  isInSight(): boolean;
}

export interface RoomStatus extends Omit<OnlineSummary, 'present'> {
  /** Those that are taken. */
  seats: { name: string | null; isPresent: boolean; hasStandIn: boolean; hasLeft: boolean }[];
}

export interface HomeStatus {
  /** There is a saved game. */
  occupied: boolean;
  /** Nothing can be kept just now. */
  failing: boolean;
  /** Another store runs the phases that run by themselves, or may yet say that it does. */
  following: boolean;
  /** That store is in sight, and holds the game. */
  heldUp: boolean;
  /** Of a daily series: the days so far, and the time until the next game that counts. */
  daily?: Progress & Streaks;
  minutesToNext?: number;
  online?: RoomStatus;
}

/** Where a game lives. It answers the store. All that it can do unasked is in `HomeSignals`. */
export interface Home<T extends GameTypes> {
  readonly status: HomeStatus;
  /** Called once, first, with what the store brings along. */
  enter(mine: Kept<T>): News<T>;
  /** Gives null if nobody else has changed anything since the last call. */
  news(mine: Kept<T>): News<T> | null;
  keep(mine: Kept<T>, cause: Cause): void;
  attend(attendance: Attendance): void;
  leave(): void;

  // For a home that has a say in the game.
  /** Its games are its own: none is carried in, and none out. */
  readonly exclusive?: boolean;
  overrule?(options: OptionsOf<T>, state: StateOf<T>): OptionsOf<T>;
  allowsNewGame?(state: StateOf<T>): boolean;
  /** Whether a new game should take this one's place, unasked. */
  isOutdated?(state: StateOf<T>): boolean;
  /** The finished game that counted today, if it can take this one's place. */
  recall?(state: StateOf<T>): StateOf<T> | null;
  readonly referee?: Referee<T>;
}

/** Runs the game elsewhere. It deals, keeps the tally, and is asked for each move, which then comes back as news. */
export interface Referee<T extends GameTypes> {
  readonly hasDealt: boolean;
  /** The moves asked for that have not yet come back. It is the same list for as long as it has not changed. */
  readonly awaited: readonly EventOf<T>[];
  allows(event: EventOf<T>, state: StateOf<T>): boolean;
  /** `state` is the game as the player sees it. */
  ask(event: EventOf<T>, state: StateOf<T>): void;
}

export interface HomeSignals {
  /** There may be news, or another status. */
  wake(): void;
  report(code: ErrorCode, message: string): void;
}

/** The home that a page's options call for, if any. The game moves when its `name` changes. */
export type Homes<T extends GameTypes> = (page: OptionsOf<T>) => Address<T> | null;

export interface Address<T extends GameTypes> {
  name: string;
  /** `settings` are those of the home that is being left. */
  open(signals: HomeSignals, settings: Chosen): Home<T>;
}

/** The home of a game that lasts only as long as its element. */
export const nowhere = <T extends GameTypes>(): Home<T> => ({
  status: { occupied: false, failing: false, following: false, heldUp: false },
  enter: (mine) => mine,
  news: () => null,
  keep() {},
  attend() {},
  leave() {},
});
