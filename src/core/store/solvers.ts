import type { DayResult } from '../../features/daily/days.js';
import type { Daily, GameOf, GameTypes, OptionsOf, SolverJob, Solving, StateOf } from '../definition.js';
import { inSlices, type Work } from '../slices.js';
import { warnOfSolver, type Solve } from '../statechart.js';

/** Progress is told in this many strides, since each one redraws the game. */
const STRIDES = 25;

export interface SolverResults<T extends GameTypes> {
  advice: T['advice'] | null;
  /** Of the finished game, once it has been worked out. */
  review: T['review'] | null;
  /** What perfect play made of a finished daily game's dice. */
  perfect: DayResult | null;
  /** From 0 to 1 while a solver works. */
  progress: number | null;
  /** Its solver has failed, so the advice, or the review, will not come. */
  adviceFailed: boolean;
  reviewFailed: boolean;
}

/** One answer that is wanted from a solver. Its work is dropped when it is no longer wanted. */
class Task<Result> {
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

  want(wish: SolverJob<Result> | null): void {
    const job = wish && wish.key !== this.done?.key ? wish : null;
    if (job?.key === this.#wanted?.key) return;
    this.#wanted?.stopper.abort('unwanted');
    this.#wanted = job && { key: job.key, stopper: new AbortController() };
    // Only being stopped can reject it.
    if (job) this.#solve(this.#keepingOutcome(job), this.#wanted!.stopper.signal, job.ahead).catch(() => {});
  }

  /** The outcome is kept as the work's last act, so that it is there when the end of the work is told. */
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
  readonly #definition: Solving<T> & Daily<T>;
  readonly #onChange: () => void;
  readonly #fractions = new Map<AbortSignal, number>();
  readonly #waiting: (() => void)[] = [];
  /** Aborted when the work is put on hold, and null until it may go on. */
  #shift: AbortController | null = null;

  readonly solve: Solve = async (work, signal, ahead) => {
    const onProgress = (fraction: number): void => {
      if (ahead) return;
      const rounded = Math.floor(fraction * STRIDES) / STRIDES;
      if (rounded !== this.#fractions.get(signal)) this.#onChange();
      this.#fractions.set(signal, rounded);
    };
    onProgress(0);
    try {
      for (;;) {
        while (!this.#shift) await new Promise<void>((resume) => this.#waiting.push(resume));
        const shift = this.#shift.signal;
        try {
          return await inSlices(work, { signal: AbortSignal.any([signal, shift]), onProgress });
        } catch (error) {
          if (!shift.aborted || error !== shift.reason) throw error;
        }
      }
    } finally {
      this.#fractions.delete(signal);
      this.#onChange();
    }
  };

  readonly #advice = new Task<T['advice']>(this.solve);
  readonly #review = new Task<T['review'] | null>(this.solve);
  readonly #perfect = new Task<DayResult | null>(this.solve);

  constructor(definition: Solving<T> & Daily<T>, onChange: () => void) {
    this.#definition = definition;
    this.#onChange = onChange;
  }

  /** Work that is put on hold later goes on from where it was. */
  run(running: boolean): void {
    if (!running) this.#shift?.abort('on hold');
    this.#shift = running ? (this.#shift ?? new AbortController()) : null;
    if (running) for (const resume of this.#waiting.splice(0)) resume();
  }

  /** Starts the work that `state` calls for, and drops any other. */
  want(state: StateOf<T>, options: OptionsOf<T>, reviewIsOpen: boolean): void {
    const { adviceJob, review, reviewsAtOnce, playPerfectly } = this.#definition;
    const { phase, game } = state;
    this.#advice.want(adviceJob(state, options, this.#advice.done?.result ?? null));
    const [isOver, isDaily] = [phase === 'won', !!game.daily];
    const reviews = isOver && (reviewsAtOnce || reviewIsOpen || isDaily);
    this.#review.want(reviews ? { key: game, start: () => review(game, options) } : null);
    this.#perfect.want(isOver && isDaily ? { key: game, start: () => playPerfectly(game, options) } : null);
  }

  resultsFor(game: GameOf<T>): SolverResults<T> {
    const fractions = [...this.#fractions].flatMap(([signal, fraction]) => (signal.aborted ? [] : fraction));
    return {
      advice: this.#advice.done?.result ?? null,
      review: this.#review.resultFor(game),
      perfect: this.#perfect.resultFor(game),
      progress: fractions.length ? Math.min(...fractions) : null,
      adviceFailed: this.#advice.failed,
      reviewFailed: this.#review.failed,
    };
  }
}
