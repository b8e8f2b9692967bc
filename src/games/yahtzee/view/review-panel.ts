import { html } from 'lit';
import { isComputer } from '../../../core/seats.js';
import { sentences } from '../../../i18n/translator.js';
import {
  appraisalList,
  headlineFigure,
  missingReview,
  shareResult,
  type Appraisal,
  type Lesson,
} from '../../../ui/panels/review.js';
import { sidesWith } from '../../../ui/seats.js';
import { unbroken } from '../../../ui/panels/unbroken.js';
import type { Content } from '../../../ui/view.js';
import { activeSheet } from '../game.js';
import type { JudgedMove } from '../review.js';
import { columnCount, openCells } from '../rules.js';
import { ROWS } from '../scoring.js';
import { hasLost, recordSetters } from './moments.js';
import { betterMove, describeChoice, showsAsMistake } from './sentences.js';
import { personAt, type YahtzeeView } from './view.js';

const MISTAKES_LISTED = 8;

export const estimateNote = ({ t, game }: YahtzeeView): Content =>
  game.rules === 'triple' ? html`<p class="note">${t('estimateNote')}</p>` : null;

export function bestScores(view: YahtzeeView): Content {
  const { t, tally, game } = view;
  const newIds = recordSetters(view).map((seat) => `${seat}:${game.id}`);
  const scores = tally.scores.filter(({ rules }) => rules === game.rules);
  if (!scores.length) return null;
  return html`
    <h3>${t('bestScores')}</h3>
    <table class="figures" part="best-scores">
      ${scores.map(
        ({ id, name, score, coached }) => html`
          <tr class=${newIds.includes(id) ? 'new-best' : ''}>
            <th scope="row">
              <bdi>${view.seating ? view.summary.names[parseInt(id)] : (name ?? t('you'))}</bdi> ${coached ? html`<span class="note">(${t('coached')})</span>` : null}
              ${newIds.includes(id) ? html`<mark>${t('newBest')}</mark>` : null}
            </th>
            <td>${t.number(score)}</td>
          </tr>
        `,
      )}
    </table>
  `;
}

function lesson(view: YahtzeeView, judged: JudgedMove): Lesson {
  const { t, game } = view;
  const { before } = judged.move;
  const turn = ROWS.length * columnCount(game.rules) - openCells(activeSheet(before).cards) + 1;
  return [
    sentences(
      t('diceOfTurn', { count: turn, dice: t.list([...before.dice!].sort()) }),
      describeChoice(view, judged.move),
    ),
    betterMove(view, judged.move, judged),
    game.history.indexOf(judged.move),
  ];
}

function appraise(view: YahtzeeView): Appraisal[] {
  const { t, game, review } = view;
  if (!review) return [];
  const people = [...game.seats.keys()].filter((seat) => sidesWith(view, seat));
  return people.map((seat) => {
    const person = personAt(view, seat);
    const choices = review.filter(({ move }) => move.before.active === seat);
    const mistakes = choices.filter((judged) => showsAsMistake(view, judged));
    const lessons = mistakes.slice(0, MISTAKES_LISTED).map((mistake) => lesson(view, mistake));
    const count = choices.length;
    return { seat, person, heading: t('choices', person), count, best: count - mistakes.length, lessons };
  });
}

/** Alone there is nobody to beat, so praise is for choosing well at least half of the time. */
function praise(view: YahtzeeView, [first]: Appraisal[]): string {
  if (view.game.seats.length > 1) return view.t(hasLost(view) ? 'betterLuck' : 'wellPlayed');
  return first && 2 * first.best >= first.count ? view.t('wellPlayed') : '';
}

export function reviewPanel(view: YahtzeeView): Content {
  const { t, game, summary } = view;
  const appraisals = appraise(view);
  const standings = summary.totals.map((total, seat) => ({
    ...personAt(view, seat),
    total,
    level: isComputer(game, seat) ? t(game.difficulty) : undefined,
  }));
  return [
    html`<p class="lead">${unbroken(sentences(praise(view, appraisals), headlineFigure(view, appraisals, summary.winners)))}</p>`,
    view.review ? appraisalList(view, appraisals) : missingReview(view),
    game.history.some(({ isFinal }) => isFinal) ? html`<p class="note">${t('rowsOnly')}</p>` : null,
    estimateNote(view),
    shareResult(view, t(game.rules), standings, appraisals),
    bestScores(view),
  ];
}
