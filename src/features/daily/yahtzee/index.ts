import type { DayResult } from '../days.js';
import { dealtAgain, throwFor } from '../../../core/game.js';
import type { Work } from '../../../core/slices.js';
import {
  emptyGame,
  isOver,
  landDice,
  nextThrow,
  NONE_HELD,
  withHeldDice,
  writeCell,
  type Game,
} from '../../../games/yahtzee/game.js';
import { splitNames, tableOptions, type Options } from '../../../games/yahtzee/options.js';
import { sheetTotal } from '../../../games/yahtzee/rules.js';
import { Adviser } from '../../../games/yahtzee/solver/adviser.js';
import type { Yahtzee } from '../../../games/yahtzee/definition.js';
import type { DailyGame } from '../daily-game.js';
import { report, REPORT_MESSAGES } from './report.js';

const fixedOptions = ({ rules }: Options, { players }: Options): Partial<Options> => ({
  rules,
  players: splitNames(players)[0] ?? null,
  opponent: 'none',
  difficulty: 'hard',
});

const resultOf = ({ board }: Game): DayResult => ({ scores: board.sheets.map(sheetTotal) });

/** The same game again, as the coach would play it: perfectly, or in Triple by its estimate. */
function* playPerfectly(played: Game, options: Options): Work<DayResult> {
  const adviser = yield* Adviser.solve(played.rules, [{}], tableOptions(options));
  let game = emptyGame(played, dealtAgain(played));
  while (!isOver(game)) {
    // With nothing held to prefer, it holds the leftmost of equal dice.
    const { dice, rollsLeft } = game.board;
    const best = dice && adviser.planFor(game.rules, game.board)!.suggest(dice, rollsLeft);
    const { offer, hold = NONE_HELD } = best ?? {};
    const holding = { ...game, held: hold };
    game = offer
      ? writeCell(game, offer)
      : landDice(holding, withHeldDice(holding, throwFor(holding, nextThrow(holding))[0]));
    yield 1;
  }
  return resultOf(game);
}

export const YAHTZEE_DAILY: DailyGame<Yahtzee> = {
  messages: { yahtzee: REPORT_MESSAGES },
  fixedOptions,
  resultOf,
  playPerfectly,
  report,
};
