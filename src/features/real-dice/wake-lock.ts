import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../ui/window-of.js';

/** Keeps the screen awake for as long as that `isWanted`, where the browser allows. */
export class WakeLockController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isWanted: () => boolean;
  #lock: Promise<WakeLockSentinel | void> | undefined;
  #connection?: AbortController;

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    this.#host = host;
    this.#isWanted = isWanted;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    // A browser takes the lock away from a hidden page, and does not give it back.
    this.#host.ownerDocument.addEventListener('visibilitychange', () => this.hostUpdated(), { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#release();
  }

  hostUpdated(): void {
    const host = this.#host;
    if (!host.isConnected || host.ownerDocument.hidden || !this.#isWanted()) return this.#release();
    // Plain http has no such lock, and a frame or a low battery may refuse it. The game goes on without.
    this.#lock ??= windowOf(host)
      .navigator.wakeLock?.request('screen')
      .catch(() => {});
  }

  #release(): void {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
