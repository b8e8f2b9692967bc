/** A job's first moments say little of its pace: it is getting ready, or passing over what it already knows. */
const WARM_UP_MS = 1000;
const SHORTEST_SAMPLE_MS = 2000;

/** Estimates how long one job still needs, from its pace so far. */
export class TimeLeft {
  #startedAt: number | null = null;
  #from: { now: number; progress: number } | null = null;

  /** In seconds. Gives `undefined` until there is a pace to go by. */
  at(now: number, progress: number): number | undefined {
    this.#startedAt ??= now;
    if (now - this.#startedAt < WARM_UP_MS) return undefined;
    this.#from ??= { now, progress };
    const [taken, done] = [now - this.#from.now, progress - this.#from.progress];
    return taken >= SHORTEST_SAMPLE_MS && done > 0 ? ((1 - progress) * taken) / done / 1000 : undefined;
  }
}
