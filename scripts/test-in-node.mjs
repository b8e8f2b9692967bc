// Runs one suite under node:test. Flags after its name, such as --watch, go to Node.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { getChromium } from './lib/browsers.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { ensureProgram } from './lib/programs.mjs';
import { inProject, ROOT } from './lib/project.mjs';

const testsIn = (folder) =>
  readdirSync(inProject('tests', folder))
    .filter((name) => name.includes('.test.'))
    .map((name) => `tests/${folder}/${name}`);

/** These need no socket and no build. */
const ROOM_TESTS = ['tests/server/room.test.mjs', 'tests/server/seats.test.mjs'];

/** Not tsx, which names every closure as it is made, and so slows the solvers' loops several times over. */
const TYPESCRIPT = ['--import', '@oxc-node/core/register'];

async function getHosts() {
  ensureInstalled('tests/server/cloudflare');
  await ensureProgram('caddy');
  await getChromium();
}

async function getWordPress() {
  for (const name of ['php', 'mariadb', 'wordpress']) await ensureProgram(name);
  await getChromium();
}

const SUITES = {
  source: {
    files: [...testsIn('unit'), ...testsIn('store'), ...ROOM_TESTS],
    flags: [...TYPESCRIPT, '--import', './tests/support/mocha-globals.mjs'],
  },
  pages: { files: testsIn('pages'), install: getChromium },
  server: {
    files: testsIn('server').filter((file) => !ROOM_TESTS.includes(file)),
    flags: TYPESCRIPT,
    install: getHosts,
  },
  online: { files: testsIn('online'), install: getChromium },
  package: { files: testsIn('package'), flags: TYPESCRIPT, install: getChromium },
  site: { files: testsIn('site'), flags: TYPESCRIPT, install: getWordPress },
};

const [name, ...given] = process.argv.slice(2);
const { files, flags = [], install } = SUITES[name];
// Here, and not in each file, since two installs cannot run at once.
await install?.();

// By itself Node would leave one core idle, and a file often waits for a browser or a server.
const concurrency = `--test-concurrency=${availableParallelism() + 1}`;
const args = [...flags, '--test', '--test-reporter=spec', concurrency, ...given, ...files];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
