/** The solver works on this many cards side by side. A slot holds one number for each card, in its lane. */
export const LANES = 8;
export const SLOT_COUNT = 640;
export const CODE_LENGTH = 12_288;

/**
 * All of the solver's heavy arithmetic: two loops that know nothing of dice. Each runs the instructions that lie
 * between two places in `code`, and each instruction fills one slot from some others, in every lane.
 */
export interface Kernel {
  readonly slots: Float64Array;
  readonly code: Uint16Array;
  /** An instruction is: target, count, and that many slots. The target gets the greatest of them. */
  takeBest(start: number, end: number): void;
  /** An instruction is: weight, target, count, and that many slots. The target gets their sum × weight × `unit`. */
  takeSum(start: number, end: number, unit: number): void;
}
