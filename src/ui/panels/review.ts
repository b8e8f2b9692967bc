// The parts of a review that both games share.
import { html } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { sentences, type Person } from '../../i18n/translator.js';
import { progressBar } from '../table/status.js';
import { unbroken } from './unbroken.js';
import type { Content, View } from '../view.js';

const MISTAKES_SHOWN = 3;

/** A choice in plain words, what would have been better, and its place in the game's history. */
export type Lesson = [chose: string, better: string, at: number];

/** How well one person chose. */
export interface Appraisal {
  seat: number;
  person: Person;
  /** "Red's choices". */
  heading: string;
  /** How often they had a choice, and how often they made the best. */
  count: number;
  best: number;
  /** Costliest first. */
  lessons: Lesson[];
}

/** One seat of a finished game. Only the computer has a `level`. */
export type Standing = Person & { total: number; level?: string };

/**
 * The figure that goes under the result: that of the lone person, or else the winner's. It has its owner's name,
 * unless nobody else could be meant.
 */
export function headlineFigure<T extends GameTypes>(
  { t }: View<T>,
  appraisals: Appraisal[],
  winners: readonly number[],
): string {
  const isAlone = appraisals.length === 1;
  const shown = appraisals.filter(({ seat }) => isAlone || winners.includes(seat));
  if (shown.length !== 1 || !shown[0].count) return '';
  const { seat, person, count, best } = shown[0];
  return isAlone && `${winners}` === `${seat}`
    ? t('bestChoices', { count, best })
    : t('bestChoicesOf', { ...person, count, best });
}

/** Stands in for a review that has not been worked out. */
export function missingReview<T extends GameTypes>(view: View<T>): Content {
  return view.reviewFailed ? html`<p>${view.t('noAdvice')}</p>` : progressBar(view);
}

/** The few costliest lessons, with the rest a press away. */
function lessonList<T extends GameTypes>({ t, extend }: View<T>, lessons: Lesson[]): Content {
  if (!lessons.length) return html`<p>${t('noMistakes')}</p>`;
  const items = lessons.map(
    ([chose, better, at]) =>
      html`<li>${unbroken(chose)} <span class="advice">${unbroken(better)}</span>${extend('lesson', null, at)}</li>`,
  );
  const rest = items.splice(MISTAKES_SHOWN);
  return [
    html`<ol class="mistakes">${items}</ol>`,
    rest.length
      ? html`<details><summary>${t('moreChoices')}</summary><ol class="mistakes" start=${MISTAKES_SHOWN + 1}>${rest}</ol></details>`
      : null,
  ];
}

/** Each person's own figure and list. A lone person's figure is in the headline. */
export function appraisalList<T extends GameTypes>(view: View<T>, appraisals: Appraisal[]): Content {
  const { t } = view;
  if (appraisals.length === 1) {
    const { lessons } = appraisals[0];
    return [lessons.length ? html`<h3>${t('mattered')}</h3>` : null, lessonList(view, lessons)];
  }
  return appraisals
    .filter(({ count }) => count)
    .map(({ heading, count, best, lessons }) => [
      html`<h3>${heading}</h3><p>${unbroken(t('bestChoices', { count, best }))}</p>`,
      lessonList(view, lessons),
    ]);
}

/** As the player would tell it to someone else. Nobody wins a game for one. */
export function whoWon<T extends GameTypes>({ t }: View<T>, standings: Standing[]): string {
  if (standings.length < 2) return '';
  const highest = Math.max(...standings.map(({ total }) => total));
  const winners = standings.filter(({ total }) => total === highest);
  return winners.length > 1 ? t('wasTied') : t('wasWon', { name: winners[0].name, you: winners[0].you });
}

function resultLine<T extends GameTypes>(
  view: View<T>,
  game: string,
  standings: Standing[],
  appraisals: Appraisal[],
): string {
  const { t } = view;
  const seatLine = ({ name, you, level, total }: Standing, seat: number): string => {
    if (level) return t('totalAtLevel', { name, level, count: total });
    const { count = 0, best = 0 } = appraisals.find((appraisal) => appraisal.seat === seat) ?? {};
    return sentences(
      t('total', { name: you ? t('me') : name, count: total }),
      count > 0 && t('bestChoices', { count, best }),
    );
  };
  return sentences(
    `${t('title')} (${t(view.summary.coached ? 'withCoach' : 'withoutCoach', { game })}).`,
    whoWon(view, standings),
    ...standings.map(seatLine),
  );
}

/** One line about a finished game, and a button that copies it. `game` is its goal or its rules. */
export function shareResult<T extends GameTypes>(
  view: View<T>,
  game: string,
  standings: Standing[],
  appraisals: Appraisal[],
): Content {
  const { t, panels } = view;
  const line = resultLine(view, game, standings, appraisals);
  const usual = html`
    <div class="share">
      <p class="result">${unbroken(line)}</p>
      <button type="button" class="button" part="button copy" @click=${() => panels.copy(line)}>${t('copyResult')}</button>
      <p class="note" aria-live="polite">${panels.copying && t(panels.copying)}</p>
    </div>
  `;
  return view.extend('shareResult', usual);
}
