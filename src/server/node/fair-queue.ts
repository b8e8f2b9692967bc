/** One address runs one batch in each turn of the event loop. Moves that share a turn share a commit. */
const JOBS_PER_BATCH = 8;
/** A device that plays by hand never has more than this waiting. */
const FEW_JOBS = 10;

/**
 * The work that one address's connections have asked for. Jobs run in small batches, so that other addresses never wait
 * long, and round-robin by connection, so that one pupil's flood does not shut out the class.
 */
export class FairQueue {
  readonly #mostJobs: number;
  readonly #backlogs = new Map<object, (() => void)[]>();
  #jobs = 0;

  constructor(mostJobs: number) {
    this.#mostJobs = mostJobs;
  }

  /** Too much is waiting, and `connection` is among the causes. */
  isFloodedBy(connection: object): boolean {
    return this.#jobs >= this.#mostJobs && (this.#backlogs.get(connection)?.length ?? 0) >= FEW_JOBS;
  }

  /** A connection's jobs are done in order. None may throw. */
  add(connection: object, job: () => void): void {
    if (!this.#jobs++) setImmediate(() => this.#runBatch());
    const backlog = this.#backlogs.get(connection) ?? [];
    backlog.push(job);
    this.#backlogs.set(connection, backlog);
  }

  #runBatch(): void {
    for (let left = Math.min(JOBS_PER_BATCH, this.#jobs); left > 0; left--) {
      const [[connection, backlog]] = this.#backlogs;
      const job = backlog.shift()!;
      this.#backlogs.delete(connection);
      if (backlog.length) this.#backlogs.set(connection, backlog);
      job();
      this.#jobs--;
    }
    if (this.#jobs) setImmediate(() => this.#runBatch());
  }
}
