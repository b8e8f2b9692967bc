import type { ReactiveController, ReactiveElement } from 'lit';
import type { StoreDefinition, GameTypes } from '../core/definition.js';
import { GameStore, type FindBackend } from '../core/store/game-store.js';
import type { Change } from '../core/store/types.js';
import { windowOf } from '../ui/window-of.js';
import type { PanelController } from '../ui/panels/panel-controller.js';

/** A read of `game` brings a sync forward. Such syncs count as one, so that reading adds no event. */
const supersedes = <T extends GameTypes>(change: Change<T>, last?: Change<T>): boolean =>
  last?.snapshot.phase === change.snapshot.phase &&
  [last, change].every(({ notices, moved }) => !notices.length && !moved);

/** Connects an element to its store: each change asks Lit for an update, and the store learns how the element stands. */
export class StoreController<T extends GameTypes> implements ReactiveController {
  readonly store: GameStore<T>;
  readonly #host: ReactiveElement;
  readonly #panels: PanelController;
  /** Since the last update. Lit draws only the last, but each has its own events. */
  readonly #changes: Change<T>[] = [];
  #connection?: AbortController;

  constructor(
    host: ReactiveElement,
    panels: PanelController,
    definition: StoreDefinition<T>,
    findBackend: FindBackend<T>,
  ) {
    this.#host = host;
    this.#panels = panels;
    this.store = new GameStore(definition, findBackend, (change) => {
      if (supersedes(change, this.#changes.at(-1))) this.#changes.pop();
      this.#changes.push(change);
      host.requestUpdate();
    });
    host.addController(this);
  }

  /** A player or the page has moved, and that is not yet drawn. */
  get hasUndrawnMove(): boolean {
    return this.#changes.some(({ moved }) => moved);
  }

  /** What this update should show, oldest first. With no change, it shows the same snapshot again. */
  takeChanges(): Change<T>[] {
    this.updatePageState();
    this.store.dispatch({ type: 'sync' });
    const { snapshot } = this.store;
    return this.#changes.length ? this.#changes.splice(0) : [{ snapshot, notices: [], moved: false }];
  }

  updatePageState(): void {
    this.store.setPageState({
      timers: this.#host.isConnected ? windowOf(this.#host) : null,
      covered: this.#panels.holdsGame,
      reviewIsOpen: this.#panels.name === 'review',
      isVisible: this.#isVisible,
    });
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const page = windowOf(this.#host);
    // A pop-out's timers die with it. Once it has closed, the game goes on with those of the script's own window.
    if (page !== window)
      page.addEventListener('pagehide', () => setTimeout(() => this.updatePageState()), { signal });
    this.updatePageState();
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.updatePageState();
  }

  /** The update may have opened or closed a panel. */
  hostUpdate(): void {
    this.updatePageState();
  }

  readonly #isVisible = (): boolean => !this.#host.ownerDocument.hidden && this.#host.checkVisibility();
}
