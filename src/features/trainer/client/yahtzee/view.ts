import type { Yahtzee } from '../../../../games/yahtzee/definition.js';
import { html, shell, yahtzee } from '../borrowed.js';
import type { Subject } from '../subject.js';
import { YAHTZEE_ANALYSIS } from './analysis.js';
import { readAnswer } from './answers.js';

export const YAHTZEE_SUBJECT: Subject<Yahtzee> = {
  ...YAHTZEE_ANALYSIS,
  unit: { scale: 1, mean: 'pointsAGame', one: 'points' },
  caveat: ({ rules }) => rules === 'triple' && 'costsRunHigh',
  termsName: (t, { rules }) => t(rules),

  answerName(t, game, answer) {
    const { cell, kept } = readAnswer(answer);
    if (cell)
      return `${yahtzee.cellName({ t, game }, cell)} (${t.number(yahtzee.offerAt(game, cell)?.points ?? 0)})`;
    return kept.length ? t('keep', { dice: t.list(kept), count: kept.length }) : t('keepNone');
  },

  outlookText: (t, score) => t('scoreToExpect', { score: Math.round(score) }),
  outlookRange: (scores) => [Math.min(...scores), Math.max(...scores)],

  describe: (t, { board: { dice, rollsLeft } }) => `${t.list(dice!)}. ${t('rollsLeft', { count: rollsLeft })}.`,

  smallBoard: (t, { board: { dice, rollsLeft } }) => html`
    <p class="hand">
      <span dir="ltr" role="img" aria-label=${t.list(dice!)}>${[...dice!].sort().map(shell.smallFace)}</span>
      ${t('rollsLeft', { count: rollsLeft })}
    </p>
  `,
};
