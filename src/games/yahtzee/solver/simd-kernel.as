// The kernel of kernel.ts in AssemblyScript, which scripts/build-wasm.mjs compiles.
// A slot's eight lanes are four vectors of two doubles. The slots start at address 0, and the code follows them.

const SLOT_BYTES: usize = 64;
const SLOT_COUNT: usize = 640;
const CODE_ADDRESS: usize = SLOT_COUNT * SLOT_BYTES;

function word(at: usize): usize {
  return load<u16>(at * 2, CODE_ADDRESS);
}

function slot(at: usize): usize {
  return word(at) * SLOT_BYTES;
}

function fill(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, a, 0);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

export function takeBest(at: usize, end: usize): void {
  while (at < end) {
    const to = slot(at);
    const next = at + 2 + word(at + 1);
    let from = slot(at + 2);
    let a = v128.load(from, 0), b = v128.load(from, 16), c = v128.load(from, 32), d = v128.load(from, 48);
    for (at += 3; at < next; at++) {
      from = slot(at);
      a = f64x2.pmax(a, v128.load(from, 0));
      b = f64x2.pmax(b, v128.load(from, 16));
      c = f64x2.pmax(c, v128.load(from, 32));
      d = f64x2.pmax(d, v128.load(from, 48));
    }
    inline.always(fill(to, a, b, c, d));
  }
}

export function takeSum(at: usize, end: usize, unit: f64): void {
  while (at < end) {
    const scale = f64x2.splat(f64(word(at)) * unit);
    const to = slot(at + 1);
    const next = at + 3 + word(at + 2);
    let from = slot(at + 3);
    let a = v128.load(from, 0), b = v128.load(from, 16), c = v128.load(from, 32), d = v128.load(from, 48);
    for (at += 4; at < next; at++) {
      from = slot(at);
      a = f64x2.add(a, v128.load(from, 0));
      b = f64x2.add(b, v128.load(from, 16));
      c = f64x2.add(c, v128.load(from, 32));
      d = f64x2.add(d, v128.load(from, 48));
    }
    inline.always(fill(to, f64x2.mul(a, scale), f64x2.mul(b, scale), f64x2.mul(c, scale), f64x2.mul(d, scale)));
  }
}
