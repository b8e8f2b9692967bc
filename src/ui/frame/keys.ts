import type { GameTypes } from '../../core/definition.js';
import { mainMove } from '../controls/buttons.js';
import type { Presentation, View } from '../view.js';
import { typedKey } from './typed-key.js';

/** Marks the frame while it is worked by keys. A Tab that comes in from the page is heard only as it is let go. */
export function markKeys({ type, currentTarget }: Event): void {
  (currentTarget as Element).toggleAttribute('data-keys', type !== 'pointerdown');
}

export function onKey<T extends GameTypes>(
  view: View<T>,
  presentation: Presentation<T>,
  event: KeyboardEvent,
): void {
  markKeys(event);
  // A held Enter would click again and again.
  if (event.repeat && event.key === 'Enter') return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (view.panels.name) {
    if (event.key === 'Escape') {
      // Otherwise a <dialog> round the game would close too.
      event.preventDefault();
      view.panels.back();
    }
    // The page's own shortcuts cannot see that this is typing: to them the target is the game.
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
  const key = typedKey(event);
  const move = key === 'r' ? mainMove(view) : presentation.moveForKey(key, view);
  // A slide show or a docs site would act on these keys too. Space and Enter press the focused button.
  const pressesButton = [' ', 'Enter'].includes(event.key) && event.target !== event.currentTarget;
  if (move || pressesButton) event.stopPropagation();
  if (!move) return;
  event.preventDefault();
  if (!event.repeat) view.move(move);
}
