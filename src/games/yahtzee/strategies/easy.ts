import { activeSheet, type Game } from '../game.js';
import { allowedOffers, multiplier, type Offer } from '../rules.js';
import type { Choice } from '../solver/plan.js';

/** Enough points that a beginner takes them at once, even in `chance`. */
const GOOD_ENOUGH = 21;

const pays = ({ points, column, bonus }: Offer): number => points * multiplier(column) + bonus;

/**
 * A casual beginner. It collects its commonest face, whether or not the card has a use for it, and takes the cell
 * that pays most now. It never aims for a straight or the upper bonus.
 */
export function easy({ rules, board }: Game): Choice {
  const dice = board.dice!;
  const offer = allowedOffers(rules, activeSheet(board).cards, dice).reduce((best, next) =>
    pays(next) > pays(best) ? next : best,
  );
  const count = (face: number): number => dice.filter((die) => die === face).length;
  const commonest = dice.reduce((best, face) => (count(face) > count(best) ? face : best));
  const hold = dice.map((die) => die === commonest);
  return board.rollsLeft && offer.points < GOOD_ENOUGH && hold.includes(false) ? { hold } : { offer };
}
