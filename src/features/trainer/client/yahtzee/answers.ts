// Yahtzee's choices as text. Dice of the same face are alike, so a hold is the faces that it keeps.
import type { Cell } from '../../../../games/yahtzee/rules.js';
import type { Row } from '../../../../games/yahtzee/scoring.js';
import type { Answer } from '../subject.js';

export const cellAnswer = ({ row, column }: Cell): Answer => `${row} ${column}`;

export const holdAnswer = (dice: number[], hold: boolean[]): Answer =>
  `keep ${dice
    .filter((_, die) => hold[die])
    .sort()
    .join('')}`;

export function readAnswer(answer: Answer): { cell: Cell; kept?: never } | { kept: number[]; cell?: never } {
  const [word, digits] = answer.split(' ');
  return word === 'keep'
    ? { kept: [...digits].map(Number) }
    : { cell: { row: word as Row, column: Number(digits) } };
}
