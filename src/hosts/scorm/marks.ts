// Judges the pupil, who has the first seat. A choice that the game's own review calls the best is the best here.
import { openRecord, readRecord, type SavedGame } from '../../core/record.js';
import { inSlices, type Work } from '../../core/slices.js';
import { SIXES } from '../../games/sixes/definition.js';
import type { Game } from '../../games/sixes/game.js';
import { bestAndChosen, reviewGame as reviewSixes } from '../../games/sixes/review.js';
import { choiceOf, positionOf, type Choice } from '../../games/sixes/rules.js';
import { solveShared } from '../../games/sixes/solver-jobs.js';
import { betterChoice, isSolvable } from '../../games/sixes/strategies.js';
import { isTooClose } from '../../games/sixes/view/sentences.js';
import { YAHTZEE } from '../../games/yahtzee/definition.js';
import { reviewGame as reviewYahtzee } from '../../games/yahtzee/review.js';
import { showsAsMistake } from '../../games/yahtzee/view/sentences.js';
import { createTranslator } from '../../i18n/translator.js';

export interface Marks {
  choices: number;
  best: number;
}

const PUPIL = 0;
/** Only for its numbers: two chances that print alike are equally good. */
const view = { t: createTranslator('en') };

const sixesGame = (record: SavedGame): Game => readRecord(SIXES, openRecord(record)).game;

function* markSixes(game: Game): Work<Marks> {
  if (!isSolvable(game)) return { choices: 0, best: 0 };
  const review = reviewSixes(game, yield* solveShared(game));
  const mistakes = review.mistakes.filter(
    (mistake) => mistake.board.active === PUPIL && !isTooClose(view, bestAndChosen(review, mistake)),
  );
  return { choices: review.decisions[PUPIL], best: review.decisions[PUPIL] - mistakes.length };
}

function* markYahtzee(record: SavedGame): Work<Marks> {
  const judged = yield* reviewYahtzee(readRecord(YAHTZEE, openRecord(record)).game);
  const own = judged.filter(({ move }) => move.before.active === PUPIL);
  return { choices: own.length, best: own.filter((choice) => !showsAsMistake(view, choice)).length };
}

export const markGame = async (record: SavedGame): Promise<Marks> =>
  inSlices(record.tag === YAHTZEE.tag ? markYahtzee(record) : markSixes(sixesGame(record)));

/** A roll is an answer from the moment that the dice are in the air. */
export function firstChoice(record: SavedGame): Choice | undefined {
  const { history, thrown } = sixesGame(record);
  const move = history[0]?.move ?? thrown;
  return move ? choiceOf(move) : undefined;
}

/** `record` is the puzzle, at any point of its play. */
export async function isRightAnswer(record: SavedGame, answer: Choice): Promise<boolean> {
  const game = sixesGame(record);
  const chances = (await inSlices(solveShared(game))).evaluate(positionOf(game.history[0]?.before ?? game.board));
  return answer === betterChoice(chances) || isTooClose(view, chances);
}
