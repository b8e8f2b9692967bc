import type { Random } from './subject.js';

const MODULUS = 2 ** 31 - 1;

/** Always the same numbers, so that a figure or a starter set is the same on every device. */
export function seededRandom(): Random {
  let state = 20_261_226;
  return (limit) => Math.floor(((state = (state * 48_271) % MODULUS) / MODULUS) * limit);
}
