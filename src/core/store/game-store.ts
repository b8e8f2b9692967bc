import { PausableClock, type Timers } from '../clock.js';
import type { Definition, EventOf, GameTypes, OptionsOf, StateOf } from '../definition.js';
import { sameFields } from '../same.js';
import type { ErrorCode, Notice } from '../statechart.js';
import {
  nowhere,
  type Cause,
  type Home,
  type HomeSignals,
  type HomeStatus,
  type Kept,
  type News,
  type Homes,
  type Address,
} from './backend.js';
import { RunningChart, stateIn } from './running-chart.js';
import { namesIn, type OpenedGame } from './saved-game.js';
import { Settings } from './settings.js';
import { Solvers, type SolverResults } from './solvers.js';

export type Action<T extends GameTypes> =
  /** Only takes in what has changed elsewhere. */
  | { type: 'catchUp' }
  | { type: 'move'; event: EventOf<T> }
  | { type: 'newGame' }
  | { type: 'showResult' }
  | ({ type: 'load' } & OpenedGame<T>)
  | { type: 'choose'; setting: string; text: string }
  | { type: 'clearTally' }
  | { type: 'delayOver'; fire(): void };

/** How the game stands in its page. */
export interface Presence {
  /** Those of the window that shows it, or null while it is in no page. */
  timers: Timers | null;
  /** It waits behind a panel. */
  covered: boolean;
  reviewIsOpen: boolean;
  isInSight(): boolean;
}

/** All that there is to draw. A field is the same object for as long as it has not changed. */
export interface Snapshot<T extends GameTypes> extends StateOf<T>, SolverResults<T>, HomeStatus {
  /** The page's options, with the players' settings laid over them. */
  options: OptionsOf<T> & { muted?: boolean };
  chart: T['snapshot'];
  /** Time stands still. */
  frozen: boolean;
}

export interface Change<T extends GameTypes> {
  snapshot: Snapshot<T>;
  /** What has happened since the last change, in order. */
  notices: Notice[];
  /** A player or the page has acted on the game. */
  moved: boolean;
}

/** Runs one game: its statechart, its settings, its solvers and its home. Every change goes through `dispatch`. */
export class GameStore<T extends GameTypes> {
  readonly #definition: Definition<T>;
  readonly #homes: Homes<T>;
  readonly #listener: (change: Change<T>) => void;
  readonly #settings: Settings<T>;
  readonly #solvers: Solvers<T>;
  readonly #clock = new PausableClock((fire) => this.dispatch({ type: 'delayOver', fire }));
  readonly #notices: Notice[] = [];
  #chart: RunningChart<T>;
  #home: Home<T> = nowhere();
  #homeName: string | undefined;
  /** A game that lives nowhere waits here while a daily series or a room has its place. */
  #parked: Kept<T> | null = null;
  #presence: Presence = { timers: null, covered: false, reviewIsOpen: false, isInSight: () => false };
  /** An option has changed that an unplayed game takes up at once. */
  #setUpIsStale = false;
  #lastComplaint: string | undefined;
  #lastTold: Snapshot<T> | null = null;
  #busy = false;

  constructor(definition: Definition<T>, homes: Homes<T>, listener: (change: Change<T>) => void) {
    this.#definition = definition;
    this.#homes = homes;
    this.#listener = listener;
    this.#settings = new Settings(definition);
    this.#solvers = new Solvers(definition, () => this.#wake());
    this.#chart = this.#startChart();
  }

  /** Returns whether the action was taken. None is while another is under way, as from inside the page's `rollDie`. */
  dispatch(action: Action<T>): boolean {
    if (this.#busy) return false;
    let cause: Cause | null;
    this.#busy = true;
    try {
      this.#takeIn();
      cause = this.#apply(action);
      this.#home.keep(this.#kept, cause ?? 'upkeep');
      this.#carryOn();
    } finally {
      this.#busy = false;
    }
    // This comes last, so the listener may dispatch again.
    this.#tell(cause === 'move' || cause === 'replacement');
    return cause !== null;
  }

  get busy(): boolean {
    return this.#busy;
  }

  can(event: EventOf<T>): boolean {
    const shown = this.#shown;
    return !this.#isPaused && shown.can(event) && (this.#home.referee?.allows(event, stateIn<T>(shown)) ?? true);
  }

  get allowsNewGame(): boolean {
    return this.#home.allowsNewGame?.(this.#chart.state) ?? true;
  }

  /** It takes effect at the next `dispatch`, so that options which are set together are read together. */
  setOption(name: string, value: unknown): void {
    this.#settings.setOption(name, value);
    this.#setUpIsStale ||= name === 'locked' || this.#isFixed(name);
  }

  /** The clock and the solvers follow at once, and the rest as soon as the present script is over. */
  setPresence(presence: Presence): void {
    if (sameFields(presence, this.#presence)) return;
    this.#presence = presence;
    this.#runOrHold();
    this.#wake();
  }

  /** The home's news come before the page's options, so that nothing is built on a game that has moved on. */
  #takeIn(): void {
    const address = this.#homes(this.#settings.page);
    if (address?.name !== this.#homeName) this.#moveHome(address);
    const news = this.#home.news(this.#kept);
    if (news) this.#settings.chosen = news.settings;
    this.#configure();
    if (news) this.#follow(news, true);
    if (this.#home.isOutdated?.(this.#chart.state)) this.#rollOver();
    if (this.#setUpIsStale) this.#setUp();
    this.#runOrHold();
  }

  /** Gives null if the action is refused. */
  #apply(action: Action<T>): Cause | null {
    switch (action.type) {
      case 'catchUp':
        return 'upkeep';
      case 'move':
        if (!this.can(action.event)) return null;
        this.#play(action.event);
        return 'move';
      case 'newGame':
        if (!this.allowsNewGame) return null;
        this.#play({ type: 'NEW_GAME' });
        return 'replacement';
      case 'showResult': {
        const play = this.#home.recall?.(this.#chart.state);
        if (play) this.#follow({ ...this.#kept, play }, true);
        return play ? 'replacement' : null;
      }
      case 'load':
        this.#load(action);
        return 'replacement';
      case 'choose':
        if (!this.#settings.choose(action.setting, action.text)) return null;
        this.#configure();
        if (this.#isFixed(action.setting)) this.#setUp();
        return 'upkeep';
      case 'clearTally':
        if (this.#home.referee) return null;
        this.#send({ type: 'TALLY', tally: this.#definition.tally.clear(this.#chart.state.tally) });
        return 'upkeep';
      case 'delayOver':
        action.fire();
        return 'upkeep';
    }
  }

  /** Sets going what runs by itself: the computer, the clock and the solvers. */
  #carryOn(): void {
    // Keeping a move may have brought the lead here.
    this.#configure();
    const { snapshot, state, options } = this.#chart;
    const { timers, reviewIsOpen, isInSight } = this.#presence;
    this.#home.attend({
      present: !!timers,
      wouldRun: snapshot.hasTag('automatic') && !this.#isFrozen,
      holds: this.#isFrozen || snapshot.can({ type: 'STEP' }),
      isInSight,
    });
    this.#runOrHold();
    this.#solvers.want(state, options, reviewIsOpen);
  }

  #tell(moved: boolean): void {
    const { options } = this.#chart;
    const chart = this.#shown;
    const state = stateIn<T>(chart);
    const results = this.#solvers.resultsFor(state.game);
    const snapshot = { ...state, ...results, ...this.#home.status, options, chart, frozen: this.#isFrozen };
    const notices = this.#notices.splice(0);
    if (this.#lastTold && sameFields(snapshot, this.#lastTold) && !notices.length) return;
    this.#lastTold = snapshot;
    this.#listener({ snapshot, notices, moved });
  }

  /** Leaves the present game in its old home, and opens the new one's. From nowhere or to nowhere, play goes on. */
  #moveHome(address: Address<T> | null): void {
    const [old, hadHome] = [this.#home, this.#homeName !== undefined];
    const signals: HomeSignals = { wake: () => this.#wake(), report: (...fault) => this.#report(...fault) };
    const parked = hadHome ? this.#parked : this.#kept;
    old.leave();
    this.#homeName = address?.name;
    this.#home = address?.open(signals, this.#settings.chosen) ?? nowhere();
    this.#parked = this.#home.exclusive ? parked : null;
    if ((hadHome && address) || old.exclusive || this.#home.exclusive) {
      this.#settings.forget();
      this.#restartChart();
    }
    const news = address ? this.#home.enter(this.#kept) : parked && { ...parked, play: parked };
    if (!news) return;
    this.#settings.chosen = news.settings;
    this.#settings.overruleOutdated();
    this.#follow(news, false);
    this.#setUp();
    this.#home.keep(this.#kept, 'arrival');
  }

  /** It is not written, because a tab that has just woken may not yet see that another has begun the new game. */
  #rollOver(): void {
    this.#send({ type: 'NEW_GAME' });
    this.#setUp();
    this.#home.keep(this.#kept, 'arrival');
  }

  /** A game that is `followed` from another store is taken exactly as it is. */
  #follow({ play, tally, move }: News<T>, followed: boolean): void {
    if (move) return this.#send(move);
    if (play === 'gone') this.#restartChart();
    this.#send(typeof play === 'object' ? { ...play, type: 'LOAD', tally, followed } : { type: 'TALLY', tally });
  }

  #load({ state, names }: OpenedGame<T>): void {
    const definition = this.#definition;
    const settings = definition.namesOf(state.game);
    namesIn(definition, state.game, this.#chart.options).forEach((present, seat) => {
      if (names[seat] && names[seat] !== present) this.#settings.choose(settings[seat], names[seat]);
    });
    const { occupied } = this.#home.status;
    const tally = occupied ? definition.tally.adopt(this.#chart.state.tally, state.tally) : state.tally;
    // Out of its series, a daily game is an ordinary one.
    this.#send({ type: 'LOAD', phase: state.phase, game: { ...state.game, daily: undefined }, tally });
  }

  #play(event: EventOf<T>): void {
    if (this.#home.referee) this.#home.referee.ask(event, stateIn<T>(this.#shown));
    else this.#send(event);
  }

  #send(event: EventOf<T>): void {
    this.#configure();
    this.#chart.send(event);
  }

  /** Brings the chart's options up to date, if they are not. */
  #configure(): void {
    const asked = this.#settings.options;
    const wanted = this.#home.overrule?.(asked, this.#chart.state) ?? asked;
    const { options, complaint } = this.#definition.agree?.(wanted, this.#chart.options) ?? { options: wanted };
    if (complaint && complaint !== this.#lastComplaint) this.#report('attribute', complaint);
    this.#lastComplaint = complaint;
    this.#chart.configure(options, { following: this.#home.status.following, solve: this.#solvers.solve });
  }

  #setUp(): void {
    this.#setUpIsStale = false;
    if (!this.#home.referee?.hasDealt) this.#send({ type: 'SET_UP' });
  }

  #startChart(): RunningChart<T> {
    return new RunningChart(this.#definition.machine, {
      clock: this.#clock,
      onNotice: (notice) => this.#notices.push(notice),
      // Only the computer's decision changes the chart outside `dispatch`.
      onChange: () => this.#busy || this.#wake(),
    });
  }

  /** Begins again as on a first visit: no game, no tally, and the seed from its start. */
  #restartChart(): void {
    this.#chart.stop();
    this.#chart = this.#startChart();
    this.#setUp();
  }

  #runOrHold(): void {
    const { timers } = this.#presence;
    this.#clock.runOn(this.#isFrozen || this.#home.status.following ? null : timers);
    this.#solvers.run(!!timers);
  }

  #wake(): void {
    queueMicrotask(() => this.dispatch({ type: 'catchUp' }));
  }

  #report(code: ErrorCode, message: string): void {
    this.#notices.push({ type: 'game-error', code, message });
  }

  #isFixed(name: string): boolean {
    return this.#definition.fixed.some((fixed) => fixed === name);
  }

  /** A player's own press shows at once, although the referee's answer comes later. */
  get #shown(): T['snapshot'] {
    return this.#chart.after(this.#home.referee?.awaited);
  }

  get #kept(): Kept<T> {
    return { ...this.#chart.state, settings: this.#settings.chosen };
  }

  get #isPaused(): boolean {
    return this.#chart.options.paused || !this.#presence.timers;
  }

  get #isFrozen(): boolean {
    return this.#isPaused || this.#presence.covered;
  }
}
