import type { Difficulty } from '../../core/seats.js';
import type { CommonEventMap, GameEvent, ListenerMethod } from '../../element/event-types.js';
import { SIXES_DAILY } from '../../features/daily/sixes/index.js';
import { featureStyles, GameWithFeatures } from '../../features/game-with-features.js';
import { FEATURE_OPTIONS } from '../../features/options.js';
import { SIXES_RULEBOOK } from '../../features/trainer/sixes-rulebook.js';
import { shellStyles } from '../../ui/frame/styles.js';
import { SIXES, type Sixes } from './definition.js';
import type { Opponent, Starter } from './options.js';
import type { Rules } from './rule-sets.js';
import type { StrategyOption } from './strategies.js';
import type { SixesGame } from './summary.js';
import { SIXES_PRESENTATION } from './view/presentation.js';
import { sixesStyles } from './view/styles.js';

export type { Restored } from '../../features/backup/backup.js';
export type { TrainerProgress } from '../../features/trainer/registry.js';

export interface SixesSevensEventMap extends CommonEventMap<SixesGame> {
  'game-roll': GameEvent<SixesGame, { player: 0 | 1; dice: [number, number] }>;
  'game-bust': GameEvent<SixesGame, { player: 0 | 1; kind: 'six' | 'seven'; lost: number }>;
  'game-pass': GameEvent<SixesGame, { player: 0 | 1; banked: number }>;
  'game-won': GameEvent<SixesGame, { winner: 0 | 1 }>;
}

/**
 * A game of Sixes and Sevens, or of Pig, against a friend or the computer.
 *
 * @tag sixes-sevens
 * @fires {CustomEvent<{ game }>} game-start - A game's first move.
 * @fires {CustomEvent<{ game, player, dice }>} game-roll - The dice landed. One die is `[face, 0]`.
 * @fires {CustomEvent<{ game, player, kind, lost }>} game-bust - A roll lost the turn. `kind` is `six`, or `seven` if the banked points went too, under any rules.
 * @fires {CustomEvent<{ game, player, banked }>} game-pass - A player passed. Not sent on a win.
 * @fires {CustomEvent<{ game, winner }>} game-won - Once a game.
 * @fires {CustomEvent<{ game }>} game-change - `game` changed.
 * @fires {CustomEvent<{ game, code, message }>} game-error - Something was wrong, and play goes on. `code` is `attribute`, `dice`, `record` or `storage`.
 * @fires {CustomEvent<{ game, code, message }>} game-online-error - A room could not be opened or joined. `code` is `network` or `room`.
 * @csspart pass - The Pass button, which is Hold in Pig.
 * @csspart undo - With real dice: the Undo button.
 * @csspart running - The running score, or what was just lost or banked.
 * @csspart trail - The rolls of the present turn.
 * @csspart wins - Each player's count of games won.
 * @csspart track - Each player's bar.
 * @csspart notice - The line that says that the goal is too large to solve, or that `start-at` is ignored.
 * @csspart clear-wins - The second big button, while it offers to clear wins that were won under other names.
 * @csspart retry - The Try again button.
 * @csspart chart - The review's chart.
 * @cssState busted - A roll that lost the turn is shown.
 * @cssState six - With `busted`: only the turn's points were lost.
 * @cssState seven - With `busted`: the banked points were lost too.
 * @cssState passing - The running score is being banked.
 * @cssState player-one - Player one is active.
 * @cssState player-two - Player two is active.
 */
export class SixesSevens extends GameWithFeatures<Sixes> {
  static override styles = [shellStyles, featureStyles, sixesStyles];
  static override properties = this.declareOptions({ ...SIXES.options, ...FEATURE_OPTIONS });

  /**
   * In `pig` there is one die, and a one loses the turn. In `two-dice-pig` two ones lose everything. Applies from the next game.
   * @attribute
   * @default 'sixes-sevens'
   */
  declare rules: Rules;
  /**
   * The score that wins, from 1 to 1000. Applies from the next game.
   * @attribute
   * @default 50
   */
  declare goal: number;
  /**
   * Who player two is. Applies from the next game. The wins against each are kept apart.
   * @attribute
   * @default 'computer'
   */
  declare opponent: Opponent;
  /**
   * `hard` plays perfectly up to goal 200, and as `medium` above it. Applies from the next game.
   * @attribute
   * @default 'hard'
   */
  declare difficulty: Difficulty;
  /**
   * How the computer plays, in place of `difficulty`: a level, `pass at 20`, `3 rolls`, clauses such as `pass at 18 when behind; pass at 14`, or as a property, a function. Applies from its next decision.
   * @attribute
   */
  declare strategy: StrategyOption | null;
  /**
   * Who moves first. Applies from the next game.
   * @attribute
   * @default 'random'
   */
  declare starter: Starter;
  /**
   * Opens every game at player one's turn with these two scores and, if given, this running score: `"23 26 10"`.
   * @attribute start-at
   */
  declare startAt: string | null;
  /**
   * Offers Try again at any time, even when `locked`. It starts a new game without asking.
   * @attribute
   * @default false
   */
  declare retry: boolean;
  /**
   * Player one's name. Applies at once.
   * @attribute player-one
   */
  declare playerOne: string | null;
  /**
   * Player two's name, or the computer's. Applies at once.
   * @attribute player-two
   */
  declare playerTwo: string | null;

  declare addEventListener: ListenerMethod<SixesSevens, SixesSevensEventMap, AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<SixesSevens, SixesSevensEventMap, EventListenerOptions>;

  constructor() {
    super(SIXES, SIXES_PRESENTATION, SIXES_DAILY, SIXES_RULEBOOK);
  }

  /** Banks the running score of the person whose turn it is. Returns whether the move was taken. */
  pass(): boolean {
    return this.move({ type: 'PASS' });
  }

  /** With real dice, takes back the people's last entry, as far as the computer's last throw. Returns whether it did. */
  undo(): boolean {
    return this.move({ type: 'UNDO' });
  }

  /** Sets the wins to 0, both against the computer and against a person. */
  resetWins(): void {
    this.clearTally();
  }
}
