import type { GameOf, GameTypes, OptionsOf, SolverJob, Solving, StateOf } from '../definition.js';
import { inSlices, type Work } from '../slices.js';
import { warnOfSolver, type Solve } from '../statechart.js';

/** Progress is reported in this many steps, since each one redraws the game. */
const PROGRESS_STEPS = 25;

export interface SolverResults<T extends GameTypes> {
  advice: T['advice'] | null;
  /** Of the finished game, once it has been worked out. */
  review: T['review'] | null;
  /** From 0 to 1 while a solver works. */
  progress: number | null;
  /** Its solver has failed, so the advice, or the review, will not come. */
  adviceFailed: boolean;
  reviewFailed: boolean;
}

interface ReviewNeeds {
  reviewIsOpen: boolean;
  /** The game will be reviewed as it ends, whether or not anyone asks. */
  willReview: boolean;
}

/** One answer that is wanted from a solver. Its work is dropped when it is no longer wanted. */
export class SolverTask<Result> {
  /** The latest job to finish. */
  done: { key: unknown; result: Result } | null = null;
  readonly #solve: Solve;
  #wanted: { key: unknown; stopper: AbortController; failed?: boolean } | null = null;

  constructor(solve: Solve) {
    this.#solve = solve;
  }

  get failed(): boolean {
    return !!this.#wanted?.failed;
  }

  resultFor(key: unknown): Result | null {
    return this.done && this.done.key === key ? this.done.result : null;
  }

  want(wanted: SolverJob<Result> | null): void {
    const job = wanted && wanted.key !== this.done?.key ? wanted : null;
    if (job?.key === this.#wanted?.key) return;
    this.#wanted?.stopper.abort('unwanted');
    this.#wanted = job && { key: job.key, stopper: new AbortController() };
    // Only being stopped can reject it.
    if (job) this.#solve(this.#keepingOutcome(job), this.#wanted!.stopper.signal, job.ahead).catch(() => {});
  }

  /** The outcome is kept as the work's last act, so that it is there when the end of the work is reported. */
  *#keepingOutcome({ key, start }: SolverJob<Result>): Work<void> {
    try {
      this.done = { key, result: yield* start() };
    } catch (error) {
      this.#wanted!.failed = true;
      warnOfSolver(error, 'The coach has no advice.');
    }
  }
}

/** Solves for the coach, the review and the computer, a slice at a time, and knows how far it has got. */
export class Solvers<T extends GameTypes> {
  readonly #definition: Solving<T>;
  readonly #onChange: () => void;
  readonly #fractions = new Map<AbortSignal, number>();
  readonly #waiting: (() => void)[] = [];
  /** Aborted when the work is put on hold, and null until it may go on. */
  #running: AbortController | null = null;

  readonly solve: Solve = async (work, signal, ahead) => {
    const onProgress = (fraction: number): void => {
      if (ahead) return;
      const rounded = Math.floor(fraction * PROGRESS_STEPS) / PROGRESS_STEPS;
      if (rounded !== this.#fractions.get(signal)) this.#onChange();
      this.#fractions.set(signal, rounded);
    };
    onProgress(0);
    try {
      for (;;) {
        while (!this.#running) await new Promise<void>((resume) => this.#waiting.push(resume));
        const hold = this.#running.signal;
        try {
          return await inSlices(work, { signal: AbortSignal.any([signal, hold]), onProgress });
        } catch (error) {
          if (!hold.aborted || error !== hold.reason) throw error;
        }
      }
    } finally {
      this.#fractions.delete(signal);
      this.#onChange();
    }
  };

  readonly #advice = new SolverTask<T['advice']>(this.solve);
  readonly #review = new SolverTask<T['review'] | null>(this.solve);

  constructor(definition: Solving<T>, onChange: () => void) {
    this.#definition = definition;
    this.#onChange = onChange;
  }

  /** Work that is put on hold later goes on from where it was. */
  run(running: boolean): void {
    if (!running) this.#running?.abort('on hold');
    this.#running = running ? (this.#running ?? new AbortController()) : null;
    if (running) for (const resume of this.#waiting.splice(0)) resume();
  }

  /** Starts the work that `state` calls for, and drops any other. */
  want(state: StateOf<T>, options: OptionsOf<T>, { reviewIsOpen, willReview }: ReviewNeeds): void {
    const { adviceJob, review, reviewsAtOnce } = this.#definition;
    const { phase, game } = state;
    this.#advice.want(adviceJob(state, options, this.#advice.done?.result ?? null, willReview));
    const reviews = phase === 'won' && (reviewsAtOnce || reviewIsOpen || willReview);
    this.#review.want(reviews ? { key: game, start: () => review(game, options) } : null);
  }

  resultsFor(game: GameOf<T>): SolverResults<T> {
    const fractions = [...this.#fractions].flatMap(([signal, fraction]) => (signal.aborted ? [] : fraction));
    return {
      advice: this.#advice.done?.result ?? null,
      review: this.#review.resultFor(game),
      progress: fractions.length ? Math.min(...fractions) : null,
      adviceFailed: this.#advice.failed,
      reviewFailed: this.#review.failed,
    };
  }
}
