// Writes the JavaScript in dist/, embed.html, and the licence texts of what they hold.
import { writeFileSync } from 'node:fs';
import { rollup } from 'rollup';
import { dropIns, modules } from '../rollup.config.mjs';
import { bundleAlone } from './lib/bundle-alone.mjs';
import { writeEmbedPage } from './lib/embed-page.mjs';
import { LICENCES_FILE, licenceTexts, packagesInChunk } from './lib/licences.mjs';
import { inProject } from './lib/project.mjs';

const failOnWarning = (level, log, handle) => handle(level === 'warn' ? 'error' : level, log);

async function write({ output, ...input }) {
  const bundle = await rollup({ ...input, onLog: failOnWarning });
  return (await bundle.write(output)).output;
}

await write(modules);
const packagesByFile = Object.fromEntries(
  await Promise.all(
    dropIns.map(async (config) => {
      const [chunk] = await write(config);
      return [config.output.file, packagesInChunk(chunk)];
    }),
  ),
);
writeFileSync(inProject('dist', LICENCES_FILE), licenceTexts(Object.values(packagesByFile).flat()));
writeEmbedPage(packagesByFile);

await bundleAlone('src/server/worker.ts', 'dist/worker.js', { format: 'esm' });
await bundleAlone('src/server/node/command.ts', 'dist/server.js', {
  format: 'esm',
  platform: 'node',
  external: ['xstate', 'ws', 'libsql'],
});
