/** Roughly what each job takes, in microseconds. These are fixed, so that a slow moment is charged to nobody. */
const COSTS = { message: 10, characterSent: 0.002, move: 50, save: 30, moveSaved: 0.5, load: 200, moveLoaded: 20 };
/** What an ordinary move takes, in a room with few watchers. Limits are counted in such messages. */
const ORDINARY_MESSAGE = 100;

/** Adds up what a room does, so that it can be charged to whoever caused it. */
export class WorkMeter {
  #microseconds = 0;

  add(job: keyof typeof COSTS, times = 1): void {
    this.#microseconds += COSTS[job] * times;
  }

  /** Gives the work since the last call, in ordinary messages beyond the first. */
  takeExtra(): number {
    const messages = Math.floor(this.#microseconds / ORDINARY_MESSAGE);
    this.#microseconds = 0;
    return Math.max(0, messages - 1);
  }
}
