// What both games show on and round the table: its moments, and points on their way to a score.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { GameTypes } from '../../core/definition.js';
import { afterFrame } from '../pacing.js';
import type { Content, View } from '../view.js';

/** At the instant pace dice simply change their faces, unless time has stopped with them in the air. */
export function diceTumble<T extends GameTypes>({ phase, options, frozen }: View<T>): boolean {
  return phase === 'rolling' && (options.pace !== 'instant' || frozen);
}

const CONFETTI_COLOURS = 4;
const PIECES_OF_EACH = 17;

/** One colour's pieces, as strokes. Steps of these sizes spread them evenly, yet they look scattered. */
function pieces(colour: number): string {
  return Array.from({ length: PIECES_OF_EACH }, (_, at) => {
    const piece = colour * PIECES_OF_EACH + at;
    const [x, y] = [75.49, 56.98].map((step) => (piece * step) % 100);
    return `M${x} ${y}l${2.4 * Math.cos(piece * piece)} ${2.4 * Math.sin(piece * piece)}`;
  }).join('');
}

/** A sheet for each colour bursts as a whole, which costs a slow phone far less than a node for each piece. */
export function confetti(): TemplateResult {
  const sheets = Array.from(
    { length: CONFETTI_COLOURS },
    (_, colour) =>
      html`<svg viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice"><path d=${pieces(colour)} /></svg>`,
  );
  return html`<div class="confetti" part="confetti" aria-hidden="true">${sheets}</div>`;
}

/** Large words for the eye alone: the status and the log say the same. */
export function banner(text: string, mood: 'glad' | 'sorry' | 'alarmed'): TemplateResult {
  return html`<p class="banner ${mood}" part="banner" aria-hidden="true" .style=${`--letters:${text.length}`}>${text}</p>`;
}

/** `ref` calls again when a game is put back in the page, but points that missed their moment must not fly late. */
const measured = new WeakSet<Element>();

/** Sets `points` off, by telling the styles how far it has to come from the board's `.source`. */
async function measureJourney(points?: Element): Promise<void> {
  if (!points || measured.has(points)) return;
  measured.add(points);
  await afterFrame(points);
  const board = points.closest<HTMLElement>('.board');
  const source = board?.querySelector('.source');
  if (!source || !board?.offsetWidth) return;
  // The page may scale or zoom the game. Rectangles are as on the screen, and styles are not.
  const onScreen = board.getBoundingClientRect();
  const [scaleX, scaleY] = [onScreen.width / board.offsetWidth, onScreen.height / board.offsetHeight];
  const [from, to] = [source, points].map((node) => node.getBoundingClientRect());
  const { style } = points as HTMLElement;
  style.setProperty('--from-x', `${(from.x + from.width / 2 - to.x) / scaleX}px`);
  style.setProperty('--from-y', `${(from.y + from.height / 2 - to.y) / scaleY}px`);
}

/** Points that fly to where this stands, once for each `move`, which is its number in the game. */
export function arrivingPoints(text: string, move: number): Content {
  return html`${keyed(move, html`<i class="moving arriving" data-points=${text} ${ref(measureJourney)}></i>`)}`;
}

/** Points that fall out of the figure in which this stands. */
export function drainingPoints(text: string): Content {
  return html`<i class="moving draining" data-points=${text}></i>`;
}
