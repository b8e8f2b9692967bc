import { randomId } from '../../core/dice.js';
import type { Work } from '../../core/slices.js';
import { compareContenders, type Comparison } from '../../games/sixes/duel/exact.js';
import { readContender, type Contender } from '../../games/sixes/duel/players.js';
import { playGames } from '../../games/sixes/duel/simulation.js';
import { sameTerms, type Terms } from '../../games/sixes/rule-sets.js';
import { perSeat, type Board, type Pair } from '../../games/sixes/rules.js';
import type { StrategyOption } from '../../games/sixes/strategies.js';
import { sameItems } from '../work/result-cache.js';

/** All that an experiment's results depend on. */
export interface ExperimentSetup extends Terms {
  strategies: Pair<StrategyOption>;
  seed: string | null;
}

/** How many of the first `games` games strategy A won. */
export interface Sample {
  games: number;
  wins: number;
}

/** Every count up to 100, then every tenth up to 1,000, and so on: enough to draw, however many games are run. */
const isSampled = (games: number): boolean => games % 10 ** Math.max(0, String(games).length - 2) === 0;

/** All that has been found out about one setup. */
export class Experiment {
  readonly setup: ExperimentSetup;
  readonly contenders: Pair<Contender>;
  wins: Pair = [0, 0];
  lastGame: Board | null = null;
  exact: Comparison | null = null;
  /** The games that have been asked for and not yet played. */
  pendingGames = 0;
  #samples: Sample[] = [];
  #seed: string;

  constructor(setup: ExperimentSetup) {
    this.setup = setup;
    this.contenders = perSeat((seat) => readContender(setup.strategies[seat]));
    this.#seed = setup.seed ?? randomId();
  }

  get games(): number {
    return this.wins[0] + this.wins[1];
  }

  /** The last sample is always of the latest game. */
  get samples(): Sample[] {
    const { games, wins } = this;
    return isSampled(games) ? this.#samples : [...this.#samples, { games, wins: wins[0] }];
  }

  hasSetup(other: ExperimentSetup): boolean {
    const { seed, strategies } = this.setup;
    return sameTerms(this.setup, other) && seed === other.seed && sameItems(strategies, other.strategies);
  }

  run(games: number): Work<void> {
    this.pendingGames += games;
    return this.playPending();
  }

  *playPending(): Work<void> {
    const run = { ...this.setup, seed: this.#seed, games: this.pendingGames, played: this.games };
    yield* playGames(this.contenders, run, (board) => {
      this.pendingGames--;
      this.lastGame = board;
      this.wins[board.active]++;
      if (isSampled(this.games)) this.#samples.push({ games: this.games, wins: this.wins[0] });
    });
  }

  *reveal(): Work<void> {
    this.exact ??= yield* compareContenders(this.contenders, this.setup);
  }

  /** Forgets the games, and hides the exact chance for the next guess. */
  clear(): void {
    this.wins = [0, 0];
    this.pendingGames = 0;
    this.lastGame = this.exact = null;
    this.#samples = [];
    this.#seed = this.setup.seed ?? randomId();
  }
}

const EXPERIMENTS_KEPT = 50;

/** Keeps recent experiments, so that a slip in a menu loses nothing: going back to a setup brings back its results. */
export class ExperimentCache {
  #experiments: Experiment[] = [];

  open(setup: ExperimentSetup): Experiment {
    const experiment = this.#experiments.find((known) => known.hasSetup(setup)) ?? new Experiment(setup);
    const others = this.#experiments.filter((known) => known !== experiment && (known.games || known.pendingGames));
    this.#experiments = [experiment, ...others].slice(0, EXPERIMENTS_KEPT);
    return experiment;
  }
}
