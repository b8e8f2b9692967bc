// Lit, the shell's parts and each game's rules come from the games that start the trainer. A second copy would be a
// third of trainer.js. So nothing here can be used while a module loads.
import type { Rulebook, Toolkit } from '../toolkit.js';

export let css: Toolkit['css'];
export let html: Toolkit['html'];
export let shell: Toolkit;
export let sixes: Required<Rulebook>['sixes'];
export let yahtzee: Required<Rulebook>['yahtzee'];

export function borrow(toolkit: Toolkit, rulebook: Rulebook): void {
  shell ??= toolkit;
  ({ css, html } = shell);
  sixes ??= rulebook.sixes!;
  yahtzee ??= rulebook.yahtzee!;
}
