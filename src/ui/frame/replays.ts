// A browser starts CSS animations afresh whenever their element is shown again, or put back in the page.
import { noChange, type ElementPart } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { windowOf } from '../window-of.js';

function finishAnimations(root: Element): void {
  const unfinished = root.getAnimations({ subtree: true }).filter(({ playState }) => playState !== 'finished');
  for (const animation of unfinished) animation.finish();
  // The end of one can uncover more, as the confetti's wait does.
  if (unfinished.length) finishAnimations(root);
}

class SkipReplays extends AsyncDirective {
  #root: Element | undefined;
  /** At the first drawing, only the host is in its document yet. */
  #host: Element | undefined;
  #observer: ResizeObserver | undefined;
  #wasHidden = false;

  override render(): unknown {
    return noChange;
  }

  override update({ element, options }: ElementPart): unknown {
    this.#root = element;
    this.#host = options!.host as Element;
    if (this.isConnected && !this.#observer) this.reconnected();
    return noChange;
  }

  /** An observer of size is told before the paint. It must be of the window that the game is now in. */
  protected override reconnected(): void {
    const { ResizeObserver } = windowOf(this.#host!) as typeof window;
    this.#observer = new ResizeObserver(([{ target, contentRect }]) => {
      if (this.#wasHidden) finishAnimations(target);
      this.#wasHidden = !contentRect.width;
    });
    this.#observer.observe(this.#root!);
  }

  protected override disconnected(): void {
    this.#observer?.disconnect();
    this.#wasHidden = true;
  }
}

/** Ends the animations that its element comes back with. */
export const skipReplays = directive(SkipReplays);
