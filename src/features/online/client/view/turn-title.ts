import type { ReactiveController, ReactiveElement } from 'lit';

/** Puts a call in front of the title of a hidden tab, for a player who is waiting in another. */
export class TurnTitle implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #call: () => string | null;
  #page?: Document;
  #shown = '';

  /** `call` gives null while it is not this player's turn. */
  constructor(host: ReactiveElement, call: () => string | null) {
    this.#host = host;
    this.#call = call;
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('visibilitychange', this.#update);
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('visibilitychange', this.#update);
    this.#update();
  }

  hostUpdated(): void {
    this.#update();
  }

  /** The page may have changed its title meanwhile, so only the call is taken out. */
  readonly #update = (): void => {
    const page = this.#page;
    const call = page?.hidden && this.#host.isConnected && this.#call();
    const wanted = call ? `\u25cf ${call}` : '';
    if (wanted !== this.#shown) page!.title = `${wanted} ${page!.title.replace(this.#shown, '')}`.trim();
    this.#shown = wanted;
  };
}
