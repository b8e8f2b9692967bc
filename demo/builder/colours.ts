import { channelsOf, contrast, labelOn } from '../../src/hosts/iframe/colour.js';
import type { Design } from '../snippet.js';

export const PICKERS = [
  { name: '--game-accent', label: 'Main colour', fallback: '#0b6a61' },
  { name: '--game-second', label: 'Second colour', fallback: '#6340b8' },
];

type Theme = 'light' | 'dark';

/** The game's text stands on tints of its background. These are the hardest of them to read on. */
const GROUNDS = { light: '#e8e3e0', dark: '#31333a' };
const READABLE = 4.5;
const STEP = 0.005;

/** `colour` with its hue and saturation, but a lightness (0 to 1) that is greater `by` so much. */
function lighten(colour: string, by: number): string {
  const channels = channelsOf(colour).map((channel) => channel / 255);
  const from = (Math.max(...channels) + Math.min(...channels)) / 2;
  const to = Math.min(1, Math.max(0, from + by));
  const roomAt = (lightness: number): number => Math.min(lightness, 1 - lightness);
  const scale = roomAt(from) && roomAt(to) / roomAt(from);
  const hex = (channel: number): string => Math.round(255 * (to + (channel - from) * scale)).toString(16);
  return `#${channels.map((channel) => hex(channel).padStart(2, '0')).join('')}`;
}

/** The nearest shade of `colour` in which text can be read: itself, if it can. */
function shadeFor(theme: Theme, colour: string): string {
  let shade = colour;
  for (let by = STEP; contrast(shade, GROUNDS[theme]) < READABLE; by += STEP)
    shade = lighten(colour, theme === 'dark' ? by : -by);
  return shade;
}

/** The colours that differ from the game's own. */
export function readPicks(typed: URLSearchParams): Record<string, string> {
  const picks = PICKERS.map(({ name, fallback }) => ({ name, fallback, colour: typed.get(name) ?? '' }));
  return Object.fromEntries(
    picks
      .filter(({ colour, fallback }) => /^#[\da-f]{6}$/i.test(colour) && colour !== fallback)
      .map(({ name, colour }) => [name, colour]),
  );
}

/** The CSS properties for `picks`. Unless a `theme` is fixed, a visitor may get either, so each has a shade for both. */
export function coloursFor(picks: Record<string, string>, theme?: string): Design['colours'] {
  const themed = (colourIn: (theme: Theme) => string): string =>
    theme ? colourIn(theme as Theme) : `light-dark(${colourIn('light')}, ${colourIn('dark')})`;
  const colours: Design['colours'] = {};
  for (const [name, pick] of Object.entries(picks)) {
    colours[name] = themed((shown) => shadeFor(shown, pick));
    if (name === '--game-accent') colours['--game-on-accent'] = themed((shown) => labelOn(shadeFor(shown, pick)));
  }
  return colours;
}

/** Says why the game does not show the very colour that was picked. */
export function shadeNote(picks: Record<string, string>, theme?: string): string {
  const changes = (['light', 'dark'] as const)
    .filter(
      (shown) => (theme ?? shown) === shown && Object.values(picks).some((pick) => shadeFor(shown, pick) !== pick),
    )
    .map((shown) => `a ${shown === 'dark' ? 'lighter' : 'darker'} shade in the ${shown} theme`);
  return changes.length ? `So that text can be read, the game uses ${changes.join(', and ')}.` : '';
}
