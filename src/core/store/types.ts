// What goes into a store, and what comes out.
import type { Timers } from '../clock.js';
import type { EventOf, GameTypes, OptionsOf, StateOf } from '../definition.js';
import type { Notice } from '../statechart.js';
import type { GameMode, Seating, StorageStatus } from './backend.js';
import type { OpenedGame } from './saved-game.js';
import type { SolverResults } from './solvers.js';

export type Action<T extends GameTypes> =
  /** Only takes in what has changed elsewhere. */
  | { type: 'sync' }
  | { type: 'move'; event: EventOf<T> }
  | { type: 'newGame' }
  | ({ type: 'load' } & OpenedGame<T>)
  /** Puts another game on the table, exactly as it is, if `pick` gives one. */
  | { type: 'replace'; pick(present: StateOf<T>): StateOf<T> | null }
  | { type: 'choose'; setting: string; text: string }
  | { type: 'clearTally' }
  | { type: 'delayOver'; fire(): void };

/** How the game stands in its page. */
export interface PageState {
  /** Those of the window that shows the game, or null while it is in no page. */
  timers: Timers | null;
  /** The game waits behind a panel. */
  covered: boolean;
  reviewIsOpen: boolean;
  isVisible(): boolean;
}

/** All that there is to draw. A field is the same object for as long as it has not changed. */
export interface Snapshot<T extends GameTypes> extends StateOf<T>, SolverResults<T>, StorageStatus {
  /** The page's options, with the players' settings laid over them. */
  options: OptionsOf<T> & { muted?: boolean };
  chart: T['snapshot'];
  /** Time stands still. */
  frozen: boolean;
  mode?: GameMode<T>;
  seating?: Seating;
}

export interface Change<T extends GameTypes> {
  snapshot: Snapshot<T>;
  /** What has happened since the last change, in order. */
  notices: Notice[];
  /** A player or the page has acted on the game. */
  moved: boolean;
}
