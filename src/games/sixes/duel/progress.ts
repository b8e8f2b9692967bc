import type { Work } from '../../../core/slices.js';

/** Runs one stage of a longer job, whose progress goes `from` one fraction `to` another meanwhile. */
export function* stage<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
    yield Math.min(to, from + (to - from) * piece.value);
  }
}

/** Does `work` on each of `items`, as equal stages. */
export function* eachInTurn<Item, Result>(
  items: Item[],
  work: (item: Item, index: number) => Work<Result>,
): Work<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    results.push(yield* stage(index / items.length, (index + 1) / items.length, work(item, index)));
  }
  return results;
}
