import { activeSheet, type Game } from '../game.js';
import { multiplier } from '../rules.js';
import { type Row } from '../scoring.js';
import { TurnPlan, type Appraisal, type Choice } from '../solver/plan.js';

/** What the player reckons each row will bring if saved for later. These are round guesses, and on the low side. */
const PAR: Record<Row, number> = {
  ones: 2,
  twos: 4,
  threes: 6,
  fours: 8,
  fives: 10,
  sixes: 12,
  threeOfAKind: 10,
  fourOfAKind: 5,
  fullHouse: 10,
  smallStraight: 15,
  largeStraight: 15,
  yahtzee: 5,
  chance: 10,
};

const againstPar: Appraisal = ({ row, column, points, bonus }) => ({
  winChance: 0,
  pointsToCome: bonus + multiplier(column) * (points - PAR[row]),
});

/**
 * A seasoned player with no table. It tries to beat each row's par, and errs as people do: it looks only one roll
 * ahead, spends rows too soon, does not count toward the upper bonus, and never looks at the other cards.
 */
export function medium({ rules, board, held }: Game): Choice {
  const { cards } = activeSheet(board);
  const plan = new TurnPlan(rules, cards, againstPar);
  const { offer, hold } = plan.suggest(board.dice!, Math.min(board.rollsLeft, 1), held);
  return offer ? { offer } : { hold };
}
