import type { GameOf, GameTypes, OptionsOf } from '../../core/definition.js';
import type { Work } from '../../core/slices.js';
import type { CommonWord } from '../../i18n/messages.js';
import type { MessageTables } from '../../i18n/registry.js';
import type { Translator } from '../../i18n/translator.js';
import type { View } from '../../ui/view.js';
import type { DayResult, Progress, Streaks } from './days.js';
import type { DailyWord } from './messages.js';

/** What a daily series adds to the store's snapshot. */
export interface DailySnapshot {
  /** The days so far. */
  daily: Progress & Streaks;
  /** Until the next game that counts. */
  minutesToNext: number;
  /** What perfect play made of a finished game's dice, once that has been worked out. */
  perfect: DayResult | null;
}

export type DailyView<T extends GameTypes, Word extends string = never> = View<T> &
  DailySnapshot & { t: Translator<CommonWord | DailyWord | Word> };

/** How well one turn was played. */
export type TurnMark = 'noSlip' | 'smallSlip' | 'bigSlip';

/** What a game has to say of a finished daily game. */
export interface DailyReport {
  /** "You win!" */
  headline: string;
  /** Its goal or its rules. */
  terms: string;
  /** Two figures to set side by side, and the result as the player would tell it. */
  figures: [name: string, score: number | undefined][];
  myScores: string;
  /** How perfect play did, and how the player chose. Empty until they are worked out. */
  perfect: string;
  choices: string;
  turns: TurnMark[];
}

/** How one game is played as a daily series. */
export interface DailyGame<T extends GameTypes> {
  /** The English words of its report. */
  messages: MessageTables;
  /** What is the same for everyone, whatever the `page` and the player have asked for in `options`. */
  fixedOptions(page: OptionsOf<T>, options: OptionsOf<T>): Partial<OptionsOf<T>>;
  resultOf(game: GameOf<T>): DayResult;
  /** What perfect play makes of a finished game's dice. Gives null if it is too large to solve. */
  playPerfectly(game: GameOf<T>, options: OptionsOf<T>): Work<DayResult | null>;
  report(view: DailyView<T, string>): DailyReport;
}
