import type { Pair } from '../games/sixes/rules.js';

/** What the two strategies under comparison are called, by seat. */
export const SIDES: Pair<string> = ['A', 'B'];
