import type { CoachMode, Deal } from '../core/common-options.js';
import type { Definition, GameTypes, Mistake } from '../core/definition.js';
import type { SavedGame } from '../core/record.js';
import { inSlices } from '../core/slices.js';
import { openSavedGame, saveGame } from '../core/store/saved-game.js';
import { sidesWith } from '../ui/seats.js';
import { StoreElement } from './store-element.js';

/**
 * A game that is played in turns, with a coach and a computer: what Sixes and Sevens and Yahtzee share.
 *
 * @csspart active - The box of the player to move.
 * @csspart level - How the computer plays.
 * @csspart recent - Each player's recent turns.
 * @csspart coach - The coach's advice.
 * @cssState aiThinking - The computer is deciding.
 * @cssState computer - It is the computer's turn.
 */
export abstract class GameElement<T extends GameTypes> extends StoreElement<T, Definition<T>> {
  /**
   * `on` (or bare) shows the best move; `after` shows it once the player has chosen. Applies at once.
   * @attribute
   * @default 'off'
   */
  declare coach: CoachMode;
  /**
   * Time stands still, and moves are refused.
   * @attribute
   * @default false
   */
  declare paused: boolean;
  /**
   * With a `seed` and `by-turn`, each throw has dice of its own, so everyone has the same luck whatever they choose. Applies from the next game.
   * @attribute
   * @default 'in-order'
   */
  declare deal: Deal;
  /**
   * The page that invitations and shared results link to: `http` or `https`, or relative. Without it, they link to this page, less its query.
   * @attribute share-url
   */
  declare shareUrl: string | null;

  /** With `pace="step"`, lets the computer make its move, as soon as it has decided. Returns whether it will. */
  step(): boolean {
    return this.move({ type: 'STEP' });
  }

  /** Gives the people's mistakes, costliest first. It gives `null` before the game is over, and above goal 200. */
  async review(): Promise<{ mistakes: Mistake[] } | null> {
    const snapshot = this.snapshot;
    const { phase, game, options } = snapshot;
    const review = phase === 'won' ? await inSlices(this.definition.review(game, options)) : null;
    if (review === null) return null;
    const mistakes = this.definition.mistakesIn(review, game).filter(({ player }) => sidesWith(snapshot, player));
    return { mistakes: mistakes.sort((a, b) => b.cost - a.cost) };
  }

  /** Gives the game as plain JSON, for `load()`. */
  save(): SavedGame {
    const { options } = this.snapshot;
    return saveGame(this.definition, this.store.confirmed, options);
  }

  /** Restores a saved game, or throws an error that names the fault and leaves the game as it was. */
  load(record: SavedGame | string): void {
    if (this.store.busy) throw new Error('Cannot load the game: load() was called from inside rollDie.');
    const { mode } = this.snapshot;
    if (mode) throw new Error(`Cannot load the game: ${mode.description} cannot be replaced.`);
    this.store.dispatch({ type: 'load', ...openSavedGame(this.definition, record) });
  }

  /**
   * Makes a choice in the settings, as a player would, for the site's Score card page.
   * @internal
   */
  chooseSetting(setting: string, text: string): boolean {
    return this.store.dispatch({ type: 'choose', setting, text });
  }

  /** @internal */
  protected clearTally(): void {
    this.store.dispatch({ type: 'clearTally' });
  }
}
