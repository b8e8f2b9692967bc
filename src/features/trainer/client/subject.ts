// What the trainer must know of a game. A position is a game that has been stopped before a move.
import type { EventOf, GameOf, GameTypes, OptionsOf, Terms } from '../../../core/definition.js';
import type { Work } from '../../../core/slices.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Content } from '../../../ui/view.js';
import type { Habit } from './messages.js';

/** A choice as text, such as `pass`, `keep 335` or `chance 0`. It is stored, so its form is fixed. */
export type Answer = string;

export interface Option {
  answer: Answer;
  /** What it gives up beside the best: chance to win, or expected points. */
  cost: number;
  /** It is the best, or too close to tell apart. */
  isBest: boolean;
  /** The chance to win, where that decides. */
  chance?: number;
  /** The final score to expect, where that decides. */
  score?: number;
}

/** A whole number from 0 to `limit - 1`. */
export type Random = (limit: number) => number;

/** How a game's choices are judged, and turned into puzzles. It draws nothing. */
export interface Analysis<T extends GameTypes> {
  /** A mistake that costs this much is clear enough to be a puzzle. */
  clearCost: number;
  knowsTerms(terms: Terms): boolean;
  nameAt(game: GameOf<T>, seat: number, options: OptionsOf<T>): string | null;
  /** It was played from the usual start, and has all its moves. */
  isWhole(game: GameOf<T>): boolean;
  isChoice(board: GameOf<T>['board']): boolean;
  /** Before the move `at`. */
  positionAt(game: GameOf<T>, at: number): GameOf<T>;
  /** What was chosen at the move `at`. */
  answerAt(game: GameOf<T>, at: number): Answer;
  /** Best first. There must be a choice. */
  options(position: GameOf<T>, advice: T['advice']): Option[];
  /** How `seat` stands: its chance to win, or its expected score. Null if it stands as it will at the next move. */
  outlook(position: GameOf<T>, advice: T['advice'], seat: number): number | null;
  habitOf(position: GameOf<T>, taken: Answer, best: Answer): Habit;
  /** What Easy's and Medium's choices cost in a game on the terms of `game`. */
  levels(game: GameOf<T>, solve: () => Work<T['advice'] | null>): Work<[easy: number, medium: number] | null>;
  /** The position as a puzzle, with no hint of what was chosen. */
  asPuzzle(position: GameOf<T>): GameOf<T>;
  /** Positions that differ a little, nearest first. */
  neighbours(position: GameOf<T>): GameOf<T>[];
  /** Any choice for a person, on the terms of `game`. Null if this try found none. */
  randomPosition(game: GameOf<T>, random: Random): GameOf<T> | null;
  /** Whether `answer` ends the turn. A starter set has as many that do as that do not. */
  endsTurn(answer: Answer): boolean;
  /** What a press on a puzzle's board comes to: an answer, the position with other dice held, or null if it is refused. */
  press(position: GameOf<T>, event: EventOf<T>): Answer | GameOf<T> | null;
}

/** A game as the trainer teaches it. Each `t` speaks in the words of the game's rules. */
export interface Subject<T extends GameTypes> extends Analysis<T> {
  /** A cost is shown multiplied by `scale`, in the message for a mean or that for one game. */
  unit: { scale: number; mean: string; one: string };
  /** For the trainer's own messages, where they depend on the rules. */
  wording?(t: Translator, game: GameOf<T>): Translator;
  /** The message that says that figures on these terms are not exact, if they are not. */
  caveat?(terms: Terms): string | false;
  termsName(t: Translator, game: GameOf<T>): string;
  answerName(t: Translator, position: GameOf<T>, answer: Answer): string;
  outlookText(t: Translator, outlook: number): string;
  /** The least and the most that a chart of `outlooks` shows. */
  outlookRange(outlooks: number[]): [number, number];
  /** The position in words, for a screen reader. */
  describe(t: Translator, position: GameOf<T>): string;
  smallBoard(t: Translator, position: GameOf<T>): Content;
}
