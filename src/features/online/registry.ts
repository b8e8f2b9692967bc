// Where a game and online.js meet. They are separate files, and share nothing else.
import type { ReactiveElement } from 'lit';
import type { assign, createActor, setup } from 'xstate';
import type { Definition, GameTypes } from '../../core/definition.js';
import { onePerPage } from '../../core/once.js';
import type { Homes } from '../../core/store/backend.js';
import type { OnlineLook } from '../../ui/seats.js';
import type { View } from '../../ui/view.js';

export type OnlineErrorCode = 'network' | 'room';

export interface Invitation {
  /** The room's code. */
  room: string;
  /** The link to send: this page's address or its `share-url`, with `game-room`. */
  url: string;
}

export type OnlineHost = ReactiveElement & {
  server: string | null;
  room: string | null;
  shareUrl: string | null;
  daily: boolean;
};

/** What a game lends to online.js. */
export interface Loan<T extends GameTypes> {
  host: OnlineHost;
  definition: Definition<T>;
  /** As last drawn. */
  view(): View<T>;
  report(code: OnlineErrorCode, message: string): void;
  /** A second copy would be most of that file. */
  xstate: { assign: typeof assign; createActor: typeof createActor; setup: typeof setup };
}

/** What online.js gives back. */
export interface OnlinePlay<T extends GameTypes> extends OnlineLook<T> {
  addressOf: Homes<T>;
  invite(): Promise<Invitation>;
}

interface Registry {
  start?<T extends GameTypes>(loan: Loan<T>): OnlinePlay<T>;
  watchers: Set<() => void>;
}

/** online.js may load before the games or after them. */
export const onlineRegistry = (): Registry => onePerPage<Registry>('online', () => ({ watchers: new Set() }));
