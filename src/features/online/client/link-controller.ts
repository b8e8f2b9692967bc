import type { ReactiveController } from 'lit';
import type { OnlineHost } from '../registry.js';
import { windowOf } from '../../../ui/window-of.js';
import { findCode } from './find-code.js';
import { linkedRoom, placeOf, unlink } from './page-address.js';

const isFreshVisit = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type === 'navigate';

/** A game that fills its frame is always in view, so it never scrolls the page round that. */
export function bringIntoView(game: Element): void {
  const { top, bottom } = game.getBoundingClientRect();
  if (top < -1 || bottom > windowOf(game).innerHeight + 1) game.scrollIntoView({ block: 'nearest' });
}

/** Follows the invitation in the page's address, which a single-page site may change at any time. */
export class LinkController implements ReactiveController {
  readonly #host: OnlineHost;
  #listening?: AbortController;
  #seen: string | null | undefined;
  #followed: string | null = null;

  constructor(host: OnlineHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page: Window & { navigation?: EventTarget } = windowOf(this.#host);
    const update = (): void => this.#host.requestUpdate();
    page.addEventListener('popstate', update, { signal });
    // Only newer browsers tell of a bare pushState. In the others, the game's next update finds it.
    page.navigation?.addEventListener('currententrychange', update, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** The room in the address, if that is new since the last call, and this is the page's first game of its kind. */
  takeNew(): string | null {
    const [linked, seen] = [linkedRoom(this.#host), this.#seen];
    this.#seen = linked;
    if (!linked || linked === seen || placeOf(this.#host) !== 0) return null;
    const code = findCode(linked);
    this.#followed = seen !== undefined || isFreshVisit() ? code : null;
    return code ?? linked;
  }

  leadsTo(room: string): boolean {
    return findCode(linkedRoom(this.#host) ?? '') === room;
  }

  /** Whether the player has just come by a link to `room`, and not by a reload. It says so once. */
  takeFollowed(room: string): boolean {
    const followed = this.#followed;
    this.#followed = null;
    return followed === room;
  }

  remove(): void {
    if (linkedRoom(this.#host)) unlink(this.#host);
  }
}
