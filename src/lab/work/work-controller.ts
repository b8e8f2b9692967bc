import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { inSlices, type Work } from '../../core/slices.js';
import { sameItems } from './result-cache.js';
import { TimeLeft } from './time-left.js';

/** Redrawing after every slice would take as long as the work. */
const REDRAW_MS = 50;

type Status =
  | { state: 'idle' | 'stopped' }
  | { state: 'working'; progress: number; secondsLeft?: number }
  | { state: 'failed'; error: unknown };

/** Does the lab's long jobs in the order asked, without blocking the page. */
export class WorkController implements ReactiveController {
  status: Status = { state: 'idle' };
  readonly #host: ReactiveControllerHost;
  readonly #onStopOrFail?: () => void;
  #dependencies: unknown[] = [];
  #queue: Work<void>[] = [];
  #abortController = new AbortController();

  /** `onHalt` is called when work is stopped or fails, but not when it is only dropped. */
  constructor(host: ReactiveControllerHost, onStopOrFail?: () => void) {
    this.#host = host;
    this.#onStopOrFail = onStopOrFail;
    host.addController(this);
  }

  /** Drops the work, if any of the `dependencies` differs from the last call's. */
  cancelIfChanged(dependencies: unknown[]): void {
    if (!sameItems(dependencies, this.#dependencies)) this.end();
    this.#dependencies = dependencies;
  }

  add(work: Work<void>): void {
    if (this.#queue.push(work) === 1) void this.#drain(this.#queue, this.#abortController.signal);
  }

  /** Drops all work. Results so far are kept. */
  end(status: Status = { state: 'idle' }): void {
    this.#abortController.abort();
    this.#abortController = new AbortController();
    this.#queue = [];
    if (status.state !== 'idle') this.#onStopOrFail?.();
    this.#show(status);
  }

  hostDisconnected(): void {
    this.end();
  }

  async #drain(queue: Work<void>[], signal: AbortSignal): Promise<void> {
    let drawnAt = performance.now();
    const run = (work: Work<void>): Promise<void> => {
      const timeLeft = new TimeLeft();
      const onProgress = (progress: number): void => {
        if (signal.aborted || performance.now() - drawnAt < REDRAW_MS) return;
        drawnAt = performance.now();
        this.#show({ state: 'working', progress, secondsLeft: timeLeft.at(drawnAt, progress) });
      };
      return inSlices(work, { signal, onProgress });
    };
    this.#show({ state: 'working', progress: 0 });
    try {
      for (; queue.length; queue.shift()) await run(queue[0]);
      if (!signal.aborted) this.end();
    } catch (error) {
      if (!signal.aborted) this.end({ state: 'failed', error });
    }
  }

  #show(status: Status): void {
    this.status = status;
    this.#host.requestUpdate();
  }
}
