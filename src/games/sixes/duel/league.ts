import type { Work } from '../../../core/slices.js';
import type { Terms } from '../rule-sets.js';
import { strategyText, type StrategyOption } from '../strategies.js';
import { compareTurns, turnsOf } from './exact.js';
import type { Contender } from './players.js';
import { eachInTurn } from './progress.js';
import type { TurnTable } from './turns.js';

/** Chances closer than this differ only by rounding. */
export const TIE = 1e-9;
/** A full league and perfect play, with room for the strategies that have just left it. */
const FORMS_KEPT = 80;

/** A strategy's turns, and its chance against each strategy that it has met. */
interface Form {
  turns: TurnTable;
  chances: WeakMap<Form, number>;
}

const keyOf = (contender: Contender): StrategyOption =>
  typeof contender === 'function' ? contender : strategyText(contender);

/** Exact matches on one set of terms. Each strategy's turns, and each match, are worked out only once. */
export class Matches {
  readonly terms: Terms;
  readonly #forms = new Map<StrategyOption, Form>();

  constructor({ rules, goal }: Terms) {
    this.terms = { rules, goal };
  }

  /** This is the only step that asks a function anything, so it is where a faulty one throws. */
  *admit(contender: Contender): Work<Form> {
    const key = keyOf(contender);
    const form = this.#forms.get(key) ?? { turns: yield* turnsOf(contender, this.terms), chances: new WeakMap() };
    // A map keeps its order, so the first key is the one that has gone longest without use.
    this.#forms.delete(key);
    this.#forms.set(key, form);
    if (this.#forms.size > FORMS_KEPT) this.#forms.delete([...this.#forms.keys()][0]);
    return form;
  }

  /** The chance that `one` beats `two`, with a random starter. */
  *chance(one: Contender, two: Contender): Work<number> {
    const [ours, theirs] = [yield* this.admit(one), yield* this.admit(two)];
    if (ours === theirs) return 0.5;
    if (!ours.chances.has(theirs)) {
      const { overall } = yield* compareTurns([ours.turns, theirs.turns], this.terms);
      ours.chances.set(theirs, overall);
      theirs.chances.set(ours, 1 - overall);
    }
    return ours.chances.get(theirs)!;
  }

  /** The chance that each beats each. */
  *allPlayAll(contenders: Contender[]): Work<number[][]> {
    const chances = contenders.map(() => contenders.map(() => 0.5));
    const pairs = contenders.flatMap((_, two) => Array.from({ length: two }, (_, one) => [one, two]));
    const results = yield* eachInTurn(pairs, ([one, two]) => this.chance(contenders[one], contenders[two]));
    pairs.forEach(([one, two], at) => {
      chances[one][two] = results[at];
      chances[two][one] = 1 - results[at];
    });
    return chances;
  }
}

export interface Standing {
  /** Where the entrant stands in the list that was given. */
  index: number;
  /** From 1. Equals have the same place, and the same share. */
  place: number;
  /** The mean chance against the others. */
  share: number;
}

/** Best first, and equals in the order given. */
export function standings(chances: number[][]): Standing[] {
  const meanOf = (row: number[]): number => (row.reduce((sum, chance) => sum + chance) - 0.5) / (row.length - 1);
  const sorted = chances.map((row, index) => ({ index, share: meanOf(row) })).sort((a, b) => b.share - a.share);
  const table: Standing[] = [];
  for (const { index, share } of sorted) {
    const above = table.at(-1);
    table.push(
      above && above.share - share < TIE ? { ...above, index } : { index, share, place: table.length + 1 },
    );
  }
  return table.sort((a, b) => a.place - b.place || a.index - b.index);
}
