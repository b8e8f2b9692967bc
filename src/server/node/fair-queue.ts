/** For one address, in one turn of the event loop. Moves that share a turn share a commit. */
const JOBS_A_TURN = 8;
/** A device that plays by hand never has more than this waiting. */
const FEW_JOBS = 10;

/**
 * The work that one address's lines have asked for. It is done a little at a time, so that other addresses never wait
 * long, and line by line, so that one pupil's flood does not shut out the class.
 */
export class Turns {
  readonly #mostJobs: number;
  readonly #backlogs = new Map<object, (() => void)[]>();
  #jobs = 0;

  constructor(mostJobs: number) {
    this.#mostJobs = mostJobs;
  }

  /** Too much is waiting, and `line` is among the causes. */
  isFloodedBy(line: object): boolean {
    return this.#jobs >= this.#mostJobs && (this.#backlogs.get(line)?.length ?? 0) >= FEW_JOBS;
  }

  /** A line's jobs are done in order. None may throw. */
  add(line: object, job: () => void): void {
    if (!this.#jobs++) setImmediate(() => this.#takeTurn());
    const backlog = this.#backlogs.get(line) ?? [];
    backlog.push(job);
    this.#backlogs.set(line, backlog);
  }

  #takeTurn(): void {
    for (let left = Math.min(JOBS_A_TURN, this.#jobs); left > 0; left--) {
      const [[line, backlog]] = this.#backlogs;
      const job = backlog.shift()!;
      this.#backlogs.delete(line);
      if (backlog.length) this.#backlogs.set(line, backlog);
      job();
      this.#jobs--;
    }
    if (this.#jobs) setImmediate(() => this.#takeTurn());
  }
}
