import { randomId } from '../../core/dice.js';
import type { Work } from '../../core/slices.js';
import { compareContenders, type Comparison } from '../../games/sixes/duel/exact.js';
import { readContender, type Contender } from '../../games/sixes/duel/players.js';
import { playGames } from '../../games/sixes/duel/simulation.js';
import { sameTerms, type Terms } from '../../games/sixes/rule-sets.js';
import { perSeat, type Board, type Pair } from '../../games/sixes/rules.js';
import type { StrategyOption } from '../../games/sixes/strategies.js';
import { sameItems } from '../work/result-cache.js';

export interface Question extends Terms {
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

/** All that has been found out about one question. */
export class Experiment {
  readonly question: Question;
  readonly contenders: Pair<Contender>;
  wins: Pair = [0, 0];
  lastGame: Board | null = null;
  exact: Comparison | null = null;
  /** The games that have been asked for and not yet played. */
  owed = 0;
  #samples: Sample[] = [];
  #seed: string;

  constructor(question: Question) {
    this.question = question;
    this.contenders = perSeat((seat) => readContender(question.strategies[seat]));
    this.#seed = question.seed ?? randomId();
  }

  get games(): number {
    return this.wins[0] + this.wins[1];
  }

  /** They end with the latest game. */
  get samples(): Sample[] {
    const { games, wins } = this;
    return isSampled(games) ? this.#samples : [...this.#samples, { games, wins: wins[0] }];
  }

  answers(other: Question): boolean {
    const { seed, strategies } = this.question;
    return sameTerms(this.question, other) && seed === other.seed && sameItems(strategies, other.strategies);
  }

  run(games: number): Work<void> {
    this.owed += games;
    return this.playOwed();
  }

  *playOwed(): Work<void> {
    const run = { ...this.question, seed: this.#seed, games: this.owed, played: this.games };
    yield* playGames(this.contenders, run, (board) => {
      this.owed--;
      this.lastGame = board;
      this.wins[board.active]++;
      if (isSampled(this.games)) this.#samples.push({ games: this.games, wins: this.wins[0] });
    });
  }

  *reveal(): Work<void> {
    this.exact ??= yield* compareContenders(this.contenders, this.question);
  }

  /** Forgets the games, and hides the exact chance for the next guess. */
  clear(): void {
    this.wins = [0, 0];
    this.owed = 0;
    this.lastGame = this.exact = null;
    this.#samples = [];
    this.#seed = this.question.seed ?? randomId();
  }
}

const EXPERIMENTS_KEPT = 50;

/** Keeps recent experiments, so that a slip in a menu loses nothing: going back to a question brings back its results. */
export class Notebook {
  #experiments: Experiment[] = [];

  open(question: Question): Experiment {
    const experiment = this.#experiments.find((known) => known.answers(question)) ?? new Experiment(question);
    const others = this.#experiments.filter((known) => known !== experiment && (known.games || known.owed));
    this.#experiments = [experiment, ...others].slice(0, EXPERIMENTS_KEPT);
    return experiment;
  }
}
