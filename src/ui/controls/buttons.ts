import { html, nothing, type TemplateResult } from 'lit';
import type { EventOf, GameTypes } from '../../core/definition.js';
import type { ButtonSpec, View } from '../view.js';
import { icon, type IconName } from './icons.js';

const ROLL = { type: 'ROLL' } as const;
const STEP = { type: 'STEP' } as const;

/** The move of the main button, and of the R key. */
export const mainMove = <T extends GameTypes>(view: View<T>): EventOf<T> => (view.can(STEP) ? STEP : ROLL);

export function moveAction<T extends GameTypes>(
  view: View<T>,
  part: string,
  label: string,
  move: EventOf<T>,
): ButtonSpec {
  return { part, label, enabled: view.can(move), act: () => view.move(move) };
}

/** With real dice, for a button that takes entries back. People press it several times over. */
export function mendAction<T extends GameTypes>(view: View<T>, part: 'undo' | 'erase', label: string): ButtonSpec {
  const move = part === 'undo' ? ({ type: 'UNDO' } as const) : ({ type: 'ERASE' } as const);
  return { ...moveAction(view, part, label, move), isPrimary: false, repeats: true };
}

export function rollAction<T extends GameTypes>(view: View<T>, label: string, computerToPlay: boolean): ButtonSpec {
  const stepping = computerToPlay && view.options.pace === 'step' && view.phase !== 'ready';
  return moveAction(view, 'roll', stepping ? view.t('continue') : label, mainMove(view));
}

/**
 * The same two buttons serve every phase, and are never truly disabled, so focus stays where it is. Play again
 * takes the second place, where a run of presses on Roll cannot reach it.
 */
export function actionButtons<T extends GameTypes>(
  view: View<T>,
  during: [ButtonSpec, ButtonSpec],
): TemplateResult {
  const { t, panels } = view;
  const over = view.phase === 'won';
  const review = { part: 'review', label: t('review'), enabled: true, act: panels.opener('review') };
  const playAgain = { part: 'new-game', label: t('playAgain'), enabled: view.mayStartAgain, act: view.newGame };
  const [first, second] = over ? [review, playAgain] : during;
  const actions = view.extend('buttons', [first, view.extend('secondButton', second)]);
  const primaryPlace = over ? 1 : 0;
  // Screen readers speak each change to a focused button's description, and during play the log says it already.
  const description = view.game.started ? nothing : 'status';
  const button = (
    { part, label, hint, enabled, isPrimary, repeats, act }: ButtonSpec,
    place: number,
  ): TemplateResult => html`
    <button
      type="button"
      class="action button ${(isPrimary ?? place === primaryPlace) ? 'primary' : ''}"
      part="button ${part}"
      ?data-repeats=${repeats}
      aria-disabled=${!enabled}
      aria-describedby=${place ? nothing : description}
      @click=${act}
    >
      <span data-was=${over && !place ? during[0].label : nothing}>${label}</span> ${hint || null}
    </button>
  `;
  return html`<div class="actions">${view.extend('pad', null)}${actions.map(button)}</div>`;
}

export function textButton(
  label: string,
  act: (event: Event) => void,
  primary = false,
  waits = false,
): TemplateResult {
  return html`<button type="button" class="button ${primary ? 'primary' : ''}" part="button" aria-disabled=${waits || nothing} @click=${act}>${label}</button>`;
}

export function bestMark<T extends GameTypes>({ t }: View<T>): TemplateResult {
  return html`<span role="img" aria-label=${t('best')}>${icon('star')}</span>`;
}

export function toolButton(
  name: IconName,
  part: string,
  label: string,
  act: (event: Event) => void,
): TemplateResult {
  return html`<button type="button" class="tool" part=${part} aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;
}

export function wordedToolButton(part: string, label: string, act: (event: Event) => void): TemplateResult {
  return html`<button type="button" class="tool worded" part=${part} @click=${act}>${label}</button>`;
}
