import type { TemplateResult } from 'lit';
import type { CoachMode, Deal, Fit, Pace, Theme } from '../core/common-options.js';
import type { Definition, EventOf, GameTypes, Mistake } from '../core/definition.js';
import type { SavedGame } from '../core/record.js';
import { inSlices } from '../core/slices.js';
import { GameStore, type Action, type Change, type Snapshot } from '../core/store/game-store.js';
import { openSavedGame, saveGame } from '../core/store/saved-game.js';
import { registerLocale, type Locale } from '../i18n/registry.js';
import { homesOf } from '../features/storage/plugin.js';
import { ClickGuard } from '../ui/controls/click-guard.js';
import { isYesterdays } from '../features/daily/ending.js';
import { frame } from '../ui/frame/frame.js';
import { afterFrame, windowOf, workAhead } from '../ui/frame-pacing.js';
import { Narrator } from '../ui/frame/narrator.js';
import { sidesWith } from '../ui/seats.js';
import { PanelController } from '../ui/panels/panel-controller.js';
import type { Presentation, View } from '../ui/view.js';
import { BaseElement } from './base-element.js';
import { EventQueue } from './event-queue.js';
import { LanguageController } from './language-controller.js';
import { OnlineController } from '../features/online/plugin.js';

/** Parses JSON into data that a page can keep but not change. */
const parseFrozen = <Data>(json: string): Data => JSON.parse(json, (_, value: unknown) => Object.freeze(value));

/**
 * The shell of a game in a stranger's page: the attributes, methods and events that all games share.
 *
 * @slot - Shown below the game.
 * @csspart frame - The box round everything.
 * @csspart title - The name of the game, and its goal or rules.
 * @csspart restart - The toolbar's New game button.
 * @csspart rules - The button that opens the rules.
 * @csspart settings - The button that opens the settings.
 * @csspart mute - The mute button.
 * @csspart player - Each player's box. The one to move is also `active`.
 * @csspart active - The box of the player to move.
 * @csspart name - Each player's name.
 * @csspart level - How the computer plays.
 * @csspart score - Each player's total.
 * @csspart tray - The table on which the dice are thrown.
 * @csspart banner - The words that mark a win, a seven, a Yahtzee or a bonus.
 * @csspart confetti - The confetti of a celebration.
 * @csspart recent - Each player's recent turns.
 * @csspart copy - The Copy button of a review, or of a daily game's ending.
 * @csspart practice - The word that marks practice in a daily series.
 * @csspart result - The button that reopens a daily game's ending, or leads back to it from practice.
 * @csspart perfect - In that ending: the scores, and how perfect play did.
 * @csspart streak - In that ending: the streaks, and the time until the next game.
 * @csspart fortnight - In that ending: the last two weeks.
 * @csspart share - In that ending: the Share button.
 * @csspart online - With `server`: the toolbar's Play online button.
 * @csspart play-online - With `server`: the second big button, while it has to do with the room.
 * @csspart badge - In a room: the word on a player's box, such as You or Away.
 * @csspart invitation - In a room: the QR code, the code and the link.
 * @csspart leave - In a room: the panel's Leave button.
 * @csspart die - Each die.
 * @csspart status - The sentence that says what is happening.
 * @csspart progress - The bar shown while the solver works.
 * @csspart button - Every button that has a text label.
 * @csspart roll - The main button.
 * @csspart review - The Review button, after a game.
 * @csspart new-game - The Play again button, after a game.
 * @csspart coach - The coach's advice.
 * @csspart last-turn - The line that recalls the last turn.
 * @csspart panel - The open panel: rules, settings, review or a question.
 * @csspart close - The panel's close button.
 * @cssprop --game-background - The colour of the box.
 * @cssprop --game-surface - The colour of the table and of empty bars.
 * @cssprop --game-text - The colour of text.
 * @cssprop --game-muted - The colour of secondary text.
 * @cssprop --game-border - The colour of lines.
 * @cssprop --game-accent - The colour of buttons and of player one.
 * @cssprop --game-on-accent - The colour of text on the main button.
 * @cssprop --game-second - The colour of player two, and of Yahtzee's coach.
 * @cssprop --game-danger - The colour of losses and errors.
 * @cssprop --game-radius - The radius of corners. Default `0.75em`.
 * @cssprop --game-font - The font family. Default `system-ui, sans-serif`.
 * @cssprop --game-font-size - The size from which all others follow. Default `medium`.
 * @cssprop --game-max-width - The widest that the game grows. Default `48em`, or `54em` for Yahtzee.
 * @cssprop --game-max-height - The tallest that the game grows. Default `max(280px, 100svh)`, and no limit in a frame.
 * @cssState ready - Before a game's first move.
 * @cssState choosing - A person is to move.
 * @cssState rolling - The dice tumble.
 * @cssState aiThinking - The computer is deciding.
 * @cssState won - The game is over.
 * @cssState fill - `fit` is `fill`.
 * @cssState computer - It is the computer's turn.
 */
export abstract class GameElement<T extends GameTypes> extends BaseElement {
  /** Adds a language, or adds to one, for every game on the page. */
  static registerLocale(lang: string, locale: Locale): void {
    registerLocale(lang, locale);
  }

  /**
   * `on` (or bare) shows the best move; `after` shows it once the player has chosen. Applies at once.
   * @attribute
   * @default 'off'
   */
  declare coach: CoachMode;
  /**
   * How fast the game moves. With `step`, the computer waits for a press before each move.
   * @attribute
   * @default 'normal'
   */
  declare pace: Pace;
  /**
   * Time stands still, and moves are refused.
   * @attribute
   * @default false
   */
  declare paused: boolean;
  /**
   * Any text. From the next game, it gives the same dice and starters in every browser and release.
   * @attribute
   */
  declare seed: string | null;
  /**
   * With a `seed` and `by-turn`, each throw has dice of its own, so everyone has the same luck whatever they choose. Applies from the next game.
   * @attribute
   * @default 'in-order'
   */
  declare deal: Deal;
  /**
   * Plays today's game, with the same dice for everyone and one attempt that counts. It keeps a streak in `localStorage`.
   * @attribute
   * @default false
   */
  declare daily: boolean;
  /**
   * The `localStorage` key under which to keep the game, the settings and the tallies. Without it nothing is stored.
   * @attribute storage-key
   */
  declare storageKey: string | null;
  /**
   * The address of a game server: `http`, `https`, `ws` or `wss`, or relative to the page. With `online.js`, the game then offers Play online.
   * @attribute
   */
  declare server: string | null;
  /**
   * With `server`: the code of the room to be in. Removing it leaves, and the local game comes back as it was.
   * @attribute
   */
  declare room: string | null;
  /**
   * The page that invitations and shared results link to: `http` or `https`, or relative. Without it, they link to this page, less its query.
   * @attribute share-url
   */
  declare shareUrl: string | null;
  /**
   * `auto` follows the page's `color-scheme`.
   * @attribute
   * @default 'auto'
   */
  declare theme: Theme;
  /**
   * With `auto` the height follows from the width. With `fill` the game takes the tag's box, and scales to it.
   * @attribute
   * @default 'auto'
   */
  declare fit: Fit;
  /**
   * Plays quiet sounds once a player has pressed something, and shows a mute button.
   * @attribute
   * @default false
   */
  declare sound: boolean;
  /**
   * Players cannot change the settings or abandon a game. Pace and mute stay theirs.
   * @attribute
   * @default false
   */
  declare locked: boolean;
  /** Replaces the source of dice. It is called once for each die thrown, left to right, and gives 1 to 6. */
  declare rollDie: (() => number) | null | undefined;

  readonly #definition: Definition<T>;
  readonly #presentation: Presentation<T>;
  readonly #store: GameStore<T>;
  readonly #language: LanguageController<string>;
  readonly #online: OnlineController<T>;
  readonly #narrator = new Narrator(this);
  readonly #panels = new PanelController(this);
  readonly #guard = new ClickGuard(this);
  readonly #events = new EventQueue(this);
  /** What the store has told since the last update. */
  readonly #changes: Change<T>[] = [];
  /** What was last drawn. */
  #view: View<T> | undefined;

  /** @internal */
  constructor(definition: Definition<T>, presentation: Presentation<T>) {
    super();
    this.#definition = definition;
    this.#presentation = presentation;
    this.#language = new LanguageController(this, presentation.messages);
    this.#online = new OnlineController({
      host: this,
      definition,
      view: () => this.#view ?? this.#catchUp(),
      report: (code, message) => this.#events.report(code, message, 'game-online-error'),
    });
    const localHomes = homesOf(definition);
    this.#store = new GameStore(
      definition,
      (page) => this.#online.play?.addressOf(page) ?? localHomes(page),
      (change) => this.#draw(change),
    );
  }

  /** The game as it stands: read-only plain data, with the values in force. */
  get game(): T['summary'] {
    return this.#catchUp().summary;
  }

  /**
   * The statechart's state as last drawn, down to its children, for the diagram in Storybook.
   * @internal
   */
  get chartValue(): T['snapshot']['value'] {
    return this.#view!.chart.value;
  }

  /** Rolls for the person whose turn it is, or starts the game. Returns whether the move was taken. */
  roll(): boolean {
    return this.move({ type: 'ROLL' });
  }

  /** With `pace="step"`, lets the computer make its move, as soon as it has decided. Returns whether it will. */
  step(): boolean {
    return this.move({ type: 'STEP' });
  }

  /** Starts a new game, at any time but during a daily game that counts, or a game in a room. The tallies are kept. */
  newGame(): void {
    this.#dispatch({ type: 'newGame' });
  }

  /** Gives the people's mistakes, costliest first. It gives `null` before the game is over, and above goal 200. */
  async review(): Promise<{ mistakes: Mistake[] } | null> {
    const view = this.#catchUp();
    const { phase, game, options } = view;
    const review = phase === 'won' ? await inSlices(this.#definition.review(game, options)) : null;
    if (review === null) return null;
    const mistakes = this.#definition.mistakesIn(review, game).filter(({ player }) => sidesWith(view, player));
    return { mistakes: mistakes.sort((a, b) => b.cost - a.cost) };
  }

  /** Opens a room on the `server`, with this page's rules and goal, and sets `room`. Gives its code and its link. */
  invite(): Promise<{ room: string; url: string }> {
    this.#catchUp();
    return this.#online.invite();
  }

  /** Gives the game as plain JSON, for `load()`. */
  save(): SavedGame {
    const view = this.#catchUp();
    return saveGame(this.#definition, view, view.options);
  }

  /** Restores a saved game, or throws an error that names the fault and leaves the game as it was. */
  load(record: SavedGame | string): void {
    if (this.#store.busy) throw new Error('Cannot load the game: load() was called from inside rollDie.');
    if (this.daily) throw new Error('Cannot load the game: a daily game cannot be replaced.');
    if (this.#catchUp().online) throw new Error('Cannot load the game: a game in a room cannot be replaced.');
    this.#dispatch({ type: 'load', ...openSavedGame(this.#definition, record) });
  }

  /** @internal */
  protected move(event: EventOf<T>): boolean {
    this.#catchUp();
    // A move by the page sets the game going, even behind a panel.
    if (this.#store.can(event)) this.#panels.holdsGame = false;
    this.#tellPresence();
    return this.#store.dispatch({ type: 'move', event });
  }

  /** @internal */
  protected clearTally(): void {
    this.#dispatch({ type: 'clearTally' });
  }

  /** @internal */
  protected override optionChanged(name: string, value: unknown): void {
    this.#store.setOption(name, value);
  }

  /** @internal */
  protected override optionRefused(message: string): void {
    this.#events.report('attribute', message);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (windowOf(this) !== window) windowOf(this).addEventListener('pagehide', this.#onPopOutClosing);
    this.#tellPresence();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#tellPresence();
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.#drawsAfterFrame) return afterFrame(this).then(() => this.#catchUp());
    this.#catchUp();
  }

  /** @internal */
  protected override willUpdate(): void {
    const unchanged = { snapshot: this.#view!, notices: [], moved: false };
    for (const change of this.#changes.length ? this.#changes.splice(0) : [unchanged]) this.#present(change);
    this.#tellPresence();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return frame(this.#view!, this.#presentation);
  }

  /**
   * The events come last, so that listeners find the game drawn and its focus settled.
   * @internal
   */
  protected override updated(): void {
    this.#narrator.speak();
    this.#guard.overlooking(() => this.#panels.placeFocus());
    this.#events.send();
  }

  /**
   * An update that a method has brought forward is complete already.
   * @internal
   */
  protected override getUpdateComplete(): Promise<boolean> {
    return this.isUpdatePending ? super.getUpdateComplete() : Promise.resolve(true);
  }

  /** A browser lays the page out in the task of a tap. With the drawing too, that would be a long task on a phone. */
  get #drawsAfterFrame(): boolean {
    return this.#guard.isTapping && this.#changes.some(({ moved }) => moved);
  }

  /** Its timers die with it, so once it has closed the game goes on with those of the script's own window. */
  readonly #onPopOutClosing = (): void => void setTimeout(() => this.#tellPresence());

  readonly #isInSight = (): boolean => !this.ownerDocument.hidden && this.checkVisibility();

  #tellPresence(): void {
    this.#store.setPresence({
      timers: this.isConnected ? windowOf(this) : null,
      // In a room the others play on behind a panel. Only the next game waits, for a review to be read.
      covered: this.#view?.online ? this.#panels.name === 'review' : this.#panels.holdsGame,
      reviewIsOpen: this.#panels.name === 'review',
      isInSight: this.#isInSight,
    });
  }

  /** Lit updates in a microtask, but the methods and `game` must see a property or another tab's move at once. */
  #catchUp(): View<T> {
    if (!this.#store.busy) {
      this.settleOptions();
      this.#tellPresence();
      this.#store.dispatch({ type: 'catchUp' });
      this.performUpdate();
    }
    return this.#view!;
  }

  #dispatch(action: Action<T>): boolean {
    this.#catchUp();
    return this.#store.dispatch(action);
  }

  #choose(setting: string, text: string): void {
    this.#panels.typed(setting, this.#dispatch({ type: 'choose', setting, text }) ? null : text);
    // The panel may be closing, and stays open if it finds an error drawn.
    this.performUpdate();
  }

  #draw(change: Change<T>): void {
    this.#changes.push(change);
    this.requestUpdate();
    if (!this.#drawsAfterFrame) this.performUpdate();
  }

  /** Makes the view, and lines up what the players and the page are to be told of `change`. */
  #present({ snapshot, notices, moved }: Change<T>): void {
    const previous = this.#view;
    const view = (this.#view = this.#createView(snapshot));
    const isOver = view.phase === 'won';
    this.#panels.suit(isOver, view.options.locked);
    this.#panels.showEnding(isOver && view.game.daily ? view.game.id : null, previous?.game.id === view.game.id);
    if (view.failing) this.#narrator.warnOnce(view.t(view.daily ? 'streakNotKept' : 'notSaved'));
    if (!isYesterdays(view)) this.#narrator.withdraw(view.t('yesterdayHint'));
    else if (!previous || !isYesterdays(previous)) this.#narrator.remark(view.t('yesterdayHint'));
    this.#narrator.waitFor(view.heldUp ? view.t('heldElsewhere') : null);
    this.#narrator.sayIfNew(view.onlineLook?.notice(view) ?? null);
    if (notices.length) this.#narrator.tell(this.#presentation.narrate(view, notices), view.options);
    const states = [view.phase, view.options.fit === 'fill' && 'fill', ...this.#presentation.states(view)];
    this.showStates(states.filter((state) => state !== false));

    // Only a player's own Play again makes the change of buttons expected.
    const wasOver = (previous ?? view).phase === 'won';
    if (wasOver !== isOver && (isOver || !moved)) this.#guard.actionsReplaced();

    const changed = previous ? view.summary !== previous.summary : view.occupied;
    if (previous && changed && view.options.pace !== 'instant') void workAhead(this, view);
    this.#events.add(changed ? [...notices, { type: 'game-change' }] : notices, view.summary);
  }

  #createView(snapshot: Snapshot<T>): View<T> {
    const { game, options, chart, daily: series, online: room } = snapshot;
    const { t } = this.#language;
    const names = this.#presentation.names({ game, options, online: room, t });
    const daily = series && { date: game.daily!.date, counts: game.daily!.counts, streak: series.streak };
    const present = names.map((_, seat) => !!room?.seats[seat]?.isPresent);
    const online = room && { room: room.room, seat: room.seat, status: room.status, present };
    const json = JSON.stringify({ ...this.#definition.summarize(snapshot), names, daily, online });
    const byPlayer =
      <Args extends unknown[]>(act: (...args: Args) => unknown) =>
      (...args: Args): void => {
        this.#narrator.pressed(options);
        act(...args);
        this.requestUpdate();
      };
    return {
      ...snapshot,
      host: this,
      definition: this.#definition,
      summary: json === JSON.stringify(this.#view?.summary) ? this.#view!.summary : parseFrozen(json),
      t: this.#presentation.wording?.(t, game) ?? t,
      intent: chart.hasTag('announced') ? chart.context.intent : null,
      offersOnline: this.#online.isOffered,
      onlineLook: this.#online.play,
      panels: this.#panels,
      narrator: this.#narrator,
      mayStartAgain: this.#store.allowsNewGame,
      isRefused: (option) => this.isRefused(option),
      can: (event) => this.#store.can(event),
      move: byPlayer((event: EventOf<T>) => this.move(event)),
      choose: (setting, text) => this.#choose(setting, text),
      redraw: () => this.requestUpdate(),
      newGame: byPlayer(() => this.#panels.closeToBoard() && this.newGame()),
      showResult: byPlayer(() => this.#dispatch({ type: 'showResult' })),
      clearTally: byPlayer(() => this.#panels.closeToBoard() && this.clearTally()),
    };
  }
}
