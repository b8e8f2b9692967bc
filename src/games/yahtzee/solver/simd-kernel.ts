import { onePerPage } from '../../../core/once.js';
import { CODE_LENGTH, LANES, SLOT_COUNT, type Kernel } from './kernel.js';
import { WASM_BASE64 } from './simd-kernel.generated.js';

type Exports = Pick<Kernel, 'takeBest' | 'takeSum'> & { memory: WebAssembly.Memory };

function compile(): { module?: WebAssembly.Module } {
  try {
    return { module: new WebAssembly.Module(Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0))) };
  } catch {
    return {};
  }
}

function instantiate(module: WebAssembly.Module): Kernel | null {
  try {
    const { memory, takeBest, takeSum } = new WebAssembly.Instance(module).exports as Exports;
    const slots = new Float64Array(memory.buffer, 0, SLOT_COUNT * LANES);
    return { slots, code: new Uint16Array(memory.buffer, slots.byteLength, CODE_LENGTH), takeBest, takeSum };
  } catch {
    return null;
  }
}

/** Null where the page's policy refuses WebAssembly, or the browser has no SIMD or no memory to give it. */
export function simdKernel(): Kernel | null {
  // A refusal is logged, so a page asks once. The bytes are in the name because two versions may share a page.
  const { module } = onePerPage(`wasm.${WASM_BASE64}`, compile);
  return module ? instantiate(module) : null;
}
