import type { DayResult } from '../days.js';
import { dealtAgain, throwFor } from '../../../core/game.js';
import type { Work } from '../../../core/slices.js';
import { turnOf } from '../../../games/sixes/computer.js';
import { isWon, makeMove, nextThrow, thrownDice, type Game } from '../../../games/sixes/game.js';
import type { Options } from '../../../games/sixes/options.js';
import { canPass } from '../../../games/sixes/rules.js';
import { solveShared } from '../../../games/sixes/solver-jobs.js';
import { isSolvable, perfect } from '../../../games/sixes/strategies.js';
import type { Sixes } from '../../../games/sixes/definition.js';
import type { DailyGame } from '../daily-game.js';
import { report, REPORT_MESSAGES } from './report.js';

const fixedOptions = ({ rules, goal }: Options): Partial<Options> => ({
  rules,
  goal,
  opponent: 'computer',
  difficulty: 'hard',
  strategy: null,
  starter: 'random',
  startAt: null,
  retry: false,
});

const resultOf = ({ board }: Game): DayResult => ({ scores: [...board.scores], won: board.active === 0 });

/** The same game again, with perfect play in the player's seat too. */
function* playPerfectly(played: Game): Work<DayResult | null> {
  if (!isSolvable(played)) return null;
  const choose = perfect(yield* solveShared(played));
  let game: Game = {
    ...dealtAgain(played),
    board: { scores: [0, 0], running: 0, active: played.coin },
    history: [],
    forgottenTurns: 0,
  };
  while (!isWon(game)) {
    const passes = canPass(game.board) && choose(turnOf(game)) === 'pass';
    game = makeMove(game, passes ? 'pass' : thrownDice(throwFor(game, nextThrow(game))[0]));
    yield 1;
  }
  return resultOf(game);
}

export const SIXES_DAILY: DailyGame<Sixes> = {
  messages: { sixes: REPORT_MESSAGES },
  fixedOptions,
  resultOf,
  playPerfectly,
  report,
};
