// Registers the features, with options.ts. Each is a folder beside this file.
import type { Definition, GameTypes } from '../core/definition.js';
import { GameElement } from '../element/game-element.js';
import type { Presentation } from '../ui/view.js';
import { BackupPlugin } from './backup/plugin.js';
import { backupStyles } from './backup/styles.js';
import type { Restored } from './backup/backup.js';
import type { DailyGame } from './daily/daily-game.js';
import { dailyPlugin } from './daily/plugin.js';
import { dailyStyles } from './daily/styles.js';
import { OnlinePlugin } from './online/plugin.js';
import { onlineStyles } from './online/styles.js';
import { realDicePlugin } from './real-dice/plugin.js';
import { realDiceStyles } from './real-dice/styles.js';
import { storagePlugin } from './storage/plugin.js';
import { TrainerPlugin } from './trainer/plugin.js';
import type { TrainerProgress } from './trainer/registry.js';
import type { Rulebook } from './trainer/toolkit.js';

export const featureStyles = [dailyStyles, onlineStyles, backupStyles, realDiceStyles];

/**
 * A game that can be played daily, played online, played with real dice, saved, and trained at.
 *
 * @csspart practice - The word that marks practice in a daily series.
 * @csspart result - The button that reopens a daily game's ending, or leads back to it from practice.
 * @csspart perfect - In that ending: the scores, and how perfect play did.
 * @csspart streak - In that ending: the streaks, and the time until the next game.
 * @csspart fortnight - In that ending: the last two weeks.
 * @csspart share - In that ending: the Share button.
 * @csspart online - With `server`: the toolbar's Play online button.
 * @csspart play-online - With `server`: the second big button, while it has to do with the room.
 * @csspart badge - In a room: the word on a player's box, such as You or Away.
 * @csspart invitation - In a room: the QR code, the code and the link.
 * @csspart leave - In a room: the panel's Leave button.
 * @csspart pad - With real dice: the six faces to press.
 * @csspart trainer - With `trainer`: the toolbar's Trainer button.
 * @csspart replay - With `trainer`: each button that opens a game again, or steps through it.
 * @csspart practise - With `trainer`: the Practise button, and Next puzzle.
 */
export abstract class GameWithFeatures<T extends GameTypes> extends GameElement<T> {
  /**
   * Plays today's game, with the same dice for everyone and one attempt that counts. It keeps a streak in `localStorage`.
   * @attribute
   * @default false
   */
  declare daily: boolean;
  /**
   * The `localStorage` key under which to keep the game, the settings and the tallies. Without it, they last as long as the element.
   * @attribute storage-key
   */
  declare storageKey: string | null;
  /**
   * The address of a game server: `http`, `https`, `ws` or `wss`, or relative to the page. With `online.js`, the game then offers Play online.
   * @attribute
   */
  declare server: string | null;
  /**
   * With `server`: the code of the room to be in. Removing it leaves, and the local game comes back as it was.
   * @attribute
   */
  declare room: string | null;
  /**
   * With `trainer.js`: keeps finished games in IndexedDB, and offers the player's progress, habits, replays and puzzles.
   * @attribute
   * @default false
   */
  declare trainer: boolean;

  readonly #online: OnlinePlugin<T>;
  readonly #trainer: TrainerPlugin<T>;
  readonly #backup: BackupPlugin<T>;

  /** @internal */
  constructor(definition: Definition<T>, presentation: Presentation<T>, daily: DailyGame<T>, rulebook: Rulebook) {
    super(definition, presentation);
    // In order of precedence: a daily game ignores `server`, and a room ignores `storage-key`.
    this.use((context) => dailyPlugin(context, daily));
    this.#online = this.use((context) => new OnlinePlugin(context));
    this.use(storagePlugin);
    this.use(realDicePlugin);
    this.#trainer = this.use((context) => new TrainerPlugin(context, rulebook));
    this.#backup = this.use((context) => new BackupPlugin(context, () => this.#trainer.keptGames()));
  }

  /** Opens a room on the `server`, with this page's rules and goal, and sets `room`. Gives its code and its link. */
  invite(): Promise<{ room: string; url: string }> {
    return this.#online.invite();
  }

  /** With `trainer.js`: gives this tag's kept games, oldest first, with an entry for each person in each. It waits for any that are still being judged. */
  progress(): Promise<TrainerProgress> {
    return this.#trainer.progress();
  }

  /** Gives one text with all the daily results in this browser, and with `trainer.js` the kept games. */
  backup(): Promise<string> {
    return this.#backup.backup();
  }

  /** Adds what a `backup()` holds, and removes nothing. Gives counts of what was added and what could not be, or rejects with an error that names the fault. */
  restore(text: string): Promise<Restored> {
    return this.#backup.restore(text);
  }
}
