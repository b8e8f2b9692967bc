import '../../die/index.js';
import { define } from '../../element/define.js';
import { SixesSevens } from './element.js';

define('sixes-sevens', SixesSevens);

export { SixesSevens };
export type { SavedGame } from '../../core/record.js';
export type { Restored, TrainerProgress } from './element.js';
export type { Locale } from '../../i18n/registry.js';
export type { Difficulty } from '../../core/seats.js';
export type { Phase } from './game.js';
export type { Opponent } from './options.js';
export type { Rules } from './rule-sets.js';
export type { StrategyOption, Turn } from './strategies.js';
export type { SixesGame } from './summary.js';
export type { SixesSevensEventMap } from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'sixes-sevens': SixesSevens;
  }
}
