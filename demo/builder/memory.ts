// What a design remembers, and under which key.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { PARTY } from './choices.js';

const LAB = 'sixes-sevens-lab';
const REMEMBERED: Record<string, string> = { [LAB]: 'the league', [PARTY]: 'the game and the names' };

/** Another game is another design, even in one sitting. A lab's rules are only a menu in it. */
export const storageKeyFor = (tag: string, attributes: Record<string, string>, designId: string): string =>
  attributes['storage-key'] ?? [tag, tag !== LAB && attributes.rules, designId].filter(Boolean).join('-');

/** `onSeparate` is null where the design's key is not the builder's to choose. */
export function memoryFields(tag: string, remembers: boolean, onSeparate: (() => void) | null): TemplateResult {
  const label = `Remember ${REMEMBERED[tag] ?? 'the game and the scores'}`;
  const note = html`
    <p class="note">
      Each visitor’s browser saves for itself. To change this game later and lose nothing, bookmark this page.
      <button type="button" class="link" @click=${onSeparate}>Make a second game, with its own scores</button>
    </p>
  `;
  return html`
    <label class="check"><input type="checkbox" name="remember" .checked=${live(remembers)} /> ${label}</label>
    ${remembers && onSeparate ? note : null}
  `;
}
