// The code that people paste. `files` is the address of the folder that has the drop-in files.
import { escapeHtml } from '../scripts/lib/escape-html.mjs';
import { titleOf } from '../src/hosts/iframe/titles.js';

export interface Design {
  tag: string;
  attributes: Record<string, string>;
  /** CSS properties. */
  colours: Record<string, string>;
}

/** Each tag's name in an address, and the height of a frame that suits it at the usual font size, wide and narrow. */
const FRAMES: Record<string, { game: string; width: number; height: number; narrowHeight?: number }> = {
  'sixes-sevens': { game: 'sixes-sevens', width: 544, height: 544 },
  'yahtzee-game': { game: 'yahtzee', width: 864, height: 632 },
  'sixes-sevens-party': { game: 'party', width: 1096, height: 592 },
  'sixes-sevens-lab': { game: 'lab', width: 960, height: 830, narrowHeight: 1200 },
};

/** The width in pixels below which the lab stacks its columns. */
const NARROW_BELOW = 673;

export const written = (attributes: Record<string, string>): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join('');

/** Nearly all of the screen, so that a phone still has some page to scroll by. */
const FULL_HEIGHT = '90vh';

/** The tag's attributes, with its colours as a style. */
export function attributesOf({ attributes, colours }: Design): Record<string, string> {
  const height = attributes.fit === 'fill' ? { height: FULL_HEIGHT } : {};
  const style = Object.entries({ ...colours, ...height }).map(([name, value]) => `${name}: ${value}`);
  return { ...attributes, ...(style.length && { style: style.join('; ') }) };
}

export function scriptsOf({ tag, attributes: { lang, server, trainer } }: Design): string[] {
  return [
    `${tag}.js`,
    ...(server ? ['online.js'] : []),
    ...(trainer === undefined ? [] : ['trainer.js']),
    ...(lang ? [`locales/${lang}.js`] : []),
  ];
}

export const markup = (design: Design): string => `<${design.tag}${written(attributesOf(design))}></${design.tag}>`;

export function tagSnippet(design: Design, files: string): string {
  return [
    `<link${written({ rel: 'stylesheet', href: `${files}placeholder.css` })}>`,
    ...scriptsOf(design).map((name) => `<script${written({ src: files + name })} defer></script>`),
    markup(design),
  ].join('\n');
}

/** The address of a page that has the game alone. */
export function gameAddress(
  { tag, attributes: { server, ...attributes }, colours }: Design,
  files: string,
): string {
  const query = new URLSearchParams({ game: FRAMES[tag].game, ...attributes, ...colours });
  // embed.html takes no server from its address, but a game server serves it with itself as one.
  return `${server ?? `${files}embed.html`}?${query}`;
}

/** For the WordPress plugin, which takes the server from its own settings. */
export function shortcode({ tag, attributes }: Design): string {
  // WordPress would end the shortcode at a bracket.
  const escaped = (value: string): string => value.replace(/[&"<>[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const pairs = Object.entries({ game: FRAMES[tag].game, ...attributes }).map(([name, value]) =>
    value || name === 'storage-key' ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `[sixes_sevens${pairs.join('')}]`;
}

export function iframeSnippet(design: Design, files: string): string {
  const { tag, attributes } = design;
  const { width, height, narrowHeight } = FRAMES[tag];
  const title = titleOf(tag, attributes.rules);
  const followsWidth = !!narrowHeight && attributes.fit !== 'fill';
  // The large factor makes the clamp a switch. A site that strips styles still gets the taller height.
  const switched = followsWidth
    ? `; height: clamp(${height}px, (${NARROW_BELOW}px - 100cqi) * 1000, ${narrowHeight}px)`
    : '';
  const size = attributes.fit === 'fill' ? `height: ${FULL_HEIGHT}` : `max-width: ${width}px${switched}`;
  // With any other colour scheme than its page's, a frame would lose its clear corners.
  const style = `width: 100%; ${size}; border: 0; color-scheme: light`;
  const shares = 'daily' in attributes || attributes.server;
  const allow = [shares && 'web-share', 'clipboard-write', 'real-dice' in attributes && 'screen-wake-lock']
    .filter(Boolean)
    .join('; ');
  const src = gameAddress(design, files);
  const frame = `<iframe${written({ src, title, height: String(narrowHeight ?? height), allow, style })}></iframe>`;
  return followsWidth ? `<div style="width: 100%; container-type: inline-size">${frame}</div>` : frame;
}
