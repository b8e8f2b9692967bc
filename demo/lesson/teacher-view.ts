// The teacher's notes, timings and answers.
import { html, nothing, type TemplateResult } from 'lit';
import { RULE_SETS } from '../../src/games/sixes/rule-sets.js';
import { solve, type Strategy } from '../../src/games/sixes/engine.js';
import { answersOf, capitalized, percent, type Lesson } from './lessons.js';
import { question } from './linked-puzzle.js';
import { STEP_NAMES, twoPlayers } from './pupil-view.js';
import { PuzzleMaker } from './puzzle-maker.js';

/** For each step. They are a suggestion, and have not been timed with a class. */
const MINUTES = [10, 10, 5, 12, 8, 15];

export class TeacherView {
  readonly #lesson: Lesson;
  readonly #isOnSite: boolean;
  readonly #maker: PuzzleMaker;
  #solution: Strategy | undefined;

  constructor(lesson: Lesson, options: { isOnSite: boolean; onChange(): void }) {
    [this.#lesson, this.#isOnSite] = [lesson, options.isOnSite];
    this.#maker = new PuzzleMaker(lesson, options);
    void solve(lesson.goal, { rules: lesson.rules }).then((solution) => {
      this.#solution = solution;
      options.onChange();
    });
  }

  render(): TemplateResult {
    const notes = [this.#party(), this.#play(), this.#guess(), this.#test(), this.#solve(), this.#league()];
    const step = (note: TemplateResult, at: number): TemplateResult => html`
      <section class="notes">
        <h3><span class="number">${at}</span> <a href="#step-${at}">${STEP_NAMES[at]}</a> <small>${MINUTES[at]} minutes</small></h3>
        ${note}
      </section>
    `;
    const builder = `build.html?game=lesson&rules=${this.#lesson.rules}&kind=scorm`;
    return html`
      <h2 tabindex="-1">The teacher’s notes, with the answers</h2>
      <p>
        Pupils find that a few games say little about who is better, that many games say a lot, and that the best move
        depends on the scores. Allow about ${MINUTES.reduce((a, b) => a + b)} minutes. You need a screen for the class, one
        device for each pair if you have them, and a <a href="#worksheet">worksheet</a> each.
      </p>
      ${
        this.#isOnSite
          ? html`<p>With no network, use <a href="downloads/lesson.html" download>the lesson in one file</a>, from a memory stick or a shared drive. For Moodle, Canvas or Blackboard, <a href=${builder}>make a SCORM package</a>.</p>`
          : nothing
      }
      ${notes.map(step)} ${this.#maker.render(this.#solution)}
    `;
  }

  #party(): TemplateResult {
    return html`
      <p>Put <a href="#step-0">the party</a> on the class’s screen. It needs no set-up, and a reload loses nothing.</p>
      <ol>
        <li>Everyone stands. Press <b>Roll</b>: one roll counts for all.</li>
        <li>After each roll, give pupils time to sit down. Those who sit bank the points at risk, and write them on the worksheet. ${this.#lesson.partyLoss} ${RULE_SETS[this.#lesson.rules].wipeFace ? 'Those pupils cross out their earlier rounds.' : nothing}</li>
        <li>If nobody is left standing, press <b>Everyone has sat</b> (with names, <b>Everyone sits</b>). If you rolled too soon, press <b>Undo</b>.</li>
        <li>After the last round, type in everyone’s total. Or press <b>Add names</b> before you start, and tap each pupil who sits: the screen then keeps the scores.</li>
      </ol>
      <p>
        Discuss the dot plot. Everyone had the same dice, so why do the totals differ? Where is the median, and did anyone beat the best
        play? That play has the highest mean over many games, but not the best chance to come first. To come first in a class you need an
        unusually high total, so it pays to take risks that lower your mean.
      </p>
    `;
  }

  #play(): TemplateResult {
    return html`<p>
      Pairs play the computer, or each other. Every pair has the same dice, so ask why their games ended differently. Collect
      some sentences that begin “I ${this.#lesson.pass} when…”. A lucky gamble can still beat a good choice.
    </p>`;
  }

  #guess(): TemplateResult {
    return html`<p>${twoPlayers(this.#lesson)} Have everyone write down a guess before anyone opens the lab.</p>`;
  }

  #test(): TemplateResult {
    const { pass, answers } = this.#lesson;
    const { wins, luck, games } = answersOf(this.#lesson);
    return html`
      <p>After 10 games, ask for a show of hands: whose A leads? Ask again after 10,000. The answers to the three guesses:</p>
      <ol id="lab-answers">
        <li>A wins ${percent(answers.chance)} of games, so about ${wins} in 100.</li>
        <li>In 100 games, luck alone gives A anything from ${luck} wins. It takes about ${games} games to tell the two apart.</li>
        <li>The best is ${answers.bestLimit}: “${capitalized(pass)} at ${answers.bestLimit}” wins ${percent(answers.bestChance)} of its games against B. Perfect play also watches both scores, as the Map shows.</li>
      </ol>
    `;
  }

  #solve(): TemplateResult {
    const { goal, puzzle } = this.#lesson;
    const { gain, risk } = answersOf(this.#lesson);
    const pass = capitalized(this.#lesson.pass);
    const chances = this.#solution?.evaluate(puzzle);
    const exact =
      chances &&
      `The exact chances are ${percent(chances.roll, 0)} after Roll and ${percent(chances.pass!, 0)} after ${pass}.`;
    return html`
      <p>${question(this.#lesson, puzzle)} Take a vote first. A worked answer:</p>
      <ol>
        <li>${gain}</li>
        <li>${risk}</li>
        <li>Counting points, it is nearly even, and ${pass} is just ahead.</li>
        <li>But the aim is to win. ${pass} ends your turn when the computer needs only ${goal - puzzle.opponent}. So <b>roll</b>. ${exact}</li>
      </ol>
    `;
  }

  #league(): TemplateResult {
    return html`
      <p>
        Collect a name and a strategy from each pair, on paper or in a form. Open <a href="#step-5">step 5</a>, and first turn on
        <b>Hide names below the top three</b>, so that nobody is named as last, and <b>Reveal from the bottom up</b>, to show the table one
        place at a time.
      </p>
      <p>
        Then, with the projector off, press <b>Entrants</b>, and paste the whole class. This browser keeps the list, for all three games.
      </p>
      <p>Nobody can win more than 50% against perfect play, since perfect play wins just 50% against itself.</p>
    `;
  }
}
