// A teacher's own puzzle, as a link and as code.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Position } from '../../src/games/sixes/rules.js';
import type { Strategy } from '../../src/games/sixes/engine.js';
import { betterChoice } from '../../src/games/sixes/strategies.js';
import { reachOf, SITE_FILES } from '../addresses.js';
import { copyField } from '../copy.js';
import { puzzleAttributes, readPosition, SCORE_LABELS, SCORE_NAMES } from '../puzzles.js';
import { tagSnippet } from '../snippet.js';
import { capitalized, percent, termsOf, type Lesson } from './lessons.js';
import { puzzleGame, puzzleLink } from './linked-puzzle.js';

/** The most by which the two moves' chances differ in a close call. */
const CLOSE_CALL = 0.02;

export class PuzzleMaker {
  readonly #lesson: Lesson;
  readonly #isOnSite: boolean;
  readonly #onChange: () => void;
  readonly #typed: Record<keyof Position, string | number>;
  /** What came of the last press of Copy, by the field that it was for. */
  #copied: Record<string, string> = {};

  constructor(lesson: Lesson, { isOnSite, onChange }: { isOnSite: boolean; onChange(): void }) {
    [this.#lesson, this.#isOnSite, this.#onChange] = [lesson, isOnSite, onChange];
    this.#typed = { ...lesson.closeCall };
  }

  render(solution?: Strategy): TemplateResult {
    const lesson = this.#lesson;
    const read = readPosition((name) => String(this.#typed[name]), lesson);
    const [position, fault] = 'message' in read ? [null, read] : [read, null];
    const link = position ? puzzleLink(lesson, position) : '';
    const score = (name: keyof Position): TemplateResult => {
      const onInput = ({ target }: Event): void => {
        this.#typed[name] = (target as HTMLInputElement).value;
        this.#copied = {};
        this.#onChange();
      };
      return html`<label>${SCORE_LABELS[name]} <input .value=${String(this.#typed[name])} inputmode="numeric" autocomplete="off" aria-describedby="warning" aria-invalid=${fault?.name === name} @input=${onInput} /></label>`;
    };
    return html`
      <section class="columns notes" id="make">
        <div>
          <h2>Make a puzzle</h2>
          <p>Choose a position, and give pupils its link. The lab’s Map shows where to find close calls.</p>
          <div class="scores">${SCORE_NAMES.map(score)}</div>
          <p id="warning" class="warning" role="status">${fault?.message}</p>
          <p id="answer">${position && solution ? this.#answer(position, solution) : nothing}</p>
          ${this.#copyable('link', 'The link', link)}
          <p class="note">${reachOf(location.href)}</p>
          ${this.#copyable('snippet', 'The code, for a page of your own', position ? this.#code(position) : '')}
          ${this.#isOnSite ? nothing : html`<p class="note">The code needs the files of sixes-sevens.zip, in the same folder as your page.</p>`}
        </div>
        <div id="preview">${guard([link], () => position && puzzleGame(lesson, position))}</div>
      </section>
    `;
  }

  #code(position: Position): string {
    const attributes = { ...termsOf(this.#lesson), ...puzzleAttributes(position) };
    return tagSnippet({ tag: 'sixes-sevens', attributes, colours: {} }, this.#isOnSite ? SITE_FILES : '');
  }

  #answer(position: Position, solution: Strategy): string {
    const { pass } = this.#lesson;
    const chances = solution.evaluate(position);
    const better = betterChoice(chances) === 'roll' ? 'roll' : pass;
    const closeCall = Math.abs(chances.roll - chances.pass!) < CLOSE_CALL ? ' This is a close call.' : '';
    return `It is better to ${better}. The chance to win is ${percent(chances.roll)} after Roll, and ${percent(chances.pass!)} after ${capitalized(pass)}.${closeCall}`;
  }

  #copyable(id: 'link' | 'snippet', label: string, text: string): TemplateResult {
    const copy = (): void => {
      const field = document.getElementById(id) as HTMLTextAreaElement;
      this.#copied = { [id]: text ? copyField(field) : 'Nothing was copied. Mend the scores first.' };
      this.#onChange();
    };
    return html`
      <label>${label} <textarea id=${id} rows=${id === 'link' ? 2 : 6} readonly .value=${text}></textarea></label>
      <p class="row">
        <button type="button" @click=${copy}>Copy the ${id === 'link' ? 'link' : 'code'}</button>
        <span role="status">${this.#copied[id]}</span>
      </p>
    `;
  }
}
