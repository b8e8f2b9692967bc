import type { Board } from '../game.js';
import { multiplier, openCells, sheetTotal, writeOffer } from '../rules.js';
import { sum, upperBonusEarned, type Card } from '../scoring.js';
import type { Appraisal } from './plan.js';

/** A solved table, or as much of one as a turn reads. */
export interface CardValues {
  pointsToCome(card: Card): number;
}

/**
 * Three columns give each hand more places to go than three lone cards would, which the table knows nothing of.
 * This curve was fitted to what that was worth in 3,000 seeded games, by the turns to come. It changes no choice.
 */
const gainFromColumns = (turns: number): number => (7.6 * turns ** 2) / (turns + 15);

/** By the expected points to come. It is exact for one column, and an estimate for three. */
export function forPoints(table: CardValues, cards: readonly Card[]): Appraisal {
  const alone = cards.map((card, column) => multiplier(column) * table.pointsToCome(card));
  const gain = cards.length > 1 ? gainFromColumns(openCells(cards) - 1) : 0;
  return ({ row, column, points, bonus }) => {
    const card = cards[column];
    const here = points + upperBonusEarned(card, row, points) + table.pointsToCome({ ...card, [row]: points });
    return { winChance: 0, pointsToCome: bonus + multiplier(column) * here + sum(alone) - alone[column] + gain };
  };
}

/** Whether this is the game's last turn, with other players' final totals to beat. */
export const isDecidingTurn = ({ sheets, active }: Board): boolean =>
  sheets.length > 1 && active === sheets.length - 1 && openCells(sheets[active].cards) === 1;

/** For the deciding turn: by the result, with a tie as half a win, and then by points. */
export function forTheWin({ sheets, active }: Board): Appraisal {
  const sheet = sheets[active];
  const toBeat = Math.max(...sheets.slice(0, active).map(sheetTotal));
  return (offer) => {
    const total = sheetTotal(writeOffer(sheet, { ...offer, mustUse: null }));
    return { winChance: (Math.sign(total - toBeat) + 1) / 2, pointsToCome: total - sheetTotal(sheet) };
  };
}
