import type { GameOf, GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { TrainerContext } from '../../registry.js';
import type { GameLog } from '../game-log.js';
import type { Subject } from '../subject.js';

/** What the trainer's panels share. */
export interface TrainerUi<T extends GameTypes> {
  context: TrainerContext<T>;
  subject: Subject<T>;
  log: GameLog<T>;
  /** Storage has failed. */
  isFailing: boolean;
  redraw(): void;
  /** The game's words and the trainer's, as the players of its rules say them. */
  wordsFor(game: GameOf<T>): Translator;
}
