import { createStore, clear } from 'idb-keyval';
import '../../dist/trainer.js';
import { collecting, passingAt, playGames } from '../../stories/scenes.js';
import { activate, buttonNamed, find, mount, part, stage, until } from './page.js';

/** The trainer's own object store. */
export const games = createStore('sixes-sevens.trainer', 'games');

/** As on another device. */
export async function wipe() {
  for (const element of stage.querySelectorAll('[trainer]')) await element.progress();
  stage.replaceChildren();
  localStorage.clear();
  await clear(games);
}

beforeEach(wipe);

/** Plays whole games badly, and gives what the trainer has kept. */
export async function play(element, count = 1) {
  // Laying out and painting each move would take most of the time.
  stage.hidden = true;
  await playGames(element, count, element.pass ? passingAt(5) : collecting);
  stage.hidden = false;
  return (await element.progress()).games;
}

export async function mountTrained(tag, count, attributes = {}) {
  const element = await mount(tag, { trainer: '', seed: 'trained', ...attributes });
  await play(element, count);
  return element;
}

export async function shown(element, selector) {
  await until(() => find(element, selector));
  return find(element, selector);
}

export async function openTrainer(element, tab = 'Progress') {
  await activate(part(element, 'trainer'));
  await shown(element, '.tabs');
  await activate(buttonNamed(element, tab));
  return part(element, 'panel');
}
