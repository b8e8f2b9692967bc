import type { Definition, GameTypes, StateOf } from '../../core/definition.js';
import { textOf } from '../../core/options.js';
import type {
  GameStorage,
  SavedState,
  SaveReason,
  StorageChange,
  StorageStatus,
  StoreCallbacks,
  TabState,
} from '../../core/store/backend.js';
import { SyncedStorage } from '../storage/synced-storage.js';
import { watchWrites } from '../storage/writes.js';
import { dateAt, minutesUntil } from './calendar.js';
import type { DailyGame } from './daily-game.js';
import { isOutdated, type Progress, type Streaks } from './days.js';
import { DailyResults, RESULTS_PREFIX } from './results.js';

const MINUTE_MS = 60_000;

/** Stores a daily series: the game in play under a key like any other, and the results apart from it. */
export class DailyStorage<T extends GameTypes> implements GameStorage<T> {
  readonly #definition: Definition<T>;
  readonly #dailyGame: DailyGame<T>;
  readonly #prefix: string;
  readonly #invalidate: () => void;
  readonly #game: SyncedStorage<T>;
  readonly #results: DailyResults<T>;
  /** Results may have been removed, or written unnoticed, since they were read. */
  #resultsAreStale = true;
  /** The writes to them that have been noticed since. */
  readonly #writes: [key: string, text: string][] = [];
  #now = new Date();
  /** There is one while the game is in a page. */
  #listeners: AbortController | null = null;

  constructor(definition: Definition<T>, dailyGame: DailyGame<T>, series: string, store: StoreCallbacks) {
    this.#definition = definition;
    this.#dailyGame = dailyGame;
    this.#prefix = `${RESULTS_PREFIX}${series}/`;
    this.#invalidate = store.invalidate;
    let hasFailed = false;
    const report: StoreCallbacks['report'] = (code, message) => {
      if (code !== 'storage' || !hasFailed) store.report(code, message);
      hasFailed ||= code === 'storage';
    };
    this.#game = new SyncedStorage(definition, `sixes-sevens.daily.game.${series}`, { ...store, report });
    this.#results = new DailyResults(definition, this.#prefix, (error) =>
      report('storage', `The daily results cannot be kept: ${textOf(error)}`),
    );
  }

  get status(): StorageStatus {
    const { status } = this.#game;
    return { ...status, failing: status.failing || this.#results.failing };
  }

  get progress(): Progress & Streaks {
    return this.#results.on(dateAt(this.#now));
  }

  get minutesToNext(): number {
    return Math.max(0, minutesUntil(this.progress.nextDate, this.#now));
  }

  isOutdated(state: StateOf<T>): boolean {
    return isOutdated(state, this.progress.today, this.#results.byDate);
  }

  /** The finished game that counted on the same date, if it can take the place of the `present` one. */
  countedGameFor({ phase, game, tally }: StateOf<T>): StateOf<T> | null {
    const ended = game.started && phase !== 'won' ? null : this.#results.lastEnding;
    return ended && ended.game.daily?.date === game.daily?.date ? { ...ended, tally } : null;
  }

  open(state: SavedState<T>): StorageChange<T> {
    this.#refresh(state);
    return { ...this.#game.open(this.#withoutTally(state)), tally: this.#results.tally };
  }

  readChange(state: SavedState<T>): StorageChange<T> | null {
    const change = this.#game.readChange(this.#withoutTally(state));
    this.#resultsAreStale ||= change?.play === 'deleted';
    this.#refresh(state);
    const { tally } = this.#results;
    const play = change?.play ?? this.#leftTooSoon(state);
    return change || play || tally !== state.tally ? { settings: state.settings, ...change, play, tally } : null;
  }

  save(state: SavedState<T>, reason: SaveReason): void {
    const { phase, game } = state;
    this.#game.save(this.#withoutTally(state), reason);
    this.#results.saveTally(state.tally);
    if (!game.daily?.counts || !game.started) return;
    const isNew = this.#results.save(game.daily.date, phase === 'won' ? this.#dailyGame.resultOf(game) : null);
    if (isNew && phase === 'won') this.#results.saveEnding(this.#withoutTally(state));
  }

  update(tab: TabState): void {
    this.#game.update(tab);
    if (tab.isInPage) this.#listeners ??= this.#listen();
    else this.#stopListening();
  }

  close(): void {
    this.#game.close();
    this.#stopListening();
  }

  /** The saved game, if it gave way to an unplayed one while the clock was wrong, and the clock is right again. */
  #leftTooSoon(state: SavedState<T>): StorageChange<T>['play'] {
    const { play } = this.#game;
    if (state.game.started || !play?.game.started) return undefined;
    return this.isOutdated({ ...state, ...play }) ? undefined : play;
  }

  #refresh({ game }: SavedState<T>): void {
    this.#now = new Date();
    this.#results.retry(game);
    const writes = this.#writes.splice(0);
    if (this.#resultsAreStale) this.#results.readAll(game);
    else for (const [key, text] of writes) this.#results.read(key, text, game);
    this.#resultsAreStale = false;
  }

  #withoutTally(state: SavedState<T>): SavedState<T> {
    return { ...state, tally: this.#definition.tally.empty };
  }

  #listen(): AbortController {
    const listeners = new AbortController();
    const { signal } = listeners;
    const readAgain = (): void => {
      this.#resultsAreStale = true;
      this.#invalidate();
    };
    const onWrite = (text: string | null, key: string | null): void => {
      if (text === null) return readAgain();
      this.#writes.push([key!, text]);
      this.#invalidate();
    };
    watchWrites((key) => key.startsWith(this.#prefix), onWrite, signal);
    addEventListener('pageshow', readAgain, { signal });
    addEventListener('visibilitychange', this.#invalidate, { signal });
    // A timer set for midnight would miss it after a sleep or a change of zone, so this looks at each new minute.
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
      this.#invalidate();
    };
    tick();
    // Writes went unnoticed while the game was out of the page.
    readAgain();
    signal.addEventListener('abort', () => clearTimeout(timer));
    return listeners;
  }

  #stopListening(): void {
    this.#listeners?.abort();
    this.#listeners = null;
  }
}
