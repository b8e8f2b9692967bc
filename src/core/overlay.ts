import { sameJson } from './same.js';

/** For each setting: the value that a person chose, and a fingerprint of the page's value that it was chosen over. */
export type ChosenSettings = Record<string, { value: unknown; over: string }>;

/** The page's values, and what people have chosen in their place. A choice holds until the page changes that value. */
export class Overlay {
  /** Other pages may share these through storage, so a choice that does not apply here is never taken out. */
  chosen: ChosenSettings = {};
  readonly #page: Record<string, unknown>;
  readonly #fingerprint: (value: unknown) => string;
  /** Choices that the page has undone, by setting another value. */
  #overridden: ChosenSettings = {};
  /** Saved choices that were made over another value, which the page's script may just be late in setting. */
  #waiting: ChosenSettings = {};

  constructor(page: Record<string, unknown>, fingerprint: (value: unknown) => string) {
    this.#page = page;
    this.#fingerprint = fingerprint;
  }

  get page(): Record<string, unknown> {
    return { ...this.#page };
  }

  /** The chosen values that apply on this page. */
  get inForce(): Record<string, unknown> {
    const applies = ([name, choice]: [string, unknown]): boolean =>
      !sameJson(choice, this.#overridden[name]) && !sameJson(choice, this.#waiting[name]);
    return Object.fromEntries(
      Object.entries(this.chosen)
        .filter(applies)
        .map(([name, { value }]) => [name, value]),
    );
  }

  setPageValue(name: string, value: unknown): void {
    const choice = this.chosen[name];
    this.#page[name] = value;
    if (!sameJson(choice, this.#waiting[name])) this.#overridden[name] = choice;
    else if (choice && choice.over === this.#fingerprint(value)) delete this.#waiting[name];
  }

  choose(name: string, value: unknown): void {
    this.chosen = { ...this.chosen, [name]: { value, over: this.#fingerprint(this.#page[name]) } };
    delete this.#overridden[name];
    delete this.#waiting[name];
  }

  /** Takes saved choices. Each applies only over the value that it was chosen over. */
  restore(saved: ChosenSettings): void {
    this.chosen = saved;
    for (const [name, choice] of Object.entries(saved))
      if (choice.over !== this.#fingerprint(this.#page[name])) this.#waiting[name] = choice;
  }

  clear(): void {
    this.chosen = {};
    this.#overridden = {};
    this.#waiting = {};
  }
}
