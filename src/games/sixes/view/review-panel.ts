import { html, svg, type TemplateResult } from 'lit';
import { isComputer } from '../../../core/seats.js';
import {
  appraisalList,
  headlineFigure,
  missingReview,
  shareResult,
  type Appraisal,
  type Lesson,
} from '../../../ui/panels/review.js';
import { sentences } from '../../../i18n/translator.js';
import { sidesWith } from '../../../ui/seats.js';
import { unbroken } from '../../../ui/panels/unbroken.js';
import type { Content } from '../../../ui/view.js';
import { countDice, MOVES_KEPT } from '../game.js';
import { isSolvable } from '../strategies.js';
import { bestAndChosen, type CostlyChoice, type Review } from '../review.js';
import { oddsOf } from '../rule-sets.js';
import { positionOf, SEATS } from '../rules.js';
import { MAX_SOLVED_GOAL } from '../solver.js';
import { personAt, type SixesView } from './view.js';
import { chanceTexts, describeChoice, howItPlays, isTooClose } from './sentences.js';

/** The people's mistakes, costliest first. */
export function mistakesShown(view: SixesView, review: Review): CostlyChoice[] {
  return review.mistakes
    .filter((mistake) => sidesWith(view, mistake.board.active) && !isTooClose(view, bestAndChosen(review, mistake)))
    .sort((a, b) => b.cost - a.cost);
}

function lesson(view: SixesView, review: Review, mistake: CostlyChoice): Lesson {
  const { board, choice } = mistake;
  const { own, opponent } = positionOf(board);
  const person = personAt(view, board.active);
  const { roll: to, pass: from } = chanceTexts(view, bestAndChosen(review, mistake));
  const rival = personAt(view, board.active ? 0 : 1).name;
  return [
    sentences(view.t('standing', { ...person, own, opponent, rival }), describeChoice(view, mistake)),
    view.t(choice === 'roll' ? 'passWouldRaise' : 'rollWouldRaise', { from, to }),
    mistake.at,
  ];
}

function appraise(view: SixesView): Appraisal[] {
  const { t, review } = view;
  if (!review) return [];
  const mistakes = mistakesShown(view, review);
  return SEATS.filter((seat) => sidesWith(view, seat)).map((seat) => {
    const [person, count] = [personAt(view, seat), review.decisions[seat]];
    const lessons = mistakes
      .filter(({ board }) => board.active === seat)
      .map((mistake) => lesson(view, review, mistake));
    return { seat, person, heading: t('choices', person), count, best: count - lessons.length, lessons };
  });
}

/** Once the game is over: a word for the winner, and then how well they, or the lone person, chose. */
export function reviewHeadline(view: SixesView): string {
  if (view.phase !== 'won') return '';
  const { t, game } = view;
  return sentences(
    t(sidesWith(view, game.board.active) ? 'wellPlayed' : 'betterLuck'),
    headlineFigure(view, appraise(view), [game.board.active]),
  );
}

function chart(view: SixesView, review: Review): TemplateResult {
  const { t } = view;
  const { chances } = review;
  const title = t('chart', personAt(view, 0));
  const point = (at: number): string => `${(100 * at) / (chances.length - 1)},${100 - 100 * chances[at]}`;
  const [first, low, high, last] = [chances[0], Math.min(...chances), Math.max(...chances), chances.at(-1)!].map(
    (chance) => t.percent(chance),
  );
  return html`
    <h3>${title}</h3>
    <div class="chart" part="chart" dir="ltr" role="img" aria-label="${title}. ${t('chartText', { first, low, high, last })}">
      <div class="note">${[1, 0.5, 0].map((chance) => html`<span>${t.percent(chance)}</span>`)}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="guides" d="M0,0H100M0,50H100M0,100H100" />
        <path class="line" d="M${chances.map((_, at) => point(at)).join(' ')}" />
        ${mistakesShown(view, review).map(({ at }) => svg`<path class="slip" d="M${point(at)}h.001" />`)}
      </svg>
    </div>
    <p class="note">${t('perfectPlay')}</p>
    <details>
      <summary>${t('everyMove')}</summary>
      <p class="note">${chances.map((chance) => t.percent(chance)).join(', ')}</p>
    </details>
  `;
}

function ledger(view: SixesView, { chances, given }: Review): TemplateResult {
  const { t } = view;
  const [opening, result, ...choices] = [chances[0], chances.at(-1)!, -given[0], given[1]].map(
    (chance) => Math.round(chance * 1000) / 1000,
  );
  // Taken from the rounded figures, so that the column adds up as it is printed.
  const luck = result - opening - choices[0] - choices[1];
  const row = (label: string, chance: number, signDisplay?: 'exceptZero'): TemplateResult =>
    html`<tr><th scope="row">${label}</th><td>${t.percent(chance, 1, { signDisplay })}</td></tr>`;
  return html`
    <h3>${t('ledgerTitle')}</h3>
    <p>${t('ledgerText', { ...personAt(view, 0), first: t.percent(opening, 1) })}</p>
    <table class="figures ledger">
      ${row(t('opening'), opening)}${row(t('luck'), luck, 'exceptZero')}
      ${SEATS.map((seat) => row(t(seat ? 'gainedByMistakes' : 'lostByMistakes', personAt(view, seat)), choices[seat], 'exceptZero'))}${row(t('result'), result)}
    </table>
  `;
}

export function diceReport(view: SixesView): TemplateResult {
  const { t, game } = view;
  const { sixChance, sevenChance } = oddsOf(game.rules);
  const columns = ['rollsColumn', 'sixesColumn', ...(sevenChance ? (['sevensColumn'] as const) : [])] as const;
  const cell = (seen: number, expected: number): TemplateResult =>
    html`<td>${t.number(seen)} <span class="note">(${t.number(expected, { maximumFractionDigits: 1 })})</span></td>`;
  return html`
    <h3>${t('diceTitle')}</h3>
    <table class="figures">
      <tr>
        <td></td>
        ${columns.map((word) => html`<th scope="col">${t(word)}</th>`)}
      </tr>
      ${countDice(game.forgotten, game.history).map(
        ({ rolls, sixes, sevens }, seat) => html`
          <tr>
            <th scope="row"><bdi>${view.summary.names[seat]}</bdi></th>
            <td>${t.number(rolls)}</td>
            ${cell(sixes, rolls * sixChance)}${sevenChance ? cell(sevens, rolls * sevenChance) : null}
          </tr>
        `,
      )}
    </table>
    <p class="note">${t(game.realDice ? 'realDiceNote' : 'diceNote')}</p>
  `;
}

export function reviewPanel(view: SixesView): Content {
  const { t, game, review } = view;
  const appraisals = appraise(view);
  const lead = html`<p class="lead">${unbroken(reviewHeadline(view))}</p>`;
  const standings = SEATS.map((seat) => ({
    ...personAt(view, seat),
    total: game.board.scores[seat],
    level: isComputer(game, seat) ? howItPlays(view) : undefined,
  }));
  const share = shareResult(view, t('firstTo', { count: game.goal }), standings, appraisals);
  if (!isSolvable(game))
    return [lead, html`<p>${t('unsolved', { count: MAX_SOLVED_GOAL })}</p>`, share, diceReport(view)];
  if (!review) return [lead, missingReview(view), view.reviewFailed ? share : null];
  return [
    lead,
    game.history.length === MOVES_KEPT ? html`<p class="note">${t('partReview', { count: MOVES_KEPT })}</p>` : null,
    appraisalList(view, appraisals),
    share,
    chart(view, review),
    ledger(view, review),
    diceReport(view),
  ];
}
