// Lit, and the shell's own parts, come from the first game that starts the trainer. A second copy would be a third
// of trainer.js. So nothing here can be used while a module loads.
import type { Toolkit } from '../toolkit.js';

export let css: Toolkit['css'];
export let html: Toolkit['html'];
export let shell: Toolkit;

export function borrow(toolkit: Toolkit): void {
  shell ??= toolkit;
  ({ css, html } = shell);
}
