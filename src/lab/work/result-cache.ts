export const sameItems = (a: readonly unknown[], b?: readonly unknown[] | null): boolean =>
  a.length === b?.length && a.every((item, at) => item === b[at]);

/** The last few results, each under the list of inputs that it was worked out from. */
export class ResultCache<Result> {
  readonly #limit: number;
  #results: { from: unknown[]; result: Result }[] = [];

  constructor(limit: number) {
    this.#limit = limit;
  }

  get(from: unknown[]): Result | null {
    return this.#results.find((known) => sameItems(from, known.from))?.result ?? null;
  }

  add(from: unknown[], result: Result): Result {
    this.#results = [{ from, result }, ...this.#results].slice(0, this.#limit);
    return result;
  }
}
