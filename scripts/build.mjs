// Writes the solver's WebAssembly, dist/ and custom-elements.json.
import './lib/check-node.mjs';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { DROP_INS } from './lib/entries.mjs';
import { writeFrameworkTypes } from './lib/framework-types.mjs';
import { inlineScript } from './lib/inline-script.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { readElements, writeManifest } from './lib/manifest.mjs';
import { binOf, inProject, readText, runNode } from './lib/project.mjs';
import { buildServers } from './lib/server.mjs';

async function writeEmbedPage() {
  const { buildSync } = await import('esbuild');
  const { outputFiles } = buildSync({
    entryPoints: [inProject('src/hosts/iframe/index.ts')],
    bundle: true,
    minify: true,
    write: false,
  });
  // The lab brings Sixes and Sevens with it, and each game brings the die.
  const files = DROP_INS.map(({ dropIn }) => dropIn).filter(
    (file) => !['game-die', 'sixes-sevens', 'online'].includes(file),
  );
  const codes = [...files.map((file) => readText(`dist/${file}.js`)), outputFiles[0].text];
  const scripts = codes.map(inlineScript).join('\n');
  writeFileSync(
    inProject('dist/embed.html'),
    readText('src/hosts/iframe/embed.html').replace('<!-- scripts -->', () => scripts),
  );
}

ensureInstalled();
runNode(['scripts/build-wasm.mjs']);
runNode(['scripts/build-first-turn.mjs']);
rmSync(inProject('dist'), { recursive: true, force: true });
runNode([binOf('rollup'), '--config', '--failAfterWarnings']);
await writeEmbedPage();
await buildServers();
cpSync(inProject('src/placeholder.css'), inProject('dist/placeholder.css'));
await writeManifest();
writeFrameworkTypes(readElements());
