// A kept game as it is stored, and as a backup holds it. Its figures are apart from its moves, so that thousands of
// games can be listed without reading a record, and so that the oldest can lose their moves alone.
import { readAbsences } from '../../../core/absences.js';
import type { Terms } from '../../../core/definition.js';
import type { Reader } from '../../../core/reader.js';
import type { Seating } from '../../../core/store/backend.js';
import { ROWS } from '../../../games/yahtzee/scoring.js';
import type { Answer } from './subject.js';

/** The format that is written. */
export const VERSION = 1;
export const TAGS = ['sixes-sevens', 'yahtzee-game'];
/** The last moment that a `Date` can hold. */
const LATEST = 8.64e15;

export interface PersonFigures {
  seat: number;
  name: string | null;
  score: number;
  won: boolean;
  choices: number;
  /** The share of the seat's choices that were this person's. A stand-in makes it less than 1. */
  share: number;
  /** Null until the game is judged, and if it is too large to solve. */
  cost: number | null;
}

export interface GameFigures extends Terms {
  version: number;
  tag: string;
  id: string;
  at: number;
  rules: string;
  seats: number;
  coached: boolean;
  /** A puzzle, practice in a daily series, or a game with throws that were not entered. */
  isExercise: boolean;
  isJudged: boolean;
  people: PersonFigures[];
}

export interface KeptMistake {
  /** Its place in the game's history. */
  at: number;
  seat: number;
  cost: number;
  habit: string;
  best: Answer;
}

export interface GameMoves {
  /** Read only when the game is opened, since only its own game's file can. */
  record: unknown;
  /** In a room. */
  seating?: Seating;
  mistakes: KeptMistake[];
}

export interface KeptGame {
  figures: GameFigures;
  moves?: GameMoves;
}

const readName = (part: Reader): string | null => part.orNull((name) => name.text());

function readAnswer(part: Reader): Answer {
  part.expect(['roll', 'pass', 'keep', ...ROWS].includes(part.text().replace(/ \d*$/, '')), 'a move');
  return part.text();
}

export function readFigures(part: Reader): GameFigures {
  part
    .get('version')
    .expect(part.get('version').whole(1) <= VERSION, `at most ${VERSION}; it is from a newer release`);
  const seats = part.get('seats').whole(1);
  return {
    version: VERSION,
    tag: part.get('tag').oneOf(TAGS),
    id: part.get('id').text(),
    at: part.get('at').whole(0, LATEST),
    rules: part.get('rules').text(),
    ...part.optional('goal', (goal) => goal.whole(1)),
    seats,
    coached: part.get('coached').flag(),
    isExercise: part.get('isExercise').flag(),
    isJudged: part.get('isJudged').flag(),
    people: part.get('people').list(1, seats, (person) => ({
      seat: person.get('seat').whole(0, seats - 1),
      name: readName(person.get('name')),
      score: person.get('score').whole(),
      won: person.get('won').flag(),
      choices: person.get('choices').whole(),
      share: person.get('share').amount(),
      cost: person.get('cost').orNull((cost) => cost.amount()),
    })),
  };
}

export function readMoves(part: Reader): GameMoves {
  return {
    record: part.get('record').value,
    ...part.optional('seating', (seating) => ({
      seat: seating.get('seat').whole(),
      seats: seating.get('seats').list(0, Infinity, (seat) => ({ name: readName(seat.get('name')) })),
      ...seating.optional('absences', readAbsences),
    })),
    mistakes: part.get('mistakes').list(0, Infinity, (mistake) => ({
      at: mistake.get('at').whole(),
      seat: mistake.get('seat').whole(),
      cost: mistake.get('cost').amount(),
      habit: mistake.get('habit').text(),
      best: readAnswer(mistake.get('best')),
    })),
  };
}

export const readKeptGame = (part: Reader): KeptGame => ({
  figures: readFigures(part.get('figures')),
  ...part.optional('moves', readMoves),
});
