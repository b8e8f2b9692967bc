// What is worth remarking on in a game, for the board and the sentences alike.
import { isComputer } from '../../../core/seats.js';
import { sidesWith } from '../../../ui/seats.js';
import { activeSheet, type Move } from '../game.js';
import { multiplier, type Offer } from '../rules.js';
import { isFiveAlike, upperBonusEarned } from '../scoring.js';
import type { YahtzeeView } from './view.js';

/** What a cell adds to its player's total, bonuses aside. */
export const pointsAdded = ({ points, column }: Offer): number => points * multiplier(column);

/** The upper bonus that `move` earned, as it is added to the total. */
export function upperBonusOf({ before, offer }: Move): number {
  if (!offer) return 0;
  return (
    multiplier(offer.column) * upperBonusEarned(activeSheet(before).cards[offer.column], offer.row, offer.points)
  );
}

export const showsYahtzee = ({ game: { board, entered }, phase }: YahtzeeView): boolean =>
  phase !== 'rolling' && !entered && !!board.dice && isFiveAlike(board.dice);

export const hasLost = (view: YahtzeeView): boolean => !view.summary.winners.some((seat) => sidesWith(view, seat));

/** The seats that have just beaten every earlier score under these rules, coached or not. Several may tie. */
export function recordSetters({ game, phase, tally, summary, seating }: YahtzeeView): number[] {
  // Of equal scores, the earliest is listed first.
  const best = tally.scores.find(({ rules }) => rules === game.rules);
  // A room's scores are not the player's own record.
  if (seating || phase !== 'won' || !best?.id.endsWith(`:${game.id}`)) return [];
  return [...summary.totals.keys()].filter(
    (seat) => !isComputer(game, seat) && summary.totals[seat] === best.score,
  );
}
