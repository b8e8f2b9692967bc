// Where a game and online.js meet. They are separate files, and share nothing else.
import type { ReactiveElement } from 'lit';
import type { assign, createActor, setup } from 'xstate';
import type { Definition, GameTypes } from '../../core/definition.js';
import { onePerPage } from '../../core/once.js';
import type { BackendSource, Seating } from '../../core/store/backend.js';
import type { LanguageController } from '../../element/language-controller.js';
import type { PluginContext } from '../../element/plugin.js';
import type { Translator } from '../../i18n/translator.js';
import type { Extensions, View } from '../../ui/view.js';
import type { BoardWord } from './messages.js';
import type { OnlineSummary } from './summary.js';

export type OnlineErrorCode = 'network' | 'room';

export interface Invitation {
  /** The room's code. */
  room: string;
  /** The link to send: this page's address or its `share-url`, with `game-room`. */
  url: string;
}

export interface OnlineOptions {
  server: string | null;
  room: string | null;
  shareUrl: string | null;
  daily?: boolean;
}

export type OnlineHost = ReactiveElement & OnlineOptions;

/** What a room adds to the store's snapshot, as `online`. */
export interface RoomStatus extends Omit<OnlineSummary, 'present'>, Seating {
  readonly seat: number | null;
  seats: { name: string | null; isPresent: boolean; hasStandIn: boolean; hasLeft: boolean }[];
}

export type OnlineView<T extends GameTypes> = View<T> & {
  definition: Definition<T>;
  online?: RoomStatus;
  t: Translator<BoardWord>;
};

/** What a game gives to online.js. */
export interface OnlineContext<T extends GameTypes> extends PluginContext<T, OnlineOptions> {
  view(): OnlineView<T>;
  report(code: OnlineErrorCode, message: string): void;
  // A second copy of these would be most of that file.
  LanguageController: typeof LanguageController;
  xstate: { assign: typeof assign; createActor: typeof createActor; setup: typeof setup };
}

/** What online.js gives back. */
export interface OnlineClient<T extends GameTypes> {
  backend(): BackendSource<T> | null;
  extensions(view: OnlineView<T>): Extensions;
  onChange(view: OnlineView<T>): void;
  invite(): Promise<Invitation>;
}

interface Registry {
  start?<T extends GameTypes>(context: OnlineContext<T>): OnlineClient<T>;
  /** Those of the page's games that can be played online. */
  tags: Set<string>;
  watchers: Set<() => void>;
}

/** online.js may load before the games or after them. */
export const onlineRegistry = (): Registry =>
  onePerPage<Registry>('online', () => ({ tags: new Set(), watchers: new Set() }));
