// On a slow phone, a move and the frame that shows it are each close to a long task. This keeps them short.
import { nextTask } from '../core/slices.js';
import type { Translator } from '../i18n/translator.js';
import { windowOf } from './window-of.js';

/** A hidden tab, or a window that has closed, paints no frame. */
const LONGEST_FRAME_MS = 200;
const BEFORE_FIRST_MOVE_MS = 400;

/** Resolves in a task of its own, once the next frame with `node` in it has been painted. */
export async function afterFrame(node: Node): Promise<void> {
  await new Promise((resolve) => {
    windowOf(node).requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
  await nextTask();
}

let isIntlPrepared = false;

/** Call after drawing. A page's first `Intl` object is slow to make, so neither the first drawing nor a move makes it. */
export function prepareIntl(t: Pick<Translator, 'list'>): void {
  if (!isIntlPrepared) setTimeout(() => t.list([]), BEFORE_FIRST_MOVE_MS);
  isIntlPrepared = true;
}
