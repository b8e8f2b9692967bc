// Writes dist/ and custom-elements.json. It checks no types: `npm run lint` does.
import './lib/check-node.mjs';
import { cpSync, rmSync } from 'node:fs';
import { writeFrameworkTypes } from './lib/framework-types.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { readElements } from './lib/manifest.mjs';
import { binOf, inProject, startNode } from './lib/project.mjs';

const DECLARATIONS = ['--noCheck', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist/esm/types'];

async function buildCode() {
  await startNode(['scripts/generate.mjs']);
  await Promise.all([
    startNode(['scripts/build-bundles.mjs']),
    startNode([binOf('typescript', 'tsc'), '--project', 'tsconfig.build.json', ...DECLARATIONS]),
  ]);
}

ensureInstalled();
console.log('Building...');
rmSync(inProject('dist'), { recursive: true, force: true });
// Each step is a process, so that several can work at once.
await Promise.all([buildCode(), startNode(['scripts/build-manifest.mjs'])]);
writeFrameworkTypes(readElements());
cpSync(inProject('src/placeholder.css'), inProject('dist/placeholder.css'));
