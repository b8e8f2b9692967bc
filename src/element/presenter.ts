import type { ReactiveElement } from 'lit';
import type { StoreDefinition, EventOf, GameTypes } from '../core/definition.js';
import { lazy } from '../core/once.js';
import type { GameStore } from '../core/store/game-store.js';
import type { Change, Snapshot } from '../core/store/types.js';
import { ClickGuard } from '../ui/controls/click-guard.js';
import { prepareIntl } from '../ui/pacing.js';
import { Narrator } from '../ui/frame/narrator.js';
import type { PanelController } from '../ui/panels/panel-controller.js';
import type { Extensions, Presentation, View } from '../ui/view.js';
import type { EventQueue } from './event-queue.js';
import { LanguageController } from './language-controller.js';
import type { Plugin } from './plugin.js';

/** Parses JSON into data that a page can keep but not change. */
const parseFrozen = <Data>(json: string): Data => JSON.parse(json, (_, value: unknown) => Object.freeze(value));

interface Parts<T extends GameTypes> {
  host: ReactiveElement;
  definition: StoreDefinition<T>;
  presentation: Presentation<T>;
  plugins: Plugin<T>[];
  store: GameStore<T>;
  panels: PanelController;
  events: EventQueue;
  move(event: EventOf<T>): void;
  isRefused(option: string): boolean;
}

/** Turns the store's snapshots into the `View` that templates draw, and its changes into speech, sound and events. */
export class Presenter<T extends GameTypes> {
  readonly #parts: Parts<T>;
  readonly #language: LanguageController<string>;
  readonly #narrator: Narrator;
  readonly #guard: ClickGuard;
  #view: View<T> | undefined;
  #lastRead: T['summary'] | undefined;

  constructor(parts: Parts<T>) {
    const { host, presentation, plugins } = parts;
    this.#parts = parts;
    this.#language = new LanguageController(host, () =>
      [presentation, ...plugins].map(({ messages = {} }) => messages),
    );
    this.#narrator = new Narrator(host);
    this.#guard = new ClickGuard(host);
  }

  /** As last presented. */
  get view(): View<T> {
    return this.#view ?? this.#createView(this.#parts.store.snapshot);
  }

  get isTapping(): boolean {
    return this.#guard.isTapping;
  }

  /** The public `game`. It is the same object, in events too, for as long as it holds the same values. */
  readSummary(snapshot: Snapshot<T>): T['summary'] {
    return (this.#lastRead = this.#summarize(snapshot));
  }

  /** Makes the view, and lines up what the players and the page are to learn of `change` once it is drawn. */
  present({ snapshot, notices, moved }: Change<T>): void {
    const { presentation, plugins, panels, events } = this.#parts;
    const narrator = this.#narrator;
    const previous = this.#view;
    const view = (this.#view = this.#createView(snapshot));
    const isOver = view.phase === 'won';
    panels.closeIfStale(isOver, view.options.locked);
    if (view.failing) narrator.warnOnce(view.extend('notSaved', view.t('notSaved')));
    narrator.waitFor(view.leaderIsWaiting ? view.t('heldElsewhere') : null);
    for (const plugin of plugins) plugin.onChange?.(view, previous);
    if (notices.length) narrator.announce(presentation.narrate(view, notices), view.options);

    // Only a player's own Play again makes the change of buttons expected.
    const wasOver = (previous ?? view).phase === 'won';
    if (wasOver !== isOver && (isOver || !moved)) this.#guard.actionsReplaced();

    const changed = previous ? view.summary !== previous.summary : view.hasSavedGame;
    events.add(changed ? [...notices, { type: 'game-change' }] : notices, view.summary);
  }

  afterDrawing(): void {
    this.#narrator.speak();
    this.#guard.ignoreFocusDuring(() => this.#parts.panels.placeFocus());
    prepareIntl(this.view.t);
  }

  #summarize(snapshot: Snapshot<T>): T['summary'] {
    const { definition, presentation, plugins } = this.#parts;
    const names = presentation.names({ ...snapshot, t: this.#language.t });
    const fromPlugins = plugins.map((plugin) => plugin.summary?.(snapshot));
    const json = JSON.stringify(Object.assign(definition.summarize(snapshot), { names }, ...fromPlugins));
    const known = [this.#view?.summary, this.#lastRead].find((summary) => JSON.stringify(summary) === json);
    return known ?? parseFrozen<T['summary']>(json);
  }

  #createView(snapshot: Snapshot<T>): View<T> {
    const { host, definition, presentation, plugins, store, panels, move, isRefused } = this.#parts;
    const { game, options, chart } = snapshot;
    const { t } = this.#language;
    const onPress =
      <Args extends unknown[]>(act: (...args: Args) => unknown) =>
      (...args: Args): void => {
        this.#narrator.pressed(options);
        act(...args);
        host.requestUpdate();
      };
    const extensions = lazy((): Extensions[] => plugins.map((plugin) => plugin.extensions?.(view) ?? {}));
    const view: View<T> = {
      ...snapshot,
      host,
      definition,
      summary: this.#summarize(snapshot),
      t: presentation.wording?.(t, game) ?? t,
      intent: chart.hasTag('announced') ? chart.context.intent : null,
      panels,
      narrator: this.#narrator,
      mayStartAgain: store.allowsNewGame,
      extend: (place, usual, index = 0) =>
        extensions().reduce((content, own) => (own[place] ? own[place](content, index) : content), usual),
      isRefused,
      can: (event) => store.can(event),
      move: onPress((event) => plugins.some((plugin) => plugin.holdsBack?.(event)) || move(event)),
      choose: (setting, text) =>
        panels.typed(setting, store.dispatch({ type: 'choose', setting, text }) ? null : text),
      redraw: () => host.requestUpdate(),
      newGame: onPress(() => panels.closeToBoard() && store.dispatch({ type: 'newGame' })),
      clearTally: onPress(() => panels.closeToBoard() && store.dispatch({ type: 'clearTally' })),
    };
    return view;
  }
}
