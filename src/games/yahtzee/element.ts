import type { Difficulty } from '../../core/seats.js';
import type { CommonEventMap, GameEvent, ListenerMethod } from '../../element/event-types.js';
import { YAHTZEE_DAILY } from '../../features/daily/yahtzee/index.js';
import { featureStyles, GameWithFeatures } from '../../features/game-with-features.js';
import { FEATURE_OPTIONS } from '../../features/options.js';
import { YAHTZEE_RULEBOOK } from '../../features/trainer/yahtzee-rulebook.js';
import { shellStyles } from '../../ui/frame/styles.js';
import type { Row, Rules } from './scoring.js';
import { YAHTZEE, type Yahtzee } from './definition.js';
import type { Opponent, WasmMode } from './options.js';
import type { YahtzeeState } from './summary.js';
import { yahtzeePresentation } from './view/presentation.js';
import { yahtzeeStyles } from './view/styles.js';

export type { Restored } from '../../features/backup/backup.js';
export type { TrainerProgress } from '../../features/trainer/registry.js';

export interface YahtzeeGameEventMap extends CommonEventMap<YahtzeeState> {
  'game-roll': GameEvent<YahtzeeState, { player: number; dice: number[] }>;
  'game-score': GameEvent<YahtzeeState, { player: number; row: Row; column: number; points: number }>;
  'game-won': GameEvent<YahtzeeState, { winners: number[] }>;
}

/**
 * Yahtzee or Triple Yahtzee for one to six people, with a computer player and a coach.
 *
 * @tag yahtzee-game
 * @fires {CustomEvent<{ game }>} game-start - A game's first roll.
 * @fires {CustomEvent<{ game, player, dice }>} game-roll - The dice landed.
 * @fires {CustomEvent<{ game, player, row, column, points }>} game-score - A row was written. `points` is what the cell holds, without bonuses or the column's multiplier.
 * @fires {CustomEvent<{ game, winners }>} game-won - Once a game.
 * @fires {CustomEvent<{ game }>} game-change - `game` changed.
 * @fires {CustomEvent<{ game, code, message }>} game-error - Something was wrong, and play goes on. `code` is `attribute`, `dice`, `record` or `storage`.
 * @fires {CustomEvent<{ game, code, message }>} game-online-error - A room could not be opened or joined. `code` is `network` or `room`.
 * @csspart undo - The Undo button.
 * @csspart erase - With real dice: the Erase button.
 * @csspart cross-out - With real dice: each open cell's button, before any are entered.
 * @csspart card - The score card.
 * @csspart cell - Each open cell's button. The one that the coach or computer picks is also `best`.
 * @csspart best - The cell that the coach or computer picks.
 * @csspart best-scores - The table of best scores.
 */
export class YahtzeeGame extends GameWithFeatures<Yahtzee> {
  static override styles = [shellStyles, featureStyles, yahtzeeStyles];
  static override properties = this.declareOptions({ ...YAHTZEE.options, ...FEATURE_OPTIONS });

  /**
   * The rule set. Applies from the next game.
   * @attribute
   * @default 'official'
   */
  declare rules: Rules;
  /**
   * One to six names, separated by commas. Without it there is one player. Applies from the next game.
   * @attribute
   */
  declare players: string | null;
  /**
   * `computer` adds one more seat, which plays last. Applies from the next game.
   * @attribute
   * @default 'none'
   */
  declare opponent: Opponent;
  /**
   * How well the computer plays. Applies from the next game.
   * @attribute
   * @default 'hard'
   */
  declare difficulty: Difficulty;
  /**
   * With `off`, the solver never asks for WebAssembly, so a policy that forbids it has nothing to report. It is slower, with the same answers.
   * @attribute
   * @default 'auto'
   */
  declare wasm: WasmMode;

  declare addEventListener: ListenerMethod<YahtzeeGame, YahtzeeGameEventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<YahtzeeGame, YahtzeeGameEventMap, EventListenerOptions>;

  constructor() {
    super(YAHTZEE, yahtzeePresentation(), YAHTZEE_DAILY, YAHTZEE_RULEBOOK);
  }

  /** Holds or releases the die at `index`, from 0 to 4. Returns whether the move was taken. */
  toggleHold(index: number): boolean {
    return this.move({ type: 'HOLD', index });
  }

  /** Writes the dice in a row. With real dice and none entered, it crosses the row out. Returns whether the move was taken. */
  score(row: Row, column: number = 0): boolean {
    return this.move({ type: 'SCORE', row, column });
  }

  /** Takes back the row that a person has just written, until anyone's next throw. With real dice, it takes back each entry in turn, as far as the computer's last throw. Returns whether it did. */
  undo(): boolean {
    return this.move({ type: 'UNDO' });
  }
}
