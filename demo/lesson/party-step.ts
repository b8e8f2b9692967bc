// The lesson's opening: the whole class on one roll of the dice.
import { html, type TemplateResult } from 'lit';
import { createElement } from '../element.js';
import type { Lesson } from './lessons.js';

export const PARTY_ROUNDS = 5;

export class PartyStep {
  readonly #lesson: Lesson;
  readonly #isAlone: boolean;
  readonly #party: HTMLElement;

  /** In a school's platform a pupil `isAlone`, with the best play for a rival. */
  constructor(lesson: Lesson, isAlone: boolean) {
    [this.#lesson, this.#isAlone] = [lesson, isAlone];
    const { rules } = lesson;
    this.#party = createElement('sixes-sevens-party', {
      id: 'party',
      rules,
      rounds: String(PARTY_ROUNDS),
      // Under one key, a game that was left unfinished would come back in a lesson with other rules.
      ...(isAlone ? { players: 'Player 1', locked: '' } : { 'storage-key': `demo-lesson-party-${rules}` }),
    });
  }

  render(): TemplateResult {
    const { partyLoss } = this.#lesson;
    const words = this.#isAlone
      ? html`
          <h2 tabindex="-1">Warm up</h2>
          <p>Each roll adds to the points at risk. Press <b>Player 1</b> to sit down and bank them. ${partyLoss}</p>
          <p>After ${PARTY_ROUNDS} rounds, see whether you beat the best play with the same dice. This earns no marks, and is not saved.</p>
        `
      : html`
          <h2 tabindex="-1">Play as a class</h2>
          <p>Everyone stands, and each roll counts for all. Sit down to bank the points at risk, and write them down. ${partyLoss}</p>
          <p>The highest total after the last round wins.</p>
        `;
    return html`<div class="party-step ${this.#isAlone ? 'alone' : ''}"><div>${words}</div>${this.#party}</div>`;
  }
}
