// A pupil's sheet, which prints on one page of A4 or Letter.
import { html, type TemplateResult } from 'lit';
import { titleOf } from '../../src/hosts/iframe/titles.js';
import type { Lesson } from './lessons.js';
import { question } from './linked-puzzle.js';
import { PARTY_ROUNDS } from './party-step.js';
import { guesses, twoPlayers } from './pupil-view.js';

const RUNS = ['10', '110', '10,110'];
const PARTY_COLUMNS = [...Array.from({ length: PARTY_ROUNDS }, (_, at) => at + 1), 'Total'];

const blank = html`<span class="blank"></span>`;
const line = (text: string): TemplateResult => html`<p class="line">${text} ${blank}</p>`;

export function worksheet(lesson: Lesson): TemplateResult {
  const { rules, goal, pass, howToPlay, puzzle } = lesson;
  return html`
    <p class="print"><button type="button" @click=${() => print()}>Print</button></p>
    <div class="worksheet">
      <h2 tabindex="-1">${titleOf('sixes-sevens', rules)}: roll or ${pass}?</h2>
      <p class="line">Name ${blank} Date ${blank}</p>

      <h3>0. Party</h3>
      <table class="rounds">
        <tr><th>Round</th>${PARTY_COLUMNS.map((column) => html`<th>${column}</th>`)}</tr>
        <tr><td>I banked</td>${PARTY_COLUMNS.map(() => html`<td></td>`)}</tr>
      </table>

      <h3>1. Play</h3>
      <p>${howToPlay} The first to ${goal} wins.</p>
      ${line(`I ${pass} when`)}

      <h3>2. Guess</h3>
      <p>${twoPlayers(lesson)}</p>
      <table>
        <tr><th>Question</th><th>My guess</th><th>What I found</th></tr>
        ${guesses(lesson).map((guess) => html`<tr><td>${guess}</td><td></td><td></td></tr>`)}
      </table>

      <h3>3. Test</h3>
      <table>
        <tr><th>Games so far</th><th>A’s wins</th><th>B’s wins</th><th>A’s share</th></tr>
        ${RUNS.map((games) => html`<tr><td>${games}</td><td></td><td></td><td></td></tr>`)}
      </table>
      ${line('As the games add up, the line')}

      <h3>4. Puzzle</h3>
      <p>${question(lesson, puzzle)}</p>
      <p class="line">I would ${blank} because ${blank}</p>

      <h3>5. League</h3>
      ${line('My strategy:')} ${line('What I would change:')}
    </div>
  `;
}
