import { attributeOf } from '../../src/core/options.js';
import { onlineRegistry } from '../../src/features/online/registry.js';
import { trainerRegistry } from '../../src/features/trainer/registry.js';
import { registry } from '../../src/i18n/registry.js';
import { createElement } from '../element.js';
import { attributesOf, scriptsOf, type Design } from '../snippet.js';
import { PARTY } from './choices.js';

const LAB_CHOICES = ['rules', 'goal', 'strategyOne', 'strategyTwo'];

const box = document.querySelector('#preview')!;
let shown = '';

// A try at the preview is not one of this visitor's games on this site.
trainerRegistry().database = 'sixes-sevens.preview.trainer';

/** A script is judged by what it has brought, since a server's error page may load just as well. */
function hasRun(src: string): boolean {
  const name = /([^/]+)\.js$/.exec(src)![1];
  if (name === 'online') return !!onlineRegistry().start;
  if (name === 'trainer') return !!trainerRegistry().start;
  return registry.locales.has(name) || !!customElements.get(name);
}

const loading = new Map<string, Promise<unknown>>();
const asked = new Set<string>();

/** A script that failed is asked for again the next time. */
async function load(src: string): Promise<void> {
  if (hasRun(src)) return;
  asked.add(src);
  const add = (done: unknown): void =>
    document.head.append(
      Object.assign(document.createElement('script'), { src: `dist/${src}`, onload: done, onerror: done }),
    );
  if (!loading.has(src)) loading.set(src, new Promise(add));
  await loading.get(src);
  loading.delete(src);
}

/** The first of the scripts of `design` that was asked for, has not run, and is not on its way. */
export const missingScript = (design: Design): string | undefined =>
  scriptsOf(design).find((src) => asked.has(src) && !hasRun(src) && !loading.has(src));

/** The lesson is a whole page, too large to show here. */
function lessonLink(rules = 'sixes-sevens'): HTMLElement {
  const href = `lesson.html?rules=${rules}`;
  return Object.assign(createElement('a', { href, class: 'button quiet' }), { textContent: 'Look at the lesson' });
}

function dress(game: Element, attributes: Record<string, string>): void {
  for (const name of game.getAttributeNames()) if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
}

/**
 * Shows `design` as a first visitor would find it. A change in the game's own settings goes to `onSetting`, so that
 * the snippet follows it; the design that comes of that is `fromPreview`, and leaves the game and its panel in place.
 * Resolves with whether anything changed.
 */
export async function showPreview(
  product: string,
  design: Design,
  fromPreview: boolean,
  onSetting: (name: string, text: string) => void,
): Promise<boolean> {
  // A key would bring back a game of an earlier design, and write to this site's storage. A room would take a seat.
  const attributes = Object.fromEntries(
    Object.entries(attributesOf(design)).filter(([name]) => !['storage-key', 'room'].includes(name)),
  );
  const wanted = JSON.stringify([product, attributes]);
  if (wanted === shown) return false;
  shown = wanted;
  if (product === 'lesson') {
    box.replaceChildren(lessonLink(attributes.rules));
    return false;
  }
  await Promise.all(scriptsOf(design).map(load));
  if (wanted !== shown) return false;
  const game = fromPreview ? box.firstElementChild! : document.createElement(design.tag);
  dress(game, attributes);
  if (!fromPreview) {
    box.replaceChildren(game);
    followSettings(game, onSetting);
  }
  return true;
}

/** A game keeps a player's choices apart from its properties, in fields named after the options. */
function followSettings(game: Element, onSetting: (name: string, text: string) => void): void {
  if (game.localName === 'sixes-sevens-lab') return followLab(game, onSetting);
  game.shadowRoot?.addEventListener('change', ({ target }) => {
    if (!(target as Element).closest('.field')) return;
    const { id, type, checked, value } = target as HTMLInputElement;
    // A class that is only tried out here must not end up in the page's address, or in the code.
    if (game.localName === PARTY && id === 'players') return;
    onSetting(attributeOf(id), type === 'checkbox' ? String(checked) : value);
  });
}

/** The lab keeps them in its properties, and its buttons change them too. */
function followLab(lab: Element, onSetting: (name: string, text: string) => void): void {
  const choices = (): string[] => LAB_CHOICES.map((key) => String(Reflect.get(lab, key) ?? ''));
  let known = choices();
  function follow(): void {
    const before = known;
    known = choices();
    known.forEach((text, at) => text !== before[at] && onSetting(attributeOf(LAB_CHOICES[at]), text));
  }
  for (const type of ['change', 'click', 'keyup']) lab.shadowRoot?.addEventListener(type, follow);
}
