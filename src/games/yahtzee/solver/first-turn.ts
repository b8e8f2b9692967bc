import { ROWS, RULE_SETS, type Card, type Rules } from '../scoring.js';
import { allHands, pointsByRow } from './keeps.js';
import { CardTable, maskOf, placeOf } from './table.js';

/**
 * The part of each rule set's table that a first turn reads, by place in the table: 45 values or fewer. The build writes
 * them into the script, so that a first turn waits for no table.
 */
export type FirstTurns = Record<Rules, Record<number, number>>;

export const isFirstTurn = (cards: readonly Card[]): boolean => !cards.some(maskOf);

function solveFirstTurn(rules: Rules): Record<number, number> {
  const table = new CardTable(rules);
  Array.from(table.cover([{}]));
  const written = allHands().flatMap((hand) =>
    pointsByRow(rules, hand).map((points, at) => ({ [ROWS[at]]: points })),
  );
  return Object.fromEntries([{}, ...written].map((card) => [placeOf(rules, card), table.pointsToCome(card)]));
}

/** Only the build runs this. It solves every table whole. */
export const solveFirstTurns = (): FirstTurns =>
  Object.fromEntries(RULE_SETS.map((rules) => [rules, solveFirstTurn(rules)])) as FirstTurns;
