// Compiles the Yahtzee solver's kernel, and writes it as a module of text, so that it travels inside the one file.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { inProject, readText } from './lib/project.mjs';

const KERNEL = 'src/games/yahtzee/solver/simd-kernel';

const { error, stderr, binary } = await asc.compileString(readText(`${KERNEL}.as`), {
  optimizeLevel: 3,
  enable: ['simd'],
  runtime: 'stub',
  initialMemory: 1,
  maximumMemory: 1,
});
if (error) throw new Error(`${KERNEL}.as does not compile:\n${stderr}`);

writeFileSync(
  inProject(`${KERNEL}.generated.ts`),
  `// Written by scripts/build-wasm.mjs from simd-kernel.as.
export const WASM_BASE64: string = '${Buffer.from(binary).toString('base64')}';
`,
);
