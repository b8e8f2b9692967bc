import type { TemplateResult } from 'lit';
import type { Fit, Theme } from '../core/common-options.js';
import type { EventOf, GameTypes, StoreDefinition } from '../core/definition.js';
import type { Pace } from '../core/pace.js';
import type { GameStore } from '../core/store/game-store.js';
import type { Snapshot } from '../core/store/types.js';
import { registerLocale, type Locale } from '../i18n/registry.js';
import { afterFrame } from '../ui/pacing.js';
import { frame } from '../ui/frame/frame.js';
import { PanelController } from '../ui/panels/panel-controller.js';
import type { Presentation } from '../ui/view.js';
import { BaseElement } from './base-element.js';
import { EventQueue } from './event-queue.js';
import type { Plugin, PluginContext } from './plugin.js';
import { Presenter } from './presenter.js';
import { StoreController } from './store-controller.js';

/**
 * The shell of any game in a stranger's page. It runs the game's store, and draws it in the frame.
 *
 * @slot - Shown below the game.
 * @csspart frame - The box round everything.
 * @csspart title - The name of the game, and the line beside it.
 * @csspart restart - The toolbar's New game button.
 * @csspart rules - The button that opens the rules.
 * @csspart settings - The button that opens the settings.
 * @csspart mute - The mute button.
 * @csspart player - Each player's box.
 * @csspart name - Each player's name.
 * @csspart score - Each player's total.
 * @csspart tray - The table on which the dice are thrown.
 * @csspart banner - The words that mark a win, a seven, a Yahtzee or a bonus.
 * @csspart confetti - The confetti of a celebration.
 * @csspart copy - The Copy button of a review or an ending.
 * @csspart die - Each die.
 * @csspart status - The sentence that says what is happening.
 * @csspart progress - The bar shown while the solver works.
 * @csspart button - Every button that has a text label.
 * @csspart roll - The main button.
 * @csspart review - The Review button, after a game.
 * @csspart new-game - The Play again button, after a game.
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
 * @cssprop --game-max-width - The widest that the game grows. Default `48em`; `54em` for Yahtzee, `120em` for the party.
 * @cssprop --game-max-height - The tallest that the game grows. Default `max(280px, 100svh)`, and no limit in a frame.
 * @cssState ready - Before a game's first move.
 * @cssState choosing - A person is to move.
 * @cssState rolling - The dice tumble.
 * @cssState won - The game is over.
 * @cssState fill - `fit` is `fill`.
 */
export abstract class StoreElement<
  T extends GameTypes,
  Game extends StoreDefinition<T> = StoreDefinition<T>,
> extends BaseElement {
  /** Adds a language, or adds to one, for every game on the page. */
  static registerLocale(lang: string, locale: Locale): void {
    registerLocale(lang, locale);
  }

  /**
   * How fast the game moves. With `step`, the computer waits for a press before each move.
   * @attribute
   * @default 'normal'
   */
  declare pace: Pace;
  /**
   * Any text. From the next game, it gives the same dice and starters in every browser and release.
   * @attribute
   */
  declare seed: string | null;
  /**
   * The people throw real dice, and enter the faces. The computer throws its own. Applies from the next game.
   * @attribute real-dice
   * @default false
   */
  declare realDice: boolean;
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

  /** @internal */
  protected readonly definition: Game;
  readonly #presentation: Presentation<T>;
  readonly #plugins: Plugin<T>[] = [];
  readonly #panels = new PanelController(this);
  readonly #events = new EventQueue(this);
  readonly #controller: StoreController<T>;
  readonly #presenter: Presenter<T>;

  /** @internal */
  constructor(definition: Game, presentation: Presentation<T>) {
    super();
    this.definition = definition;
    this.#presentation = presentation;
    this.#controller = new StoreController(
      this,
      this.#panels,
      definition,
      (page) => this.#plugins.map((plugin) => plugin.backend?.(page)).find(Boolean) ?? null,
    );
    this.#presenter = new Presenter({
      host: this,
      definition,
      presentation,
      plugins: this.#plugins,
      store: this.#controller.store,
      panels: this.#panels,
      events: this.#events,
      move: (event) => this.move(event),
      isRefused: (option) => this.isRefused(option),
    });
  }

  /** The game as it stands: read-only plain data, with the values in force. */
  get game(): T['summary'] {
    return this.#presenter.readSummary(this.snapshot);
  }

  /**
   * The statechart's state, down to its children, for the diagram in Storybook.
   * @internal
   */
  get chartValue(): T['snapshot']['value'] {
    return this.snapshot.chart.value;
  }

  /** Rolls for the person whose turn it is, or starts the game. Real dice need their `faces`, left to right, without the held ones. Returns whether the move was taken. */
  roll(faces?: readonly number[]): boolean {
    // A move in a room is sent as it stands, so it must not carry dice.
    return this.move({ type: 'ROLL', ...(this.snapshot.game.realDice && { dice: faces }) });
  }

  /** Starts a new game, at any time but during a daily game that counts, or a game in a room. The tallies are kept. */
  newGame(): void {
    this.store.dispatch({ type: 'newGame' });
  }

  /** @internal */
  protected move(event: EventOf<T>): boolean {
    const store = this.store;
    // `can` must see options that were set a moment ago.
    store.dispatch({ type: 'sync' });
    // A move by the page sets the game going, even behind a panel.
    if (store.can(event)) this.#panels.holdsGame = false;
    this.#controller.updatePageState();
    return store.dispatch({ type: 'move', event });
  }

  /**
   * Plugs a feature in. Call it from the constructor.
   * @internal
   */
  protected use<Made extends Plugin<T>>(create: (context: PluginContext<T, this, Game>) => Made): Made {
    const plugin = create({
      host: this,
      definition: this.definition,
      presentation: this.#presentation,
      store: this.#controller.store,
      view: () => this.#presenter.view,
      report: (code, message, type) => this.#events.report(code, message, type),
      addStyles: (style) => this.addStyles(style),
    });
    this.#plugins.push(plugin);
    return plugin;
  }

  /** @internal */
  protected override optionChanged(name: string, value: unknown): void {
    this.#controller.store.setOption(name, value);
  }

  /** @internal */
  protected override optionRefused(message: string): void {
    this.#events.report('attribute', message);
  }

  /**
   * After a tap, draws in the next frame. A browser lays the page out in a tap's task, which is long enough without.
   * Drawing at once makes the longest task of a throw or a win 1.3 to 1.7 times as long, by bench/animation.ts.
   * @internal
   */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.#presenter.isTapping && this.#controller.hasUndrawnMove)
      return afterFrame(this).then(() => super.scheduleUpdate());
    return super.scheduleUpdate();
  }

  /** @internal */
  protected override willUpdate(): void {
    for (const change of this.#controller.takeChanges()) this.#presenter.present(change);
    const { view } = this.#presenter;
    const states = [view.phase, view.options.fit === 'fill' && 'fill', ...this.#presentation.states(view)];
    this.showStates(states.filter((state) => state !== false));
  }

  /** @internal */
  protected override render(): TemplateResult {
    return frame(this.#presenter.view, this.#presentation);
  }

  /**
   * The events come last, so that listeners find the game drawn and its focus settled.
   * @internal
   */
  protected override updated(): void {
    this.#presenter.afterDrawing();
    this.#events.send();
  }

  /**
   * The store, with every option that the page has set.
   * @internal
   */
  protected get store(): GameStore<T> {
    this.settleOptions();
    return this.#controller.store;
  }

  /** @internal */
  protected get snapshot(): Snapshot<T> {
    return this.store.snapshot;
  }
}
