import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const inProject = (...parts) => join(ROOT, ...parts);
export const readText = (...parts) => readFileSync(inProject(...parts), 'utf8');
export const readJson = (...parts) => JSON.parse(readText(...parts));

/** Every file in `folder`, at any depth, by its path from there. */
export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

/** Runs a command in the open, and throws if it fails. */
export function run(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell, ...options });
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/** The script behind a dependency's command, so that Node can run it on any system, with no shell or PATH. */
export function binOf(name, command = name) {
  const manifest = inProject('node_modules', name, 'package.json');
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  return join(dirname(manifest), typeof bin === 'string' ? bin : bin[command]);
}

export const runNode = (args, options) => run(process.execPath, args, options);

/** As `runNode`, but other work can go on meanwhile. */
export async function startNode(args) {
  const [status] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }), 'exit');
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed`);
}
