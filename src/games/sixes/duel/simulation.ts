import type { Work } from '../../../core/slices.js';
import { oddsOf, type Terms } from '../rule-sets.js';
import { play, positionOf, type Board, type Pair, type Seat } from '../rules.js';
import { simulatedPlayer, type Contender } from './players.js';
import { stage } from './progress.js';
import { GameRandom } from './random.js';

/** A run may always take this many rolls: a second or two of work. */
const FREE_ROLLS = 20_000_000;
/** Beyond that, its games must average no more than this. Perfect play at goal 200 takes 365. */
const MAX_MEAN_ROLLS = 2000;
const ROLLS_A_PIECE = 64;

export interface Run extends Terms {
  seed: string;
  games: number;
  /** How many of the seed's games earlier runs have played. */
  played?: number;
}

export class TooLongError extends RangeError {}

function tooLong(finished: number, { games, goal }: Run): TooLongError {
  const count = (value: number): string => value.toLocaleString('en');
  return new TooLongError(
    `These games are too long to simulate: ${count(finished)} of ${count(games)} had ended after ` +
      `${count(FREE_ROLLS)} rolls or more, because these strategies so seldom reach goal ${goal}. ` +
      'Use fewer games or a lower goal, or compare() for the exact chance.',
  );
}

/** Plays games by the rule book, each with a random starter. `onWon` gets the last board, whose active seat has won. */
export function* playGames(contenders: Pair<Contender>, run: Run, onWon: (board: Board) => void): Work<void> {
  const { goal, seed, games, played = 0 } = run;
  const policies = [
    yield* stage(0, 0, simulatedPlayer(contenders[0], run)),
    yield* stage(0, 0, simulatedPlayer(contenders[1], run)),
  ];
  const { rolls: throws } = oddsOf(run.rules);
  const random = new GameRandom(seed);
  let allRolls = 0;

  for (let game = 0; game < games; game++) {
    random.startGame(played + game);
    let board: Board = { scores: [0, 0], running: 0, active: random.below(2) as Seat };
    for (let rolls = 0, won = false; !won;) {
      const { own, opponent, running } = positionOf(board);
      const passes = running > 0 && policies[board.active]({ own, opponent, running, rolls, goal }) === 'pass';
      const { result, after } = play(board, passes ? 'pass' : throws[random.below(throws.length)], run);
      board = after;
      rolls = result === 'rolled' ? rolls + 1 : 0;
      won = result === 'won';
      if (passes || ++allRolls % ROLLS_A_PIECE) continue;
      if (allRolls > Math.max(FREE_ROLLS, MAX_MEAN_ROLLS * game)) throw tooLong(game, run);
      yield game / games;
    }
    onWon(board);
  }
}
