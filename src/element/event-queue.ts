import type { ReactiveElement } from 'lit';
import type { ErrorNotice, Notice } from '../core/statechart.js';
import { windowOf } from '../ui/window-of.js';

/** Enough for every attribute to be wrong, without growing for ever on an element that is never connected. */
const MAX_HELD_ERRORS = 50;

/** Deferred scripts run after parsing, but before `DOMContentLoaded`, and may be about to add their listeners. */
function isPageParsed(page: Document): boolean {
  if (page.readyState !== 'interactive') return page.readyState === 'complete';
  const [navigation] = windowOf(page.documentElement).performance.getEntriesByType(
    'navigation',
  ) as PerformanceNavigationTiming[];
  return navigation?.domContentLoadedEventStart !== 0;
}

type Fault = { type: string; code: string; message: string };

const isError = (notice: Notice): notice is ErrorNotice => notice.type === 'game-error';

/** Holds an element's events until it has been drawn, and its errors until the page can hear them. */
export class EventQueue {
  readonly #host: ReactiveElement;
  readonly #queue: CustomEvent[] = [];
  readonly #heldErrors: Fault[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  report(code: string, message: string, type = 'game-error'): void {
    console.warn(`<${this.#host.localName}> ${message}`);
    if (this.#heldErrors.length < MAX_HELD_ERRORS) this.#heldErrors.push({ type, code, message });
    this.#host.requestUpdate();
  }

  /** Queues the notices that are DOM events, and then the errors, each with `game` as it is now. */
  add(notices: Notice[], game: object): void {
    for (const { code, message } of notices.filter(isError)) this.report(code, message);
    const events = notices.filter((notice) => notice.type.startsWith('game-') && !isError(notice));
    for (const { type, ...more } of [...events, ...this.#releaseErrors()]) {
      this.#queue.push(new CustomEvent(type, { detail: { ...more, game }, bubbles: true, composed: true }));
    }
  }

  send(): void {
    for (const event of this.#queue.splice(0)) this.#host.dispatchEvent(event);
  }

  // The timer lets the page's own DOMContentLoaded listeners run first.
  readonly #onParsed = (): void => void setTimeout(() => this.#host.requestUpdate());

  #releaseErrors(): Fault[] {
    const { isConnected, ownerDocument } = this.#host;
    if (!this.#heldErrors.length || !isConnected) return [];
    if (isPageParsed(ownerDocument)) return this.#heldErrors.splice(0);
    ownerDocument.addEventListener('DOMContentLoaded', this.#onParsed, { once: true });
    return [];
  }
}
