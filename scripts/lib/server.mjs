import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs Node with `args`, and resolves with the process and the first address that it prints. */
export async function spawnServer(args, options) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (!line) throw new Error('The game server did not start.');
  return { child, url: /http\S+/.exec(line)[0] };
}
