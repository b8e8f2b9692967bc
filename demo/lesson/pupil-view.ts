// The pupils' steps, shown one at a time. No answer is in them.
import { html, nothing, type TemplateResult } from 'lit';
import { nextTask } from '../../src/core/slices.js';
import type { SixesSevensLab } from '../../src/lab/index.js';
import { createElement } from '../element.js';
import { gatherClassLists, LEAGUE_KEY } from './class-list.js';
import { termsOf, type Lesson } from './lessons.js';
import { puzzleGame, question } from './linked-puzzle.js';
import { PartyStep } from './party-step.js';

/** By number. The party is step 0, since links, printed worksheets and SCORM progress hold the others' numbers. */
export const STEP_NAMES = ['Party', 'Play', 'Guess', 'Test', 'Puzzle', 'League'];

/** The steps that have the lab, and the tab at which each opens it. */
const LAB_TABS: Record<string, string> = { Test: 'games', League: 'league' };

const RIVALS = { computer: 'The computer', human: 'A partner' };

const LEAGUE_OPENERS = [
  { name: 'Easy computer', strategy: 'easy' },
  { name: 'Medium computer', strategy: 'medium' },
];

export const guesses = ({ pass }: Lesson): string[] => [
  'Out of 100 games, how many will A win?',
  'How many games would you need to watch, to be fairly sure who is better?',
  `Which number would you ${pass} at, to beat B most often?`,
];

export const twoPlayers = ({ passes, limits: [a, b] }: Lesson): string =>
  `Player A ${passes} as soon as a turn is worth ${a}. Player B ${passes} at ${b}.`;

export class PupilView {
  readonly #lesson: Lesson;
  readonly #onChange: () => void;
  readonly #party: PartyStep;
  readonly #games: Record<string, HTMLElement>;
  readonly #puzzle: HTMLElement;
  readonly #lab: SixesSevensLab;
  /** The lab as step 3 needs it. */
  readonly #experiment: Partial<SixesSevensLab>;
  #step = 0;
  #rival = 'computer';

  constructor(lesson: Lesson, { isPackaged, onChange }: { isPackaged: boolean; onChange(): void }) {
    [this.#lesson, this.#onChange] = [lesson, onChange];
    this.#party = new PartyStep(lesson, isPackaged);
    // These have no key: the next pair at this computer must start afresh, with the class's dice.
    const game = { ...termsOf(lesson), starter: 'one', seed: 'lesson', deal: 'by-turn', locked: '' };
    this.#games = {
      computer: createElement('sixes-sevens', { ...game, id: 'against-computer', difficulty: 'medium' }),
      human: createElement('sixes-sevens', {
        ...game,
        id: 'against-partner',
        opponent: 'human',
        starter: 'random',
      }),
    };
    this.#puzzle = Object.assign(puzzleGame(lesson, lesson.puzzle), { id: 'puzzle' });

    if (!isPackaged) gatherClassLists();
    const [one, two] = lesson.limits.map(String);
    this.#lab = createElement('sixes-sevens-lab', {
      ...termsOf(lesson),
      id: 'lab',
      'strategy-one': one,
      'strategy-two': two,
      ...(!isPackaged && { 'storage-key': LEAGUE_KEY }),
    });
    const { rules, goal, strategyOne, strategyTwo } = this.#lab;
    this.#experiment = { rules, goal, strategyOne, strategyTwo };
    this.#lab.entrants = LEAGUE_OPENERS;
    this.#lab.addController({ hostUpdated: onChange });
  }

  /** The step is on show at the next drawing. This resolves once the lab is at that step's tab. */
  async open(step: number): Promise<void> {
    this.#step = step;
    const tab = LAB_TABS[STEP_NAMES[step]];
    if (!tab) return;
    await this.#lab.updateComplete;
    this.#lab.shadowRoot!.getElementById(tab)?.click();
    // The press takes the focus, once the lab has drawn it.
    await nextTask();
  }

  render(): TemplateResult {
    const now = this.#step;
    const link = (name: string, at: number): TemplateResult =>
      html`<a href="#step-${at}" aria-current=${at === now ? 'step' : nothing}><span class="number">${at}</span> ${name}</a>`;
    const steps = [this.#party.render(), this.#play(), this.#guess(), this.#test(), this.#solve(), this.#league()];
    return html`
      <nav class="steps" aria-label="Steps">${STEP_NAMES.map(link)}</nav>
      ${steps.map((step, at) => html`<section class="step" data-step=${at} ?hidden=${at !== now}>${step}</section>`)}
      <div ?hidden=${!LAB_TABS[STEP_NAMES[now]]}>${this.#lab}</div>
      <p class="row onward">
        ${now > 0 ? html`<a class="button quiet" href="#step-${now - 1}">Back</a>` : nothing}
        ${STEP_NAMES[now + 1] ? html`<a class="button" href="#step-${now + 1}">Next: ${STEP_NAMES[now + 1]}</a>` : nothing}
      </p>
    `;
  }

  #play(): TemplateResult {
    const { howToPlay, goal, pass } = this.#lesson;
    const choose = (rival: string): void => {
      this.#rival = rival;
      this.#onChange();
    };
    const choice = ([rival, label]: [string, string]): TemplateResult =>
      html`<label><input type="radio" name="rival" .checked=${rival === this.#rival} @change=${() => choose(rival)} /> ${label}</label>`;
    return html`
      <div class="columns">
        <div>
          <h2 tabindex="-1">Play two games</h2>
          <p>${howToPlay} The first to ${goal} wins.</p>
          <p>The whole class gets the same dice, turn by turn, so only your choices differ.</p>
          <p>Then finish this sentence: <b>“I&nbsp;${pass}&nbsp;when…”</b></p>
          <fieldset><legend>Play against</legend>${Object.entries(RIVALS).map(choice)}</fieldset>
        </div>
        ${Object.entries(this.#games).map(([rival, game]) => html`<div ?hidden=${rival !== this.#rival}>${game}</div>`)}
      </div>
    `;
  }

  #guess(): TemplateResult {
    return html`
      <h2 tabindex="-1">Guess who is better</h2>
      <p>${twoPlayers(this.#lesson)} Write down your guesses.</p>
      <ol>${guesses(this.#lesson).map((guess) => html`<li>${guess}</li>`)}</ol>
    `;
  }

  #test(): TemplateResult {
    const isChanged = Object.entries(this.#experiment).some(
      ([name, value]) => Reflect.get(this.#lab, name) !== value,
    );
    const putBack = (): unknown => Object.assign(this.#lab, this.#experiment);
    return html`
      <h2 tabindex="-1">Test your guesses</h2>
      <ol>
        <li>Run 10 games. Who leads? Do the pupils next to you have the same leader?</li>
        <li>Run 100 more, then 10,000. What happens to the line?</li>
        <li>Show the exact chance, and open Best N. How close were your guesses?</li>
      </ol>
      <p class="row" ?hidden=${!isChanged}>
        The lab is not set to the A and B that you guessed about.
        <button type="button" class="quiet" @click=${putBack}>Put them back</button>
      </p>
    `;
  }

  #solve(): TemplateResult {
    return html`
      <div class="columns">
        <div>
          <h2 tabindex="-1">Solve a puzzle</h2>
          <p>${question(this.#lesson, this.#lesson.puzzle)}</p>
          <p>Decide, press your answer, and read what the coach says. Try again sets the puzzle up once more.</p>
        </div>
        ${this.#puzzle}
      </div>
    `;
  }

  #league(): TemplateResult {
    return html`
      <h2 tabindex="-1">Enter the league</h2>
      <p>The puzzle shows that the best move depends on the scores. So whose strategy is best?</p>
      <ol>
        <li>Open <b>Compare</b>, and set strategy A to <b>Custom (it depends)</b>. Build your own, and test it against B.</li>
        <li>Press <b>Copy or paste</b>, and hand in your strategy’s text with your name.</li>
        <li>In the class’s league, who finishes above the Medium computer? Can anyone win more than 50% against perfect play?</li>
      </ol>
    `;
  }
}
