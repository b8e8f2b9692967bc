import { isFace } from '../../core/dice.js';
import { inSlices, type SolveOptions as SliceOptions } from '../../core/slices.js';
import { textOf } from '../../core/options.js';
import {
  DICE,
  ROLLS_A_TURN,
  ROWS,
  RULE_SETS,
  scoreHand as pointsOf,
  type Card,
  type Row,
  type Rules,
} from './scoring.js';
import { forPoints } from './solver/appraisals.js';
import { allHands, pointsByRow } from './solver/keeps.js';
import { TurnPlan } from './solver/plan.js';
import { openCells } from './rules.js';
import { CardTable, type TableOptions } from './solver/table.js';

export type { Card, Row };
export type SolveOptions = SliceOptions & TableOptions;

export interface Position {
  card: Readonly<Card>;
  dice: readonly number[];
  /** From 0 to 2. */
  rollsLeft: number;
}

/** The best move, and the expected score still to be written, with the bonuses not yet earned. */
export type Advice = { pointsToCome: number } & (
  { row: Row; hold?: undefined } | { hold: boolean[]; row?: undefined }
);

/** Best solitaire play under one rule set. */
export interface Coach {
  /** From an empty card. */
  readonly expectedScore: number;
  advise(position: Position): Advice;
}

function check(holds: unknown, message: string): void {
  if (!holds) throw new RangeError(message);
}

function checkDice(dice: readonly number[]): void {
  check(
    Array.isArray(dice) && dice.length === DICE && [...dice].every(isFace),
    'dice must be five whole numbers from 1 to 6',
  );
}

function checkedCard(rules: Rules, card: Readonly<Card>): Card {
  check(card && typeof card === 'object', 'card must be an object that maps each filled row to its points');
  const filled = Object.entries(card).filter(([, points]) => points !== undefined);
  for (const [row, points] of filled) {
    const index = ROWS.indexOf(row as Row);
    check(index >= 0, `card.${row} is not a row; the rows are ${ROWS.join(', ')}`);
    const possible = points === 0 || allHands().some((hand) => pointsByRow(rules, hand)[index] === points);
    check(possible, `card.${row} cannot hold ${String(points)} under ${rules} rules`);
  }
  const checked = Object.fromEntries(filled);
  check(openCells([checked]), 'card must have an open row');
  return checked;
}

/** What five dice score in a row. It knows nothing of jokers or bonuses, which depend on the card. */
export function scoreHand(row: Row, dice: readonly number[], rules: Rules = 'official'): number {
  check(ROWS.includes(row), `row must be one of ${ROWS.join(', ')}; got ${textOf(row)}`);
  checkDice(dice);
  check(RULE_SETS.includes(rules), `rules must be one of ${RULE_SETS.join(', ')}; got ${textOf(rules)}`);
  return pointsOf(row, dice, rules);
}

/** Solves one-column Yahtzee exactly, without blocking the page. */
export async function solve(rules: 'official' | 'house', options?: SolveOptions): Promise<Coach> {
  check(rules === 'official' || rules === 'house', `rules must be official or house; got ${String(rules)}`);
  const { wasm = true } = options ?? {};
  check(typeof wasm === 'boolean', `wasm must be true or false; got ${textOf(wasm)}`);
  const table = new CardTable(rules);
  await inSlices(table.cover([{}], { wasm }), options);
  let last: { key: string; plan: TurnPlan } | undefined;
  return {
    expectedScore: table.pointsToCome({}),
    advise({ card, dice, rollsLeft }: Position): Advice {
      checkDice(dice);
      check(
        Number.isInteger(rollsLeft) && rollsLeft >= 0 && rollsLeft < ROLLS_A_TURN,
        'rollsLeft must be a whole number from 0 to 2',
      );
      const checked = checkedCard(rules, card);
      // A turn asks about the same card up to three times.
      const key = JSON.stringify(checked);
      if (last?.key !== key) last = { key, plan: new TurnPlan(rules, [checked], forPoints(table, [checked])) };
      const { pointsToCome, offer, hold } = last.plan.suggest(dice, rollsLeft);
      return offer ? { pointsToCome, row: offer.row } : { pointsToCome, hold: [...hold] };
    },
  };
}
