// Sorts a Yahtzee mistake by what was chosen and what was best.
import type { Game } from '../../../../games/yahtzee/game.js';
import type { Cell } from '../../../../games/yahtzee/rules.js';
import { ROWS, UPPER_ROWS } from '../../../../games/yahtzee/scoring.js';
import { yahtzee } from '../borrowed.js';
import type { Habit } from '../messages.js';
import type { Answer } from '../subject.js';
import { readAnswer } from './answers.js';

/** Three or four different faces, close enough to become a straight. */
const isRun = (kept: number[]): boolean =>
  kept.length > 2 && new Set(kept).size === kept.length && kept.at(-1)! - kept[0] < 5;

const isTwoPairs = ([a, b, c, d]: number[]): boolean => a === b && b < c && c === d;

function habitOfHold(taken: number[], best: number[]): Habit {
  if (isRun(taken) !== isRun(best)) return isRun(best) ? 'straightMissed' : 'straightChased';
  return isTwoPairs(taken) && !isTwoPairs(best) ? 'twoPairs' : 'wrongDice';
}

function habitOfCell(position: Game, taken: Cell, best: Cell): Habit {
  /** How many dice count in an upper cell. NaN for a lower one. */
  function diceIn(cell: Cell): number {
    const face = ROWS.indexOf(cell.row) + 1;
    return face > UPPER_ROWS.length ? NaN : yahtzee.offerAt(position, cell)!.points / face;
  }
  if (taken.row === best.row) return 'wrongRow';
  if (diceIn(best) >= 3) return 'upperSkipped';
  if (!yahtzee.offerAt(position, taken)!.points) return 'wrongZero';
  return diceIn(taken) < 3 ? 'upperWeak' : 'wrongRow';
}

export function habitOf(position: Game, takenAnswer: Answer, bestAnswer: Answer): Habit {
  const [taken, best] = [takenAnswer, bestAnswer].map(readAnswer);
  if (taken.kept) return best.kept ? habitOfHold(taken.kept, best.kept) : 'rollOn';
  // In the last turn there is nothing left to save it for.
  const hasOtherRows = position.board.sheets[position.board.active].cards.some((card) =>
    ROWS.some((row) => row !== 'chance' && card[row] === undefined),
  );
  if (taken.cell.row === 'chance' && best.cell?.row !== 'chance' && hasOtherRows) return 'chanceSoon';
  return best.cell ? habitOfCell(position, taken.cell, best.cell) : 'scoreSoon';
}
