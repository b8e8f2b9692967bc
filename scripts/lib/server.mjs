import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { inProject } from './project.mjs';

const notice = (others) =>
  `/*! sixes-sevens (MIT), with limiter (MIT, (c) John Hurliman), ipaddr.js (MIT, (c) whitequark)${others} */`;

/** Writes dist/server.js and dist/worker.js. */
export async function buildServers() {
  const { build } = await import('esbuild');
  const shared = { bundle: true, format: 'esm', target: 'es2022', absWorkingDir: inProject() };
  await build({
    ...shared,
    entryPoints: ['src/server/node/command.ts'],
    outfile: 'dist/server.js',
    platform: 'node',
    external: ['xstate', 'ws', 'libsql'],
    banner: {
      js: notice(
        ', proxy-addr, negotiator and fresh (MIT, (c) Douglas Christopher Wilson, Federico Romero, Isaac Z. Schlueter ' +
          'and TJ Holowaychuk) and mrmime (MIT, (c) Luke Edwards)',
      ),
    },
  });
  await build({
    ...shared,
    entryPoints: ['src/server/worker.ts'],
    outfile: 'dist/worker.js',
    banner: { js: notice(' and XState (MIT, (c) David Khourshid)') },
  });
}

/** Runs Node with `args`, and resolves with the process and the first address that it prints. */
export async function spawnServer(args, options) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (!line) throw new Error('The game server did not start.');
  return { child, url: /http\S+/.exec(line)[0] };
}
