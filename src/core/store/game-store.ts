import { PausableClock } from '../clock.js';
import type { StoreDefinition, EventOf, GameTypes, OptionsOf, StateOf } from '../definition.js';
import { sameFields } from '../same.js';
import { withDice, type ErrorCode, type Notice } from '../statechart.js';
import {
  inMemory,
  type BackendSource,
  type GameBackend,
  type SavedState,
  type SaveReason,
  type StorageChange,
  type StorageStatus,
} from './backend.js';
import { GameActor, stateIn } from './game-actor.js';
import { namesIn, type OpenedGame } from './saved-game.js';
import { Settings } from './settings.js';
import { Solvers } from './solvers.js';
import type { Action, Change, PageState, Snapshot } from './types.js';

/** Gives the backend that the page calls for, if any. */
export type FindBackend<T extends GameTypes> = (page: OptionsOf<T>) => BackendSource<T> | null;

const NOT_STORED: StorageStatus = { hasSavedGame: false, failing: false, following: false, leaderIsWaiting: false };

/** Runs one game: its statechart, its settings, its solvers and its backend. Read `dispatch` first. */
export class GameStore<T extends GameTypes> {
  readonly #definition: StoreDefinition<T>;
  readonly #findBackend: FindBackend<T>;
  readonly #listener: (change: Change<T>) => void;
  readonly #settings: Settings<T>;
  readonly #solvers: Solvers<T>;
  readonly #clock = new PausableClock((fire) => this.dispatch({ type: 'delayOver', fire }));
  readonly #notices: Notice[] = [];
  #actor: GameActor<T>;
  #backend: GameBackend<T> = inMemory();
  #backendKey: string | undefined;
  /** A game that is only in memory waits here while a mode has its place. */
  #parked: SavedState<T> | null = null;
  #page: PageState = { timers: null, covered: false, reviewIsOpen: false, isVisible: () => false };
  /** An option has changed that an unplayed game takes up at once. */
  #needsSetUp = false;
  #lastWarning: string | undefined;
  #snapshot: Snapshot<T> | undefined;
  #isStale = true;
  #busy = false;

  constructor(definition: StoreDefinition<T>, findBackend: FindBackend<T>, listener: (change: Change<T>) => void) {
    this.#definition = definition;
    this.#findBackend = findBackend;
    this.#listener = listener;
    this.#settings = new Settings(definition);
    this.#solvers = new Solvers(definition, this.#invalidate);
    this.#actor = this.#startActor();
  }

  /** Returns whether the action was taken. None is while another is under way, as from inside the page's `rollDie`. */
  dispatch(action: Action<T>): boolean {
    if (this.#busy) return false;
    let reason: SaveReason | null;
    this.#busy = true;
    this.#isStale = false;
    try {
      this.#sync();
      reason = this.#apply(action);
      this.#save(reason ?? 'updated');
      this.#runEffects();
    } finally {
      this.#busy = false;
    }
    this.#notify(reason === 'moved' || reason === 'replaced');
    return reason !== null;
  }

  /** The present values. A sync that is due is brought forward; out of a page, nobody would say that one is. */
  get snapshot(): Snapshot<T> {
    if (this.#isStale || !this.#page.timers) this.dispatch({ type: 'sync' });
    return this.#snapshot!;
  }

  /** The game without the moves that a server has yet to confirm. */
  get confirmed(): StateOf<T> {
    return this.#actor.state;
  }

  get busy(): boolean {
    return this.#busy;
  }

  can(event: EventOf<T>): boolean {
    const shown = this.#shown;
    const { transport } = this.#backend;
    return !this.#isPaused && shown.can(event) && (transport?.allows(event, stateIn<T>(shown)) ?? true);
  }

  get allowsNewGame(): boolean {
    return this.#backend.mode?.allowsNewGame(this.#actor.state) ?? true;
  }

  /** Takes effect at the next sync, so that options which are set together are read together. */
  setOption(name: string, value: unknown): void {
    this.#settings.setOption(name, value);
    this.#needsSetUp ||= name === 'locked' || this.#isFixed(name);
    this.#isStale = true;
  }

  /** The clock and the solvers follow at once, and the rest at the next sync. */
  setPageState(page: PageState): void {
    if (sameFields(page, this.#page)) return;
    this.#page = page;
    this.#runOrHold();
    this.#invalidate();
  }

  /** Changes from elsewhere come before the page's options, so that nothing is built on a game that has moved on. */
  #sync(): void {
    const source = this.#findBackend(this.#settings.pageOptions);
    if (source?.key !== this.#backendKey) this.#switchBackend(source);
    const { storage, transport, mode } = this.#backend;
    const change = storage?.readChange(this.#savedState);
    if (change) this.#settings.chosen = change.settings;
    this.#configure();
    if (change) this.#follow(change);

    const delivery = transport?.receive(this.#actor.state);
    if (delivery && 'state' in delivery) this.#actor.load(delivery.state);
    else if (delivery) this.#send(withDice(delivery.move, delivery.dice));

    if (mode?.isOutdated?.(this.#actor.state)) this.#replaceOutdated();
    if (this.#needsSetUp) this.#setUp();
    this.#runOrHold();
  }

  /** Gives what the action did, which is also why the game is then saved, or null if it is refused. */
  #apply(action: Action<T>): SaveReason | null {
    switch (action.type) {
      case 'sync':
        return 'updated';
      case 'move':
        if (!this.can(action.event)) return null;
        this.#play(action.event);
        return 'moved';
      case 'newGame':
        if (!this.allowsNewGame) return null;
        this.#play({ type: 'NEW_GAME' });
        return 'replaced';
      case 'load':
        this.#load(action);
        return 'replaced';
      case 'replace': {
        const state = action.pick(this.#actor.state);
        if (state) this.#actor.load(state);
        return state && 'replaced';
      }
      case 'choose':
        if (!this.#settings.chooseText(action.setting, action.text)) return null;
        if (this.#isFixed(action.setting)) this.#setUp();
        this.#configure();
        return 'updated';
      case 'clearTally':
        if (this.#backend.transport) return null;
        this.#actor.setTally(this.#definition.tally.clear(this.#actor.state.tally));
        return 'updated';
      case 'delayOver':
        action.fire();
        return 'updated';
    }
  }

  #save(reason: SaveReason): void {
    this.#backend.storage?.save(this.#savedState, reason);
  }

  /** Sets going what runs by itself: the backend, the clock, the computer and the solvers. */
  #runEffects(): void {
    // A mode's options follow the phase.
    this.#configure();
    const { snapshot, state, options } = this.#actor;
    const { timers, reviewIsOpen, isVisible } = this.#page;
    const wouldRun = snapshot.hasTag('automatic') && !this.#isFrozen;
    const isWaiting = this.#isFrozen || snapshot.can({ type: 'STEP' });
    this.#backend.update({ isInPage: !!timers, wouldRun, isWaiting, isVisible }, state, options);
    this.#runOrHold();
    this.#solvers.want(state, options, { reviewIsOpen, willReview: !!this.#backend.mode?.alwaysReviews });
  }

  #notify(moved: boolean): void {
    const { mode, transport, snapshot: fromFeature } = this.#backend;
    const chart = this.#shown;
    const state = stateIn<T>(chart);
    const snapshot = {
      ...state,
      ...this.#solvers.resultsFor(state.game),
      ...this.#storageStatus,
      ...fromFeature,
      options: this.#actor.options,
      chart,
      frozen: this.#isFrozen,
      mode,
      seating: transport?.seating,
    };
    const notices = this.#notices.splice(0);
    if (this.#snapshot && sameFields(snapshot, this.#snapshot) && !notices.length) return;
    this.#snapshot = snapshot;
    this.#listener({ snapshot, notices, moved });
  }

  /** Leaves the present game with its old backend, and opens the new one's. Between memory and a key, play goes on. */
  #switchBackend(source: BackendSource<T> | null): void {
    const [old, wasInMemory] = [this.#backend, this.#backendKey === undefined];
    const parked = wasInMemory ? this.#savedState : this.#parked;
    const settings = this.#settings.chosen;
    old.close();
    this.#backendKey = source?.key;
    this.#backend =
      source?.open({ invalidate: this.#invalidate, report: this.#report, solve: this.#solvers.solve }) ??
      inMemory();
    const { storage, mode } = this.#backend;
    this.#parked = mode ? parked : null;
    if ((!wasInMemory && source) || old.mode || mode) {
      this.#settings.clear();
      this.#restartActor();
    }
    // With no storage to say otherwise, the player's own settings come along.
    const change: StorageChange<T> | null = source
      ? (storage?.open(this.#savedState) ?? { tally: this.#actor.state.tally, settings })
      : parked && { ...parked, play: parked };
    if (!change) return;
    this.#settings.restore(change.settings);
    this.#configure();
    this.#follow(change);
    this.#setUp();
    this.#actor.markIfCoached();
    this.#save('opened');
  }

  /** Starts the new game without saving it: another tab may have started it, unseen by this one. */
  #replaceOutdated(): void {
    this.#send({ type: 'NEW_GAME' });
    this.#setUp();
    this.#save('opened');
  }

  #follow({ play, tally }: StorageChange<T>): void {
    if (play === 'deleted') this.#restartActor();
    if (typeof play === 'object') this.#actor.load({ ...play, tally });
    else this.#actor.setTally(tally);
  }

  #load({ state, names }: OpenedGame<T>): void {
    const definition = this.#definition;
    const settings = definition.namesOf(state.game);
    namesIn(definition, state.game, this.#actor.options).forEach((present, seat) => {
      if (names[seat] && names[seat] !== present) this.#settings.chooseText(settings[seat], names[seat]);
    });
    const { hasSavedGame } = this.#storageStatus;
    const tally = hasSavedGame ? definition.tally.adopt(this.#actor.state.tally, state.tally) : state.tally;
    this.#configure();
    this.#actor.load({ ...state, tally });
    this.#actor.markIfCoached();
  }

  #play(event: EventOf<T>): void {
    const { transport } = this.#backend;
    if (transport) transport.send(event, stateIn<T>(this.#shown));
    else this.#send(event);
  }

  #send(event: EventOf<T>): void {
    this.#configure();
    this.#actor.send(event);
  }

  /** Brings the chart's options up to date. */
  #configure(): void {
    const { options: before, state } = this.#actor;
    const asked = this.#settings.options;
    const { mode } = this.#backend;
    // A mode deals the dice, so nobody may bring their own.
    const wanted = mode ? { ...mode.overrideOptions(asked, state), realDice: false } : asked;
    const { options, warning } = this.#definition.validate?.(wanted, before) ?? { options: wanted };
    if (warning && warning !== this.#lastWarning) this.#report('attribute', warning);
    this.#lastWarning = warning;
    this.#actor.setOptions(options);
  }

  #setUp(): void {
    this.#needsSetUp = false;
    this.#configure();
    if (!this.#backend.transport?.hasGame) this.#actor.setUpAgain();
  }

  #startActor(): GameActor<T> {
    return new GameActor(this.#definition, {
      clock: this.#clock,
      solve: this.#solvers.solve,
      onNotice: (notice) => this.#notices.push(notice),
      // The computer's decision is the one change that reaches the chart outside `dispatch`.
      onChange: () => this.#busy || this.#invalidate(),
    });
  }

  /** Begins again as on a first visit: no game, no tally, and the seed from its start. */
  #restartActor(): void {
    this.#actor.stop();
    this.#actor = this.#startActor();
    this.#setUp();
  }

  #runOrHold(): void {
    const { timers } = this.#page;
    const { following } = this.#storageStatus;
    this.#clock.runOn(this.#isFrozen || following ? null : timers);
    this.#actor.setLeading(!following);
    this.#solvers.run(!!timers);
  }

  readonly #invalidate = (): void => {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.dispatch({ type: 'sync' }));
  };

  readonly #report = (code: ErrorCode, message: string): void => {
    this.#notices.push({ type: 'game-error', code, message });
  };

  #isFixed(name: string): boolean {
    return this.#definition.fixed.some((fixed) => fixed === name);
  }

  /** A player's own press shows at once, although the server's answer comes later. */
  get #shown(): T['snapshot'] {
    return this.#actor.preview(this.#backend.transport?.pending);
  }

  get #savedState(): SavedState<T> {
    return { ...this.#actor.state, settings: this.#settings.chosen };
  }

  get #storageStatus(): StorageStatus {
    return this.#backend.storage?.status ?? NOT_STORED;
  }

  get #isPaused(): boolean {
    return this.#actor.options.paused || !this.#page.timers;
  }

  /** Players at other devices play on behind a panel. Only the next game waits, for a review to be read. */
  get #isFrozen(): boolean {
    return this.#isPaused || (this.#backend.transport ? this.#page.reviewIsOpen : this.#page.covered);
  }
}
