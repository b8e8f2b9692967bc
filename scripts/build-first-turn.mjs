// Solves Yahtzee under each rule set, and writes the few values that a first turn needs, so that it waits for no table.
import { writeFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import { inProject } from './lib/project.mjs';

const { solveFirstTurns } = await tsImport('../src/games/yahtzee/solver/first-turn.ts', import.meta.url);

writeFileSync(
  inProject('src/games/yahtzee/solver/first-turn.generated.ts'),
  `// Written by scripts/build-first-turn.mjs from the solver.
import type { FirstTurns } from './first-turn.js';

export const FIRST_TURNS: FirstTurns = ${JSON.stringify(solveFirstTurns())};
`,
);
