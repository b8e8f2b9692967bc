import { parseWhole } from '../src/core/options.js';
import { solve } from '../src/games/sixes/engine.js';
import { DEFAULT_RULES, oddsOf, RULES_OPTION } from '../src/games/sixes/rule-sets.js';
import { isInPlay, type Position } from '../src/games/sixes/rules.js';
import { betterChoice } from '../src/games/sixes/strategies.js';
import { capitalized, LESSONS, percent, wordsOf } from './lessons.js';
import { tagSnippet } from './snippet.js';

const asked = RULES_OPTION.parse(new URLSearchParams(location.search).get('rules') ?? '');
const lesson = LESSONS.find(({ rules }) => rules === asked) ?? LESSONS[0];
const { rules, goal } = lesson;
/** The attributes that every game and the lab need for this lesson. */
const terms: Record<string, string> = rules === DEFAULT_RULES ? {} : { rules, goal: String(goal) };
/** The least that each field takes. With less than one roll's worth at risk, there would be nothing to decide. */
const LEAST = { own: 0, opponent: 0, running: oddsOf(rules).leastGain };
/** The most by which the two moves' chances differ in a close call. */
const CLOSE_CALL = 0.02;

const form = document.querySelector('form')!;
const snippet = form.querySelector('textarea')!;
const preview = document.getElementById('preview')!;
const solution = solve(goal, { rules });

const startAt = ({ own, opponent, running }: Position): string => `${own} ${opponent} ${running}`;

function setAttributes(element: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

function fillGaps(words: Record<string, string | number>): void {
  for (const [name, text] of Object.entries(words)) {
    for (const gap of document.querySelectorAll(`[data-say="${name}"]`)) gap.textContent = String(text);
  }
}

async function setUpLesson(): Promise<void> {
  document.title = document.querySelector('h1')!.textContent = `A lesson: roll or ${lesson.pass}?`;
  document.querySelector(`#rules [href$="=${rules}"]`)!.ariaCurrent = 'true';
  fillGaps(wordsOf(lesson));
  for (const element of document.querySelectorAll('sixes-sevens, sixes-sevens-lab')) setAttributes(element, terms);
  const [one, two] = lesson.limits.map(String);
  setAttributes(document.getElementById('lab')!, {
    'strategy-one': one,
    'strategy-two': two,
    'storage-key': `demo-lesson-${rules}`,
  });
  Object.assign(document.getElementById('league')!, {
    storageKey: 'demo-league',
    entrants: [
      { name: 'Easy computer', strategy: 'easy' },
      { name: 'Medium computer', strategy: 'medium' },
    ],
  });
  setAttributes(document.getElementById('puzzle')!, { 'start-at': startAt(lesson.puzzle) });
  for (const input of form.querySelectorAll('input'))
    input.defaultValue = String(lesson.closeCall[input.name as keyof Position]);

  const { roll, pass } = (await solution).evaluate(lesson.puzzle);
  fillGaps({ afterRoll: percent(roll, 0), afterPass: percent(pass!, 0) });
}

function say(id: string, text: string): void {
  document.getElementById(id)!.textContent = text;
}

/** The position in the three fields, or what is wrong with them. */
function readPosition(): Position | string {
  const position = { ...LEAST };
  let fault = '';
  for (const input of form.querySelectorAll('input')) {
    const name = input.name as keyof Position;
    const score = parseWhole(input.value, LEAST[name], goal - 1);
    input.ariaInvalid = String(score === undefined);
    if (score !== undefined) position[name] = score;
    else fault ||= `${input.labels![0].innerText.trim()}: enter a whole number from ${LEAST[name]} to ${goal - 1}.`;
  }
  if (fault || isInPlay(position, goal)) return fault || position;
  return `Your score and the points at risk must add up to a total below the goal of ${goal}, or you have already won.`;
}

async function update(): Promise<void> {
  const position = readPosition();
  say('copied', '');
  say('warning', typeof position === 'string' ? position : '');
  if (typeof position === 'string') {
    // What is on show was made from the digits typed before the last, which nobody asked for.
    snippet.value = '';
    preview.replaceChildren();
    return say('answer', 'Mend the scores first.');
  }

  const attributes = {
    ...terms,
    'start-at': startAt(position),
    coach: 'after',
    pace: 'step',
    locked: '',
    retry: '',
  };
  snippet.value = tagSnippet({ tag: 'sixes-sevens', attributes, colours: {} }).code;
  const game = document.createElement('sixes-sevens');
  setAttributes(game, attributes);
  preview.replaceChildren(game);

  const chances = (await solution).evaluate(position);
  if (!game.isConnected) return;
  const better = betterChoice(chances) === 'roll' ? 'roll' : lesson.pass;
  const [roll, pass] = [percent(chances.roll), percent(chances.pass!)];
  const closeCall = Math.abs(chances.roll - chances.pass!) < CLOSE_CALL ? ' This is a close call.' : '';
  say(
    'answer',
    `It is better to ${better}. The chance to win is ${roll} after Roll, and ${pass} after ${capitalized(lesson.pass)}.${closeCall}`,
  );
}

form.addEventListener('input', update);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (!snippet.value) return say('copied', 'Nothing was copied. Mend the scores first.');
  snippet.select();
  say('copied', document.execCommand('copy') ? 'Copied.' : 'Selected: copy it with your keyboard or menu.');
});
void setUpLesson();
void update();
