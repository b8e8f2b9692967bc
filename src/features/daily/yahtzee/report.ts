import { markFor } from '../share-text.js';
import type { Move } from '../../../games/yahtzee/game.js';
import { openCells } from '../../../games/yahtzee/rules.js';
import { sum } from '../../../games/yahtzee/scoring.js';
import { showsAsMistake, status } from '../../../games/yahtzee/view/sentences.js';
import type { Yahtzee } from '../../../games/yahtzee/definition.js';
import type { DailyReport, DailyView } from '../daily-game.js';

export const REPORT_MESSAGES = {
  perfectPlayer: 'Perfect play',
  perfectScored: 'With the same dice, perfect play scored {count}.',
  estimateScored: 'With the same dice, the coach scored {count}. In this game it can only estimate.',
  likeTheEstimate: 'Choices as good as the coach\u2019s: {best} of {count}.',
};

type ReportView = DailyView<Yahtzee, keyof typeof REPORT_MESSAGES>;

/** A turn that gives up this many expected points has a big slip. */
const BIG_SLIP = 3;

/** The moves of one turn have the same number of cells still open. */
const turnOf = ({ before }: Move): number => openCells(before.sheets[0].cards);

export function report(view: ReportView): DailyReport {
  const { t, game, review, perfect, summary } = view;
  const isEstimate = game.rules === 'triple';
  const mistakes = review?.filter((judged) => showsAsMistake(view, judged)) ?? [];
  const costOf = (turn: number): number =>
    sum(mistakes.map(({ move, cost }) => (turnOf(move) === turn ? cost : 0)));
  const turns = review ? [...new Set(game.history.map(turnOf))] : [];
  const count = review?.length ?? 0;
  return {
    headline: status(view),
    terms: t(game.rules),
    figures: [
      [summary.names[0], summary.totals[0]],
      [t(isEstimate ? 'coach' : 'perfectPlayer'), perfect?.scores[0]],
    ],
    myScores: status(view),
    perfect: perfect
      ? t(isEstimate ? 'estimateScored' : 'perfectScored', { count: perfect.scores[0] })
      : t('noAdvice'),
    choices: review
      ? t(isEstimate ? 'likeTheEstimate' : 'bestChoices', { count, best: count - mistakes.length })
      : '',
    turns: turns.map((turn) => markFor(costOf(turn), BIG_SLIP)),
  };
}
