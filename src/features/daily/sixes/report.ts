import { sentences } from '../../../i18n/translator.js';
import { markFor } from '../share-text.js';
import { whoWon } from '../../../ui/panels/review.js';
import type { Review } from '../../../games/sixes/review.js';
import { canPass, endsTurn } from '../../../games/sixes/rules.js';
import { MAX_SOLVED_GOAL } from '../../../games/sixes/solver.js';
import { isSolvable } from '../../../games/sixes/strategies.js';
import { mistakesShown } from '../../../games/sixes/view/review-panel.js';
import { status } from '../../../games/sixes/view/sentences.js';
import type { Sixes } from '../../../games/sixes/definition.js';
import type { DailyReport, DailyView, TurnMark } from '../daily-game.js';

export const REPORT_MESSAGES = {
  noChoices: 'The dice left no choice to make.',
  perfectWon: 'In your place, with the same dice, perfect play won {own} to {opponent}.',
  perfectLost: 'In your place, with the same dice, perfect play lost {own} to {opponent}.',
  perfectUnknown: 'Above goal {count}, the best moves are not known, so your choices are not judged.',
};

type ReportView = DailyView<Sixes, keyof typeof REPORT_MESSAGES>;

/** A turn that gives up this much of the chance to win has a big slip. */
const BIG_SLIP = 0.02;

function turnMarks(view: ReportView): TurnMark[] {
  if (!view.review) return [];
  const costs = new Map(mistakesShown(view, view.review).map(({ at, cost }) => [at, cost]));
  const marks: TurnMark[] = [];
  let cost = 0;
  view.game.history.forEach((outcome, at) => {
    if (outcome.before.active !== 0) return;
    cost += costs.get(at) ?? 0;
    if (!endsTurn(outcome)) return;
    // A turn that ended at its first roll had no choice in it.
    if (canPass(outcome.before)) marks.push(markFor(cost, BIG_SLIP));
    cost = 0;
  });
  return marks;
}

function perfectPlay({ t, game, perfect }: ReportView): string {
  if (!isSolvable(game)) return t('perfectUnknown', { count: MAX_SOLVED_GOAL });
  if (!perfect) return t('noAdvice');
  const [own, opponent] = perfect.scores;
  return t(perfect.won ? 'perfectWon' : 'perfectLost', { own, opponent });
}

function choicesMade(view: ReportView, review: Review): string {
  const [count] = review.decisions;
  return count
    ? view.t('bestChoices', { count, best: count - mistakesShown(view, review).length })
    : view.t('noChoices');
}

export function report(view: ReportView): DailyReport {
  const { t, game, review } = view;
  const [own, opponent] = game.board.scores;
  const [name, rival] = view.summary.names;
  return {
    headline: status(view),
    terms: t('firstTo', { count: game.goal }),
    figures: [
      [name, own],
      [rival, opponent],
    ],
    myScores: sentences(
      whoWon(view, [
        { name, you: true, total: own },
        { name: rival, total: opponent },
      ]),
      t('total', { name: t('me'), count: own }),
      t('total', { name: rival, count: opponent }),
    ),
    perfect: perfectPlay(view),
    choices: review ? choicesMade(view, review) : '',
    turns: turnMarks(view),
  };
}
