import type { Work } from '../../../core/slices.js';
import type { Card, Rules } from '../scoring.js';
import { activeSheet, type Board, type Game, type Move } from '../game.js';
import { forPoints, forTheWin, isDecidingTurn, type CardValues } from './appraisals.js';
import { FIRST_TURNS } from './first-turn.generated.js';
import { isFirstTurn } from './first-turn.js';
import { allHands, pointsByRow } from './keeps.js';
import { TurnPlan, type Suggestion } from './plan.js';
import { CardTable, maskOf, placeOf, type TableOptions } from './table.js';

/** The best move, and how many expected points fewer the move made was worth. */
export interface Judgement {
  best: Suggestion;
  cost: number;
  /** In the deciding turn: the chance to win that it gave up, which may have cost no points. */
  chanceLost: number;
}

/** One table for each rule set serves every game on the page. */
const tables: Partial<Record<Rules, CardTable>> = {};

const firstTurnValues = (rules: Rules): CardValues => ({
  pointsToCome: (card) => FIRST_TURNS[rules][placeOf(rules, card)],
});

/** Advice for any first turn, and for the cards that can be reached from those it was solved for. */
export class Adviser {
  readonly #table?: CardTable;
  readonly #masks: number[];
  /** By all the sheets, which stay the same for one turn. */
  readonly #plans = new WeakMap<Board['sheets'], TurnPlan>();

  static *solve(rules: Rules, cards: readonly Card[], options?: TableOptions): Work<Adviser> {
    const table = (tables[rules] ??= new CardTable(rules));
    yield* table.cover(cards, options);
    return new Adviser(table, cards);
  }

  /** An adviser for first turns alone. Scoring every hand beforehand keeps its first plan from blocking the page. */
  static *prepare(rules: Rules): Work<Adviser> {
    for (const hand of allHands()) {
      pointsByRow(rules, hand);
      yield 0;
    }
    return new Adviser();
  }

  constructor(table?: CardTable, cards: readonly Card[] = []) {
    this.#table = table;
    this.#masks = cards.map(maskOf);
  }

  /** Whether its table holds all that `cards` can reach. */
  covers(rules: Rules, cards: readonly Card[]): boolean {
    return (
      rules === this.#table?.rules &&
      cards.every((card) => this.#masks.some((mask) => (maskOf(card) & mask) === mask))
    );
  }

  /** The plan for the turn on `board`, or null if that is not solved. */
  planFor(rules: Rules, board: Board): TurnPlan | null {
    const { cards } = activeSheet(board);
    const values = isFirstTurn(cards) ? firstTurnValues(rules) : this.covers(rules, cards) && this.#table;
    if (!values) return null;
    if (!this.#plans.has(board.sheets)) {
      const appraisal = isDecidingTurn(board) ? forTheWin(board) : forPoints(values, cards);
      this.#plans.set(board.sheets, new TurnPlan(rules, cards, appraisal));
    }
    return this.#plans.get(board.sheets)!;
  }

  /** Null before the turn's first roll, when there is nothing to choose. */
  suggest({ rules, board, held }: Game): Suggestion | null {
    return (board.dice && this.planFor(rules, board)?.suggest(board.dice, board.rollsLeft, held)) ?? null;
  }

  judge(rules: Rules, { before, held, offer, isFinal }: Move): Judgement | null {
    const { dice } = before;
    const rollsLeft = isFinal ? 0 : before.rollsLeft;
    const plan = dice && this.planFor(rules, before);
    if (!plan) return null;
    const best = plan.suggest(dice, rollsLeft, held);
    const made = offer ? plan.worthOfOffer(offer) : plan.worthOfHold(dice, held, rollsLeft);
    const lost = (measure: keyof typeof made): number =>
      best[measure] - made[measure] > 1e-6 ? best[measure] - made[measure] : 0;
    return { best, cost: lost('pointsToCome'), chanceLost: lost('winChance') };
  }
}
