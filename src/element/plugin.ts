// How a feature plugs into a game. The element asks every plugin the same questions, and knows none by name.
import type { CSSResult, ReactiveElement } from 'lit';
import type { Definition, EventOf, GameTypes, OptionsOf } from '../core/definition.js';
import type { BackendSource } from '../core/store/backend.js';
import type { GameStore } from '../core/store/game-store.js';
import type { Snapshot } from '../core/store/types.js';
import type { MessageTables } from '../i18n/registry.js';
import type { Extensions, Presentation, View } from '../ui/view.js';

/** What a game gives to a plugin. `Options` are the element's properties that the plugin reads. */
export interface PluginContext<T extends GameTypes, Options = unknown, Game = Definition<T>> {
  host: ReactiveElement & Options;
  definition: Game;
  presentation: Presentation<T>;
  store: Pick<GameStore<T>, 'snapshot' | 'dispatch'>;
  /** As last drawn. */
  view(): View<T>;
  /** Warns on the console, and sends the page a `game-error`, or an event of that `type`. */
  report(code: string, message: string, type?: string): void;
  addStyles(style: CSSResult): void;
}

export interface Plugin<T extends GameTypes> {
  /** In English. */
  readonly messages?: MessageTables;
  /** Where the game is kept and how it is played, while the page turns this feature on. The first plugin to give one has the game. */
  backend?(page: OptionsOf<T>): BackendSource<T> | null;
  /** The plugin's own fields of the public `game`. */
  summary?(snapshot: Snapshot<T>): object | undefined;
  /** What it adds to one drawing: buttons, panels and words. */
  extensions?(view: View<T>): Extensions;
  /** Returns true to keep a player's press from the game, as for a question. A script's moves are never held back. */
  holdsBack?(move: EventOf<T>): boolean;
  /** Called for each change before it is drawn, to open a panel or tell the narrator. */
  onChange?(view: View<T>, previous: View<T> | undefined): void;
}
