// What a store can be connected to. Storage, transport and mode are three seams, and a backend has any of them.
import type { Absences } from '../absences.js';
import type { EventOf, GameTypes, OptionsOf, StateOf } from '../definition.js';
import type { ChosenSettings } from '../overlay.js';
import type { ErrorCode, Solve } from '../statechart.js';

export type SavedState<T extends GameTypes> = StateOf<T> & { settings: ChosenSettings };

/** What a store should take from its storage. */
export interface StorageChange<T extends GameTypes> extends Pick<SavedState<T>, 'tally' | 'settings'> {
  /** Absent if the store's own game stands, and `deleted` if the store should begin as on a first visit. */
  play?: Pick<StateOf<T>, 'phase' | 'game'> | 'deleted';
}

/** Why the store's game may differ from the last one that the storage saw. */
export type SaveReason =
  /** The stored game has been set up for this page, or has been outdated. That change is for this page alone. */
  | 'opened'
  /** A player or the page has moved. */
  | 'moved'
  /** A player or the page has put a new or saved game in the place of the last. */
  | 'replaced'
  /** Time has passed, or an option, a setting or the tally has changed. */
  | 'updated';

export interface StorageStatus {
  hasSavedGame: boolean;
  /** Nothing can be saved just now. */
  failing: boolean;
  /** Another tab runs the phases that run by themselves, or may yet say that it does. */
  following: boolean;
  /** That tab is visible, and waits for a press. */
  leaderIsWaiting: boolean;
}

/** Saves the game, and follows what other tabs save. */
export interface GameStorage<T extends GameTypes> {
  readonly status: StorageStatus;
  /** Called once, first, with what the store already has. */
  open(state: SavedState<T>): StorageChange<T>;
  /** Gives null if nobody else has changed anything since the last call. */
  readChange(state: SavedState<T>): StorageChange<T> | null;
  save(state: SavedState<T>, reason: SaveReason): void;
}

/** A move that a server has made, with any dice that it drew; or the whole game. */
export type Delivery<T extends GameTypes> = { move: EventOf<T>; dice?: number[] } | { state: StateOf<T> };

/** Who is who, when each player has a device of their own. */
export interface Seating {
  /** This device's. Null for a watcher. */
  seat: number | null;
  /** Those that are taken. */
  seats: { name: string | null }[];
  /** Of this device's seat. */
  absences?: Absences;
}

/** Carries moves to a server, which deals and keeps the tally. A move reaches the chart only when it comes back. */
export interface Transport<T extends GameTypes> {
  /** The server's game has arrived. */
  readonly hasGame: boolean;
  /** The moves that were sent, and have not come back. It is the same list for as long as it has not changed. */
  readonly pending: readonly EventOf<T>[];
  readonly seating: Seating;
  /** `state` is the game as the player sees it, here and in `send`. */
  allows(event: EventOf<T>, state: StateOf<T>): boolean;
  send(event: EventOf<T>, state: StateOf<T>): void;
  /** Gives the next thing to show, if one is due. */
  receive(state: StateOf<T>): Delivery<T> | null;
}

/** A way of playing with conditions of its own. No game or tally is carried into a mode, and none out. */
export interface GameMode<T extends GameTypes> {
  /** For an error message, as in "a daily game". */
  readonly description: string;
  /** Each game is reviewed as it ends, so the solver should be ready by then. */
  readonly alwaysReviews?: boolean;
  overrideOptions(options: OptionsOf<T>, state: StateOf<T>): OptionsOf<T>;
  allowsSetting(name: string): boolean;
  allowsNewGame(state: StateOf<T>): boolean;
  /** Whether a new game should take this one's place, unasked. */
  isOutdated?(state: StateOf<T>): boolean;
}

/** How the game stands in this tab, for a backend that listens to others or must choose a leader among them. */
export interface TabState {
  isInPage: boolean;
  /** The game is in a phase that runs by itself, and this tab would run it. */
  wouldRun: boolean;
  /** This tab would not go on before someone presses something. */
  isWaiting: boolean;
  isVisible(): boolean;
}

export interface GameBackend<T extends GameTypes> {
  readonly storage?: GameStorage<T>;
  readonly transport?: Transport<T>;
  readonly mode?: GameMode<T>;
  /** The feature's own fields of the store's snapshot. Each is the same object for as long as it has not changed. */
  readonly snapshot?: object;
  /** Called at the end of every dispatch. */
  update(tab: TabState, state: StateOf<T>, options: OptionsOf<T>): void;
  close(): void;
}

/** All that a backend may do to its store. */
export interface StoreCallbacks {
  /** Something may have changed, so the store should look again. */
  invalidate(): void;
  report(code: ErrorCode, message: string): void;
  solve: Solve;
}

/** The store changes its backend when the `key` changes. */
export interface BackendSource<T extends GameTypes> {
  key: string;
  open(store: StoreCallbacks): GameBackend<T>;
}

/** For a game that lasts only as long as its element. */
export const inMemory = <T extends GameTypes>(): GameBackend<T> => ({ update() {}, close() {} });
