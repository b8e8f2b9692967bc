import type { Definition, GameOf, GameTypes, OptionsOf, StateOf } from '../../core/definition.js';
import { digest } from '../../core/reader.js';
import type { GameBackend, GameMode, StoreCallbacks, TabState } from '../../core/store/backend.js';
import { SolverTask } from '../../core/store/solvers.js';
import type { DailyGame, DailySnapshot } from './daily-game.js';
import { isCountedAndOpen, type DayResult } from './days.js';
import { DailyStorage } from './storage.js';

/** Names a series: a tag with the page's rules, goal and seed. Its dice come from this, so it can never change. */
export function seriesOf<T extends GameTypes>({ tag, termsOf }: Definition<T>, page: OptionsOf<T>): string {
  return [tag, ...Object.values(termsOf(page)), digest(page.seed ?? '')].join('.');
}

/** One daily series: its storage, the conditions under which it is played, and perfect play's result. */
export class DailyBackend<T extends GameTypes> implements GameBackend<T> {
  readonly storage: DailyStorage<T>;
  readonly mode: GameMode<T>;
  readonly #dailyGame: DailyGame<T>;
  readonly #perfect: SolverTask<DayResult | null>;
  #game: GameOf<T> | undefined;

  constructor(definition: Definition<T>, dailyGame: DailyGame<T>, page: OptionsOf<T>, store: StoreCallbacks) {
    const series = seriesOf(definition, page);
    const storage = (this.storage = new DailyStorage(definition, dailyGame, series, store));
    this.#dailyGame = dailyGame;
    this.#perfect = new SolverTask(store.solve);
    this.mode = {
      description: 'a daily game',
      alwaysReviews: true,
      overrideOptions(options, state) {
        const { today } = storage.progress;
        const mayCoach = state.game.daily && !isCountedAndOpen(state);
        return {
          ...options,
          ...dailyGame.fixedOptions(page, options),
          day: today,
          seed: `${today.date} ${series}`,
          deal: 'by-turn',
          rollDie: null,
          coach: mayCoach ? options.coach : 'off',
        };
      },
      allowsSetting: (name) => !(name in dailyGame.fixedOptions(page, page)),
      allowsNewGame: (state) => !isCountedAndOpen(state),
      isOutdated: (state) => storage.isOutdated(state),
    };
  }

  get snapshot(): DailySnapshot {
    const { progress, minutesToNext } = this.storage;
    return { daily: progress, minutesToNext, perfect: this.#perfect.resultFor(this.#game) };
  }

  update(tab: TabState, { phase, game }: StateOf<T>, options: OptionsOf<T>): void {
    this.#game = game;
    this.storage.update(tab);
    this.#perfect.want(
      phase === 'won' ? { key: game, start: () => this.#dailyGame.playPerfectly(game, options) } : null,
    );
  }

  close(): void {
    this.storage.close();
    this.#perfect.want(null);
  }
}
