import type { GameTypes } from '../../core/definition.js';
import { windowOf } from '../window-of.js';
import type { View } from '../view.js';

/** By the device's share sheet, or else the clipboard. Plain http has neither, and a frame may be refused both. */
export async function share<T extends GameTypes>(
  view: View<T>,
  what: { text?: string; url?: string },
): Promise<void> {
  const { navigator } = windowOf(view.host);
  try {
    await navigator.share(what);
  } catch (error) {
    const wasDismissed = (error as Error).name === 'AbortError';
    if (!wasDismissed) await view.panels.copy(what.text ?? what.url!);
  }
}
