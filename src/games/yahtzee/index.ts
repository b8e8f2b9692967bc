import '../../die/index.js';
import { define } from '../../element/define.js';
import { YahtzeeGame } from './element.js';

define('yahtzee-game', YahtzeeGame);

export { YahtzeeGame };
export type { SavedGame } from '../../core/record.js';
export type { Restored, TrainerProgress } from './element.js';
export type { Locale } from '../../i18n/registry.js';
export type { Difficulty } from '../../core/seats.js';
export type { Card, Row, Rules } from './scoring.js';
export type { Phase } from './game.js';
export type { YahtzeeState } from './summary.js';
export type { YahtzeeGameEventMap } from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-game': YahtzeeGame;
  }
}
