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
  readonly #onHalt?: () => void;
  #subject: unknown[] = [];
  #queue: Work<void>[] = [];
  #stopper = new AbortController();

  /** `onHalt` is called when work is stopped or fails, but not when it is only dropped. */
  constructor(host: ReactiveControllerHost, onHalt?: () => void) {
    this.#host = host;
    this.#onHalt = onHalt;
    host.addController(this);
  }

  /** Drops the work, if it is for another subject than this. */
  follow(subject: unknown[]): void {
    if (!sameItems(subject, this.#subject)) this.end();
    this.#subject = subject;
  }

  add(work: Work<void>): void {
    if (this.#queue.push(work) === 1) void this.#drain(this.#queue, this.#stopper.signal);
  }

  /** Drops all work. What it had already found out is kept. */
  end(status: Status = { state: 'idle' }): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#queue = [];
    if (status.state !== 'idle') this.#onHalt?.();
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
