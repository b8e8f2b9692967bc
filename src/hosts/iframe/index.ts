// The script of embed.html: it makes the tag that the address asks for, and tells the page round the frame of it.
import { ignoredMessage } from '../../core/options.js';
import { SafeStorage } from '../../features/storage/safe-storage.js';
import { trainerRegistry } from '../../features/trainer/registry.js';
import { registry } from '../../i18n/registry.js';
import { findLanguage } from '../../i18n/translator.js';
import { bare, readQuery, readStyle } from './address.js';
import { labelOn } from './colour.js';
import { isNearby, ownAddress } from './links.js';
import { titleOf } from './titles.js';

interface Embedded extends HTMLElement {
  fit: string;
  rules: string | null;
  storageKey?: string | null;
  shareUrl?: string | null;
  daily?: boolean;
  updateComplete: Promise<unknown>;
}

const PAGES = [
  { named: /lab$/, tag: 'sixes-sevens-lab' },
  { named: /party$/, tag: 'sixes-sevens-party' },
  { named: /yahtzee/, tag: 'yahtzee-game' },
  { named: /^(six.*)?$|pig$/, tag: 'sixes-sevens' },
];
const EVENTS = ['start', 'roll', 'bust', 'pass', 'score', 'won', 'change', 'error', 'online-error'].map(
  (name) => `game-${name}`,
);

const warn = (message: string): void => console.warn(`embed.html: ${message}`);
const post = (type: string, detail: unknown): void =>
  parent.postMessage({ source: 'sixes-sevens', type, detail }, '*');

function create(query: [string, string][]): Embedded {
  const wanted = query.findLast(([name]) => bare(name) === 'game')?.[1] ?? '';
  const page = PAGES.find(({ named }) => named.test(bare(wanted)));
  if (!page) warn(ignoredMessage('game', wanted, 'sixes-sevens, pig, two-dice-pig, yahtzee, party, lab'));
  const element = document.createElement((page ?? PAGES.at(-1)!).tag) as Embedded;
  const rules = wanted.replace(/[\W_]*party$/i, '');
  if (bare(rules).endsWith('pig')) element.rules = rules;
  element.fit = 'fill';
  return element;
}

/** Every language that the page will ever have is in it already. */
function setLanguage(text: string): void {
  const [tag] = findLanguage(text) ?? [];
  if (tag) document.documentElement.lang = tag;
  else warn(ignoredMessage('lang', text, ['en', ...registry.locales.keys()].join(', ')));
}

function apply(element: Embedded, name: string, text: string): void {
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  const attribute = observedAttributes.find((candidate) => bare(candidate) === bare(name));
  const style = readStyle(name, text);
  // A link could otherwise make this site's page talk to a stranger's server.
  if (attribute === 'server') warn('"server" is ignored. To play online, open the game server\'s own address.');
  else if (attribute) element.setAttribute(attribute, text);
  else if (style?.value) element.style.setProperty(style.property, style.value);
  else if (style) warn(ignoredMessage(style.property, text, style.accepts));
  else if (bare(name) === 'lang') setLanguage(text);
  else if (!['game', 'gameroom'].includes(bare(name)))
    warn(`"${name.slice(0, 60)}" is ignored. <${element.localName}> has no such attribute or CSS property.`);
}

/** The address must not reach the site's own entries. A record of format version 1 is under the bare key. */
function keepInNamespace(element: Embedded, name: string): void {
  const key = `sixes-sevens.embed.${name}`;
  element.setAttribute('storage-key', key);
  const storage = new SafeStorage();
  const earlier = storage.get(name);
  const isOurs = earlier?.startsWith(`{"version":1,"tag":"${element.localName}"`);
  if (isOurs && storage.get(key) === null) storage.set(key, earlier);
}

/** Only a game server names itself, as it serves this page. */
function offerOnline(element: Embedded, server: string): void {
  // A proxy may serve this page at /play, with no slash to make that a folder.
  const folder = new URL(server, location.origin + location.pathname.replace(/\/?$/, '/'));
  element.setAttribute('server', folder.href);
  document.head.append(Object.assign(document.createElement('script'), { src: `${folder}online.js` }));
}

/** A `share-url` is only for a daily game's result, since the page that it names cannot pass a room on to this frame. */
function chooseLink(element: Embedded, query: [string, string][]): void {
  const { shareUrl, daily } = element;
  const isTaken = !!shareUrl && isNearby(shareUrl);
  if (shareUrl && !isTaken) warn('"share-url" is ignored. It must be on this site, or on the one round the frame.');
  if (isTaken && daily) return;
  const address = ownAddress(query.filter(([name]) => isTaken || bare(name) !== 'shareurl'));
  element.shareUrl = address.startsWith('http') ? address : null;
}

/** Posts the height that suits the frame's width, whenever the width or the rules make it another. */
function reportHeight(element: Embedded): void {
  const { fit } = element;
  let [cause, height, rules] = ['', 0, ''];
  async function measure(): Promise<void> {
    if (cause === (cause = `${innerWidth} ${rules}`)) return;
    // Both updates are microtasks, so the game is never painted at this size.
    element.fit = 'auto';
    await element.updateComplete;
    const measured = Math.ceil(element.getBoundingClientRect().height);
    element.fit = fit;
    if (!measured) measureWhenShown();
    else if (measured !== height) post('game-resize', { height: (height = measured) });
  }
  // A hidden frame has no height, and may come back at its old size. An observer always reports the first that it sees.
  function measureWhenShown(): void {
    cause = '';
    resizes.disconnect();
    resizes.observe(document.documentElement);
  }
  const resizes = new ResizeObserver(([{ contentRect }]) => contentRect.width && requestAnimationFrame(measure));
  element.addEventListener('game-change', (event) => {
    rules = (event as CustomEvent).detail.game.rules ?? '';
    void measure();
  });
  measureWhenShown();
}

// Anyone can write this page's address, so its games are not kept among the site's own.
trainerRegistry().database = 'sixes-sevens.embed.trainer';

const query = readQuery(location, warn);
const element = create(query);
for (const [name, text] of query) apply(element, name, text);
document.title = titleOf(element.localName, element.rules);

const accent = element.style.getPropertyValue('--game-accent');
if (accent && !element.style.getPropertyValue('--game-on-accent'))
  element.style.setProperty('--game-on-accent', labelOn(accent));
if ('shareUrl' in element) chooseLink(element, query);
if (element.storageKey) keepInNamespace(element, element.storageKey);
// The frame cannot know its page's colours, so it follows the visitor's only when asked to.
if (element.hasAttribute('theme')) element.style.colorScheme = 'light dark';

for (const type of EVENTS) element.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
const main = document.querySelector('main')!;
if (main.dataset.server && 'server' in element) offerOnline(element, main.dataset.server);
main.append(element);
reportHeight(element);
// As the whole page it takes the keys at once. In a frame, that would take them from the page round it.
if (parent === window)
  void element.updateComplete.then(() => element.shadowRoot!.querySelector<HTMLElement>('[part~=frame]')!.focus());
