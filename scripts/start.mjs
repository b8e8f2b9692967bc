// Installs what is missing, builds, and serves the site with its game server, on loopback.
// PORT chooses the port, and DEMO_HOST=0.0.0.0 opens it to the network.
import './lib/check-node.mjs';
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { inProject, ROOT, runNode } from './lib/project.mjs';
import { serve } from './lib/serve.mjs';
import { spawnServer } from './lib/server.mjs';
import { buildSite, storybookBuild } from './lib/site.mjs';

/** Not site/, which is for a static host, and must not offer this game server. */
const FOLDER = '.demo';

function holdStorybookPage(text, head = '') {
  mkdirSync(inProject(FOLDER, 'storybook'), { recursive: true });
  writeFileSync(
    inProject(FOLDER, 'storybook/index.html'),
    `<!doctype html><html lang="en"><title>Storybook</title>${head}<p>${text}`,
  );
}

/** It takes longer than everything else, so the demo does not wait for it. */
function buildStorybookMeanwhile() {
  holdStorybookPage(
    'Storybook is being built. This page will open it in a moment.',
    '<meta http-equiv="refresh" content="3">',
  );
  const folder = inProject('storybook-static');
  const builder = spawn(process.execPath, storybookBuild(folder), { cwd: ROOT, stdio: 'ignore' });
  builder.on('exit', (status) => {
    if (status === 0) cpSync(folder, inProject(FOLDER, 'storybook'), { recursive: true });
    else holdStorybookPage('Storybook could not be built. <code>npm run build-storybook</code> shows why.');
  });
  process.on('exit', () => builder.kill());
}

async function startGameServer() {
  // PORT is the demo's, and some shells set HOST by themselves.
  const flags = ['--port', '0', '--host', '127.0.0.1'];
  const { child, url } = await spawnServer(['dist/server.js', ...flags], { cwd: ROOT });
  process.on('exit', () => child.kill());
  return url;
}

runNode(['scripts/build.mjs']);
await buildSite(inProject(FOLDER), { server: '.' });
process.on('SIGTERM', () => process.exit());
const { url, otherUrls } = await serve(inProject(FOLDER), {
  port: Number(process.env.PORT) || undefined,
  host: process.env.DEMO_HOST || undefined,
  gameServer: await startGameServer(),
});
console.log(`\nThe demo is at ${url} (Ctrl+C stops it)`);
for (const other of otherUrls) console.log(`Other devices can open ${other}`);
buildStorybookMeanwhile();
