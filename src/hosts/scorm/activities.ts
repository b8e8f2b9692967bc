// The three kinds of package.
import type { SixesSevensLab } from '../../lab/index.js';
import { countGames, standingOf, type GameElement } from './games.js';
import { firstChoice, isRightAnswer } from './marks.js';
import { say } from './messages.js';
import type { Pupil } from './pupil.js';

const find = <Found>(selector: string): Found => document.querySelector(selector) as Found;

function game(pupil: Pupil): void {
  const element = find<GameElement>('#game');
  function report(): void {
    const standing = standingOf(pupil.progress);
    const { names, coached } = element.game;
    const people = names.length - Number(element.opponent === 'computer');
    const sentences = coached ? [say('coached')] : [...standing.sentences, people > 1 && say('firstSeat')];
    pupil.report({ ...standing, sentences });
  }
  countGames(pupil, [element], report);
  report();
}

function puzzle(pupil: Pupil): void {
  const element = find<GameElement>('#game');
  const { progress } = pupil;
  async function report(): Promise<void> {
    const { answer } = progress;
    // The answer is sent before it is judged, so that leaving at once cannot take it back.
    pupil.report({ isComplete: !!answer, sentences: [say('firstAnswer')] });
    if (!answer) return;
    const score = (await isRightAnswer(element.save(), answer)) ? 100 : 0;
    pupil.report({ score, isComplete: true, sentences: [say('answered', { score })] });
  }
  element.addEventListener('game-change', () => {
    if (progress.answer) return;
    progress.answer = firstChoice(element.save());
    if (progress.answer) void report();
  });
  void report();
}

/** The lesson is in English alone. It is complete once steps 1 to 5 have been opened, and a game finished. */
function lesson(pupil: Pupil): void {
  const { progress } = pupil;
  const partnerGame = find<GameElement>('#against-partner');
  const stepCount = document.querySelectorAll('[data-step]:not([data-step="0"])').length;
  function report(): void {
    const { score, isComplete: hasPlayed, sentences } = standingOf(progress);
    const toDo = [
      !hasPlayed && 'finish a game in step 1',
      progress.steps.length < stepCount && 'open every step',
    ].filter(Boolean);
    const status = toDo.length
      ? `To complete the lesson, ${toDo.join(' and ')}.`
      : 'You have completed the lesson.';
    pupil.report({
      score,
      isComplete: !toDo.length,
      sentences: [status, ...sentences, partnerGame.checkVisibility() && 'Player 1’s choices count as yours.'],
    });
  }
  function noteStep(): void {
    const step = Number(find<HTMLElement>('[data-step]:not([hidden])').dataset.step);
    // Step 0, the party, is a warm-up. A pupil who completed the lesson without it stays complete.
    if (step) progress.steps = [...progress.steps.filter((other) => other !== step), step];
    report();
  }

  // The puzzle has a coach, and in the lab's game a pupil chooses the terms. Neither earns marks.
  countGames(pupil, [find('#against-computer'), partnerGame], report);
  const lab = find<SixesSevensLab>('#lab');
  if (progress.strategy) lab.strategyOne = progress.strategy;
  lab.addController({
    hostUpdated() {
      if (progress.strategy === lab.strategyOne) return;
      progress.strategy = String(lab.strategyOne);
      pupil.save();
    },
  });
  addEventListener('hashchange', noteStep);
  find<HTMLElement>('#lesson fieldset').addEventListener('change', report);
  const [lastStep] = progress.steps.slice(-1);
  if (lastStep && location.hash !== `#step-${lastStep}`) location.replace(`#step-${lastStep}`);
  else noteStep();
}

export const ACTIVITIES = { game, puzzle, lesson };
