import { fold } from './options.js';

export const DIFFICULTIES = ['hard', 'medium', 'easy'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Who decides for a seat: a person, or the computer at one of its levels. */
export type Decider = 'person' | Difficulty;

export interface SeatedGame {
  seats: readonly Decider[];
  board: { active: number };
}

/** `seat` is the one to move, unless it is given. */
export const isComputer = ({ seats, board }: SeatedGame, seat = board.active): boolean => seats[seat] !== 'person';

export const hasComputer = ({ seats }: SeatedGame): boolean => seats.some((decider) => decider !== 'person');

/** The level of the seat to move, which must be the computer's. */
export const levelToMove = ({ seats, board }: SeatedGame): Difficulty => seats[board.active] as Difficulty;

export const isSameName = (one: string, other: string): boolean => !!fold(one) && fold(one) === fold(other);
