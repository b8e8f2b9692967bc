// Everything under tests/browser runs against the built drop-in files.
import '../../dist/sixes-sevens.js';
import '../../dist/yahtzee-game.js';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { util } from 'chai';
import sinon from 'sinon';
import { playScene, SIXES_SCENES, YAHTZEE_SCENES } from '../../stories/scenes.js';

export const GAMES = [
  {
    tag: 'sixes-sevens',
    scenes: SIXES_SCENES,
    solo: { opponent: 'human', starter: 'one' },
    dice: 2,
    setting: ['goal', 50, 75, 30],
  },
  {
    tag: 'yahtzee-game',
    scenes: YAHTZEE_SCENES,
    solo: {},
    dice: 5,
    setting: ['rules', 'official', 'house', 'triple'],
  },
];
const EVENTS = ['start', 'roll', 'bust', 'pass', 'score', 'won', 'change', 'error'].map((name) => `game-${name}`);

export const stage = document.body.appendChild(document.createElement('main'));
// Each browser's window has another height. tests/pages/screens.test.mjs is about low ones.
document.body.style.setProperty('--game-max-height', '999em');
export const warnings = [];
console.warn = (message) => warnings.push(message);

afterEach(() => {
  stage.replaceChildren();
  stage.removeAttribute('style');
  stage.removeAttribute('lang');
  localStorage.clear();
  warnings.length = 0;
  delete performance.now;
  sinon.restore();
});

// The runner clones a failure's values to report them. A node cannot be cloned, and the whole file then hangs.
afterEach(function () {
  const { err } = this.currentTest;
  for (const value of ['actual', 'expected'])
    if (typeof err?.[value] === 'object') err[value] = util.inspect(err[value]);
});

/**
 * Stops the page's time for the rest of the test, and returns the way to move it on. A driver can take seconds to
 * deliver a press, so a test that depends on the time between presses sets that time itself.
 */
export function holdTime() {
  let now = performance.now();
  performance.now = () => now;
  return (ms) => (now += ms);
}

/**
 * Holds the timers that the page sets from now on. The function that it returns lets `ms` pass for them at once, and
 * then gives the page its real timers back. So a test can show that nothing happens, and need not wait.
 */
export function holdTimers() {
  const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldClearNativeTimers: true });
  return async (ms = 60_000) => {
    await clock.tickAsync(ms);
    clock.restore();
  };
}

const { setTimeout: setRealTimeout } = window;

/** Lets the tasks that are already waiting run. */
export const sleep = () => new Promise((resolve) => setRealTimeout(resolve));

export async function until(holds) {
  for (const end = Date.now() + 60_000; !holds(); await sleep()) {
    if (Date.now() > end) throw new Error(`Never held: ${holds}`);
  }
  await sleep();
}

/** Resolves once the game is in one of `phases`, and has been drawn so. */
export const phaseOf = (element, ...phases) =>
  until(() => phases.includes(element.game.phase) && !element.isUpdatePending);

/** An element that is not yet in the page, with the events that it sends in `heard`. */
export function create(tag, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.heard = [];
  for (const type of EVENTS)
    element.addEventListener(type, ({ detail }) => element.heard.push({ type, ...detail }));
  return element;
}

export async function mount(tag, attributes = {}, parent = stage) {
  const element = parent.appendChild(create(tag, { pace: 'instant', ...attributes }));
  await sleep();
  return element;
}

export async function mountScene(tag, scene, attributes = {}, parent = stage) {
  const element = await mount(tag, { ...scene.attributes, ...attributes }, parent);
  await playScene(element, scene);
  await sleep();
  return element;
}

export const heard = (element, type) => element.heard.filter((event) => event.type === `game-${type}`);
export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const part = (element, name) => find(element, `[part~="${name}"]`);
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const buttonNamed = (element, text) =>
  findAll(element, '.panel button').find((button) => textOf(button) === text);
export const speech = (element) => findAll(element, '[role=log] p').map(textOf);
export const solved = (element) => until(() => !part(element, 'progress'));
export const supply = (element, ...faces) => (element.rollDie = () => faces.shift());

export async function rollAndWait(element) {
  const taken = element.roll();
  await phaseOf(element, 'choosing', 'won');
  return taken;
}

/** A click by script, for when the test is not about the pointer. */
export async function activate(node) {
  node.click();
  await sleep();
}

export async function openPanel(element, name) {
  await activate(part(element, name));
  return part(element, 'panel');
}

export async function changeSetting(element, name, value) {
  if (!find(element, `#${name}`)) await openPanel(element, 'settings');
  const field = find(element, `#${name}`);
  field.value = value;
  field.dispatchEvent(new Event('change'));
  await sleep();
}

let clicks = 0;

/** A real click. Each lands a little apart from the last, so that the browser does not take two for a double click. */
export async function click(node) {
  node.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = node.getBoundingClientRect();
  const position = [x + width / 2 + (clicks++ % 2 ? 9 : -9), y + height / 2].map(Math.round);
  const { host } = node.getRootNode();
  await sendMouse({ type: 'click', position });
  await sleep();
  // After a tap, a game draws in the next frame.
  await host?.updateComplete;
}

export async function press(key) {
  await sendKeys({ press: key });
  await sleep();
}
