// The kernel for pages that refuse WebAssembly. The lanes are written out because engines do not unroll such loops.
import { CODE_LENGTH, LANES, type Kernel } from './kernel.js';

/**
 * A slot starts at `(slot & 1023) << 3`. The mask changes nothing, but tells the compiler that adding a lane cannot
 * overflow. That, with literals in place of named constants, saves a fifth of the time.
 */
const slots = new Float64Array(1024 * LANES);
const code = new Uint16Array(CODE_LENGTH);

/** Has no branch to mispredict, which makes the whole solve nearly twice as fast as with `Math.max`. */
const max = (a: number, b: number): number => (a + b + Math.abs(a - b)) * 0.5;

function takeBest(start: number, end: number): void {
  for (let at = start; at < end;) {
    const to = (code[at++] & 1023) << 3;
    let terms = code[at++];
    let from = (code[at++] & 1023) << 3;
    // prettier-ignore
    let a = slots[from], b = slots[from + 1], c = slots[from + 2], d = slots[from + 3],
      e = slots[from + 4], f = slots[from + 5], g = slots[from + 6], h = slots[from + 7];
    while (--terms > 0) {
      from = (code[at++] & 1023) << 3;
      a = max(a, slots[from]);
      b = max(b, slots[from + 1]);
      c = max(c, slots[from + 2]);
      d = max(d, slots[from + 3]);
      e = max(e, slots[from + 4]);
      f = max(f, slots[from + 5]);
      g = max(g, slots[from + 6]);
      h = max(h, slots[from + 7]);
    }
    store(to, a, b, c, d, e, f, g, h);
  }
}

function takeSum(start: number, end: number, unit: number): void {
  for (let at = start; at < end;) {
    const scale = code[at++] * unit;
    const to = (code[at++] & 1023) << 3;
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let terms = code[at++]; terms > 0; terms--) {
      const from = (code[at++] & 1023) << 3;
      a += slots[from];
      b += slots[from + 1];
      c += slots[from + 2];
      d += slots[from + 3];
      e += slots[from + 4];
      f += slots[from + 5];
      g += slots[from + 6];
      h += slots[from + 7];
    }
    store(to, a * scale, b * scale, c * scale, d * scale, e * scale, f * scale, g * scale, h * scale);
  }
}

// prettier-ignore
function store(to: number, a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number): void {
  slots[to] = a;
  slots[to + 1] = b;
  slots[to + 2] = c;
  slots[to + 3] = d;
  slots[to + 4] = e;
  slots[to + 5] = f;
  slots[to + 6] = g;
  slots[to + 7] = h;
}

export const plainKernel: Kernel = { slots, code, takeBest, takeSum };
