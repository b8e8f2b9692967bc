// A puzzle that a teacher has made, as a page with nothing else on it.
import { html, type TemplateResult } from 'lit';
import type { Position } from '../../src/games/sixes/rules.js';
import { createElement } from '../element.js';
import { puzzleAttributes, readPosition, SCORE_NAMES } from '../puzzles.js';
import { termsOf, type Lesson } from './lessons.js';

export const puzzleGame = (lesson: Lesson, position: Position): HTMLElement =>
  createElement('sixes-sevens', { ...termsOf(lesson), ...puzzleAttributes(position) });

export const question = ({ goal, pass }: Lesson, { own, opponent, running }: Position): TemplateResult =>
  html`You have ${own} banked and ${running} at risk. The computer has ${opponent}, and the goal is ${goal}. <b>Do you roll or ${pass}?</b>`;

export function puzzleLink({ rules }: Lesson, position: Position): string {
  const url = new URL(location.href);
  url.hash = url.username = url.password = '';
  url.search = `rules=${rules}&puzzle=${SCORE_NAMES.map((name) => position[name]).join('-')}`;
  return url.href;
}

export function linkedPuzzle(lesson: Lesson, text: string): TemplateResult {
  // A sentence's full stop or bracket often comes along with a link.
  const scores = text.replace(/[.,;:!)\]>]+$/, '').split(/[-,\s]+/);
  const position = readPosition((name) => scores[SCORE_NAMES.indexOf(name)] ?? '', lesson);
  document.title = `A puzzle: roll or ${lesson.pass}?`;
  return html`
    <h1>${document.title}</h1>
    ${
      'message' in position
        ? html`<p class="warning">This link is damaged, so ask for it again. ${position.message}</p>`
        : html`<div class="columns step"><div><p>${question(lesson, position)}</p><p class="note">${lesson.howToPlay}</p></div>${puzzleGame(lesson, position)}</div>`
    }
  `;
}
