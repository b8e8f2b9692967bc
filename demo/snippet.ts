import { htmlComment } from '../scripts/lib/html-comment.mjs';
import { inlineScript } from '../scripts/lib/inline-script.mjs';
import { titleOf } from '../src/hosts/iframe/titles.js';

export interface Design {
  tag: string;
  attributes: Record<string, string>;
  /** CSS properties. */
  colours: Record<string, string>;
}

/** For an iframe: its name in the address, and the height that suits it at the usual font size, wide and narrow. */
const FRAMES: Record<string, { game?: string; width: number; height: number; narrowHeight?: number }> = {
  'sixes-sevens': { width: 544, height: 544 },
  'yahtzee-game': { game: 'yahtzee', width: 864, height: 632 },
  'sixes-sevens-lab': { game: 'lab', width: 960, height: 830, narrowHeight: 1200 },
};

/** The width in pixels below which the lab stacks its columns. */
const NARROW_BELOW = 673;

/** Everything outside ASCII is escaped too, since the file that this is pasted into may declare no charset. */
const escapeHtml = (text: string): string =>
  text.replace(/[&"'<>]|[^ -~]/gu, (letter) => (letter === '&' ? '&amp;' : `&#${letter.codePointAt(0)};`));

const written = (attributes: Record<string, string>): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join('');

/** The scripts name this file, which holds the licence texts that must go wherever they go. */
const LICENCES = 'dist/LICENSES.txt';

const fileName = (path: string): string => path.split('/').at(-1)!;

/** Nearly all of the screen, so that a phone still has some page to scroll by. */
const FULL_HEIGHT = '90vh';

/** The tag's attributes, with its colours as a style. */
export function attributesOf({ attributes, colours }: Design): Record<string, string> {
  const height = attributes.fit === 'fill' ? { height: FULL_HEIGHT } : {};
  const style = Object.entries({ ...colours, ...height }).map(([name, value]) => `${name}: ${value}`);
  return { ...attributes, ...(style.length && { style: style.join('; ') }) };
}

export function scriptsOf({ tag, attributes: { lang, server } }: Design): string[] {
  return [`dist/${tag}.js`, ...(server ? ['dist/online.js'] : []), ...(lang ? [`dist/locales/${lang}.js`] : [])];
}

const markup = (design: Design): string => `<${design.tag}${written(attributesOf(design))}></${design.tag}>`;

/** Code to paste, and the files that must lie in the same folder as the page that it is pasted into. */
export interface Snippet {
  code: string;
  files: string[];
}

export function tagSnippet(design: Design): Snippet {
  const scripts = scriptsOf(design);
  const lines = scripts.map((path) => `<script src="${fileName(path)}" defer></script>`);
  return {
    code: ['<link rel="stylesheet" href="placeholder.css">', ...lines, markup(design)].join('\n'),
    files: [...scripts, 'dist/placeholder.css', LICENCES],
  };
}

export function iframeSnippet({ tag, attributes: { server, ...attributes }, colours }: Design): Snippet {
  const { game, width, height, narrowHeight } = FRAMES[tag];
  const title = titleOf(tag, attributes.rules);
  const query = String(new URLSearchParams({ ...(game && { game }), ...attributes, ...colours }));
  const followsWidth = !!narrowHeight && attributes.fit !== 'fill';
  // The large factor makes the clamp a switch. A site that strips styles still gets the taller height.
  const switched = followsWidth
    ? `; height: clamp(${height}px, (${NARROW_BELOW}px - 100cqi) * 1000, ${narrowHeight}px)`
    : '';
  const size = attributes.fit === 'fill' ? `height: ${FULL_HEIGHT}` : `max-width: ${width}px${switched}`;
  // With any other colour scheme than its page's, a frame would lose its clear corners.
  const style = `width: 100%; ${size}; border: 0; color-scheme: light`;
  const allow = 'daily' in attributes || server ? 'web-share; clipboard-write' : 'clipboard-write';
  // embed.html takes no server from its address, but a game server serves it with itself as one.
  const page = server?.replace(/^ws/, 'http').replace(/\/?$/, '/') ?? 'embed.html';
  const src = query ? `${page}?${query}` : page;
  const frame = `<iframe${written({ src, title, height: String(narrowHeight ?? height), allow, style })}></iframe>`;
  return {
    code: followsWidth ? `<div style="width: 100%; container-type: inline-size">${frame}</div>` : frame,
    files: server ? [] : ['dist/embed.html'],
  };
}

/** A server, or a network that wants a sign-in, may answer with a page of its own. */
async function fetchText(path: string): Promise<string> {
  try {
    const response = await fetch(path);
    if (response.ok && !response.headers.get('content-type')?.includes('html')) return await response.text();
  } catch {
    // To whoever asked, no answer is as bad as a wrong one.
  }
  throw new Error(`${path} could not be fetched.`);
}

/** The game is the whole page, so it has the keys from the start. */
const TAKE_THE_KEYS = `const game = document.querySelector('main > *');
game.updateComplete.then(() => game.shadowRoot.querySelector('[part~=frame]').focus({ preventScroll: true }));`;

/** One HTML file that holds the game, its language, its look and its licences. It fails if a part cannot be fetched. */
export async function readyPage(design: Design): Promise<string> {
  const codes = await Promise.all(scriptsOf(design).map(fetchText));
  const licences = await fetchText(LICENCES);
  const { lang = 'en', theme = 'light dark' } = design.attributes;
  return `<!doctype html>
<html${written({ lang })}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme"${written({ content: theme })}>
<link rel="icon" href="data:,">
<title>${titleOf(design.tag, design.attributes.rules)}</title>
<main>${markup(design)}</main>
${[...codes, TAKE_THE_KEYS].map(inlineScript).join('\n')}
${htmlComment(licences)}
</html>
`;
}

/** A link that saves each of `files` under the name that a snippet expects. */
export const downloadLinks = (files: string[]): HTMLAnchorElement[] =>
  files.map((href) =>
    Object.assign(document.createElement('a'), { href, download: fileName(href), text: fileName(href) }),
  );
