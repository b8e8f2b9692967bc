import type { Sixes } from '../../../../games/sixes/definition.js';
import { html, sixes } from '../borrowed.js';
import { TRAINER_MESSAGES } from '../messages.js';
import type { Subject } from '../subject.js';
import { bar } from '../view/figures.js';
import { SIXES_ANALYSIS } from './analysis.js';

export const SIXES_SUBJECT: Subject<Sixes> = {
  ...SIXES_ANALYSIS,
  unit: { scale: 100, mean: 'winsIn100', one: 'winsIn100' },
  wording: (t, { rules }) => sixes.inWordsOf(rules, t, TRAINER_MESSAGES),
  termsName: (t, { goal }) => `${t('title')} \u00b7 ${t('firstTo', { count: goal })}`,
  answerName: (t, _, answer) => t(answer),
  outlookText: (t, chance) => t('chanceToWin', { chance: t.percent(chance) }),
  outlookRange: () => [0, 1],

  describe(t, { board }) {
    return t('positionInWords', { ...sixes.positionOf(board) });
  },

  smallBoard(t, { board, goal }) {
    const { own, opponent, running } = sixes.positionOf(board);
    const risk = html`${t.number(own)} <small>+ ${t.number(running)} ${t('atRisk')}</small>`;
    return html`
      <div class="bars">
        ${bar(t('you'), risk, '', own / goal, running / goal)}${bar(t('opponent'), t.number(opponent), 'second', opponent / goal)}
      </div>
    `;
  },
};
