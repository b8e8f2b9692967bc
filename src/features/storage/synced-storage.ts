import type { StoreDefinition, GameTypes, StateOf } from '../../core/definition.js';
import { randomId } from '../../core/dice.js';
import { writeRecord } from '../../core/record.js';
import { sameJson } from '../../core/same.js';
import type {
  GameStorage,
  SavedState,
  SaveReason,
  StorageChange,
  StorageStatus,
  StoreCallbacks,
  TabState,
} from '../../core/store/backend.js';
import { LeaderElection } from './leader-election.js';
import { Slot } from './slot.js';
import { stampAfter, type Play, type StoredGame } from './stored-game.js';
import { watchWrites } from './writes.js';

type Moment<T extends GameTypes> = Pick<StateOf<T>, 'phase' | 'game'>;

/** One key of `localStorage` is one game: each store on it writes what it changes, and follows what others write. */
export class SyncedStorage<T extends GameTypes> implements GameStorage<T> {
  readonly #id = randomId();
  readonly #definition: StoreDefinition<T>;
  readonly #key: string;
  readonly #invalidate: () => void;
  readonly #slot: Slot<T>;
  /** What the store has been given of the key. */
  #delivered: StoredGame<T> | null = null;
  /** The store's game when it was last saved or followed. */
  #lastMoment: Moment<T> | undefined;
  /** A game under way got its key late. It stays, and becomes the key's when it next changes. */
  #hasOwnGame = false;
  /** There is one while the game is in a page that is shown. */
  #listening: { election: LeaderElection; listeners: AbortController } | null = null;
  #leaderMoved = false;

  constructor(definition: StoreDefinition<T>, key: string, { invalidate, report }: StoreCallbacks) {
    this.#definition = definition;
    this.#key = key;
    this.#invalidate = invalidate;
    this.#slot = new Slot(definition, key, report);
  }

  get status(): StorageStatus {
    const { stored, failing } = this.#slot;
    const following = !!stored && !this.#hasOwnGame && stored.play.leader !== this.#id;
    return {
      hasSavedGame: !!stored,
      failing,
      following,
      leaderIsWaiting: !!this.#listening?.election.leaderIsWaiting,
    };
  }

  /** The game under the key, which the store may have left without saving. */
  get play(): Moment<T> | undefined {
    return this.#slot.stored?.play;
  }

  open({ phase, game, tally, settings }: SavedState<T>): StorageChange<T> {
    const stored = (this.#delivered = this.#slot.stored);
    this.#hasOwnGame = game.started && phase !== 'won';
    if (!stored) return { tally, settings };
    return {
      play: this.#hasOwnGame ? undefined : stored.play,
      tally: this.#definition.tally.adopt(stored.tally, tally),
      settings: { ...stored.settings, ...settings },
    };
  }

  readChange(state: SavedState<T>): StorageChange<T> | null {
    this.#slot.read();
    const { stored } = this.#slot;
    if (stored === this.#delivered) return null;
    this.#leaderMoved ||= stored?.play.step !== this.#delivered?.play.step;
    const { adopt, empty } = this.#definition.tally;
    const settings = stored?.settings ?? {};
    // The first record to appear knows nothing of what this store brought along.
    const tally = stored && !this.#delivered ? adopt(stored.tally, state.tally) : (stored?.tally ?? empty);
    this.#delivered = stored;
    if (this.#hasOwnGame || (stored && this.#isSame(stored.play, state))) return { tally, settings };
    this.#lastMoment = stored?.play;
    return { play: stored?.play ?? 'deleted', tally, settings };
  }

  save(state: SavedState<T>, reason: SaveReason): void {
    const { tally, settings } = state;
    const before = this.#slot.stored;
    const playChanged = this.#changesPlay(state, reason);
    const settingsChanged = !sameJson(settings, before?.settings ?? {});
    this.#lastMoment = state;
    if (!playChanged && !settingsChanged && (!before || sameJson(tally, before.tally))) return;

    const play = before && !playChanged ? before.play : this.#nextPlay(state, reason);
    const chosenAt = before?.settingsAt ?? 0;
    this.#hasOwnGame &&= !playChanged;
    this.#delivered = this.#slot.write({
      play,
      tally,
      settings,
      settingsAt: settingsChanged ? stampAfter(chosenAt) : chosenAt,
    });
  }

  update({ isInPage, wouldRun, ...more }: TabState): void {
    if (!isInPage) return this.close();
    this.#slot.repair();
    this.#retry();
    const { following, failing } = this.status;
    // Where storage is blocked, a channel may be too.
    if (failing && !this.#listening) return;
    // A leader that cannot write would leave the others waiting for good.
    const leads = !failing && this.#slot.stored?.play.leader === this.#id;
    this.#listening ??= this.#listen();
    this.#listening.election.update({ ...more, leads, wouldRun: wouldRun && following }, this.#leaderMoved);
    this.#leaderMoved = false;
  }

  close(): void {
    removeEventListener('pageshow', this.#invalidate);
    this.#stopListening();
  }

  #retry(): void {
    const wasDelivered = this.#delivered === this.#slot.stored;
    this.#slot.retry();
    if (wasDelivered) this.#delivered = this.#slot.stored;
  }

  #changesPlay(state: SavedState<T>, reason: SaveReason): boolean {
    if (reason === 'moved' || reason === 'replaced' || this.#listening?.election.takesOver) return true;
    if (reason === 'opened' || !this.#lastMoment || this.#isSame(state, this.#lastMoment)) return false;
    // Whoever has seen the coach's advice says so, leader or not.
    if (state.game.started && state.game.coached !== this.#lastMoment.game.coached) return true;
    // Options alone do not begin a record, but they do change the unplayed game of one that exists.
    const { following, hasSavedGame } = this.status;
    return state.game.started ? !following : hasSavedGame;
  }

  #nextPlay({ phase, game }: Moment<T>, reason: SaveReason): Play<T> {
    const stored = this.#slot.stored?.play;
    const before = stored ?? { step: 0, opened: 0, game };
    const opens = reason === 'replaced' || this.#hasOwnGame || game.id !== before.game.id;
    const step = opens ? stampAfter(before.step) : before.step + 1;
    return { phase, game, step, opened: opens ? step : before.opened, leader: this.#id };
  }

  #isSame(one: Moment<T>, other: Moment<T>): boolean {
    const written = ({ phase, game }: Moment<T>): object =>
      writeRecord(this.#definition, { phase, game, tally: this.#definition.tally.empty });
    return one.phase === other.phase && (one.game === other.game || sameJson(written(one), written(other)));
  }

  #listen(): { election: LeaderElection; listeners: AbortController } {
    const listeners = new AbortController();
    const { signal } = listeners;
    const onWrite = (text: string | null): void => {
      if (text !== null) this.#slot.onStorageEvent(text);
      this.#invalidate();
    };
    watchWrites((key) => key === this.#key, onWrite, signal);
    // A message to an open channel would evict the page from the back-forward cache, where it gets no storage events.
    addEventListener('pagehide', () => this.#stopListening(), { signal });
    addEventListener('pageshow', this.#invalidate);
    // The last chance to write a game that met full storage.
    addEventListener('visibilitychange', () => this.#slot.failing && this.#invalidate(), { signal });
    return {
      election: new LeaderElection(`${this.#definition.tag}:${this.#key}`, this.#invalidate, signal),
      listeners,
    };
  }

  #stopListening(): void {
    this.#listening?.listeners.abort();
    this.#listening = null;
  }
}
