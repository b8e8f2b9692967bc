// Anyone can write embed.html's address, so nothing in it may load anything or reach beyond its own property.
import { KEPT_AS_WRITTEN, unquote } from '../../core/options.js';

/** A name without its case and punctuation: `playerOne`, `player_one` and `player-one` are the same. */
export const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** Undoes HTML's escapes, however often they were applied: `&amp;`, WordPress's `&#038;`, and `&#039;` in a name. */
const unescapeHtml = (text: string): string =>
  text
    .replace(/&(amp;|#0*38;|#x0*26;)+/gi, '&')
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCodePoint(Number(code)));

/**
 * Where the address's own fragment begins, or -1. A `#` belongs to its value when more of the query follows it, when
 * it begins a colour, and in a name such as `Team#1`, `Room #4` or `C#`.
 */
function fragmentIn(query: string): number {
  const start = query.lastIndexOf('&') + 1;
  const last = query.slice(start);
  const at = last.search(/^player/i.test(last) ? /(?<![=,+]|%20)#(?!\d|,|%20|$)/ : /(?<![=(,])#/);
  return at < 0 ? at : start + at;
}

/** The query as people write it, and as their editors rewrite it. */
export function readQuery(
  { search, href }: Location | URL,
  warn: (message: string) => void,
): [name: string, value: string][] {
  const text = unescapeHtml(href.slice(search ? href.indexOf('?') : href.length).replace('?', '&'));
  const cut = fragmentIn(text);
  const query = [...new URLSearchParams(cut < 0 ? text : text.slice(0, cut))];
  // After a number or a choice, a plain word can only be a fragment.
  if (cut >= 0 && (/^(player|seed|storage)/i.test(query.at(-1)?.[0] ?? '') || text.includes('=', cut)))
    warn(`"${text.slice(cut, cut + 60)}" is ignored. In a value, write # as %23.`);
  const isKept = (name: string): boolean => KEPT_AS_WRITTEN.some((kept) => bare(kept) === bare(name));
  return query.map(([name, value]) => [name, isKept(name) ? value : unquote(value)]);
}

function colour(text: string): string | null {
  if (/^[\da-f]{3,8}$/i.test(text)) return colour(`#${text}`);
  const isPlain = /^(#[\da-f]+|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w.,%/ +-]+\))$/i.test(text);
  return isPlain && CSS.supports('color', text) ? text : null;
}

function length(text: string): string | null {
  const [, amount, unit = 'px'] = /^(\d*\.?\d+) ?(px|pt|r?em|%)?$/i.exec(text) ?? [];
  return amount ? amount + unit : null;
}

const matching = (pattern: RegExp) => (text: string) => (pattern.test(text) ? text : null);

const READERS: [read: (text: string) => string | null, accepts: string, properties: string][] = [
  [colour, 'a colour', 'game-background game-surface game-text game-muted game-border game-accent game-on-accent'],
  [colour, 'a colour', 'game-second game-danger die-face die-pip die-edge die-held die-held-pip'],
  [length, 'a length', 'game-radius game-font-size game-max-width'],
  [matching(/^\d*\.?\d+$/), 'a number', 'die-edge-width'],
  [matching(/^[\p{L}\d ,'"-]+$/u), 'the names of fonts', 'game-font'],
];

/** The CSS property that `name` means, if any. Its `value` is null if `text` is not what it `accepts`. */
export function readStyle(
  name: string,
  text: string,
): { property: string; value: string | null; accepts: string } | null {
  for (const [read, accepts, properties] of READERS) {
    const property = properties.split(' ').find((candidate) => bare(candidate) === bare(name));
    if (property) return { property: `--${property}`, value: read(text), accepts };
  }
  return null;
}
