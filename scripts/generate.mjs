// Writes the two *.generated.ts files, without which the source does not run.
import './lib/check-node.mjs';
import { ensureInstalled } from './lib/install.mjs';

ensureInstalled();
await import('./build-wasm.mjs');
await import('./build-first-turn.mjs');
