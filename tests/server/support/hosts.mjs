// The two built servers, on loopback, behind one interface.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import Sqlite from 'libsql';
import { ensureInstalled } from '../../../scripts/lib/install.mjs';
import { inProject, readJson, ROOT } from '../../../scripts/lib/project.mjs';
import { spawnServer } from '../../../scripts/lib/server.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'sixes-'));
const running = new Set();
after(async () => {
  for (const host of running) await host.stop();
  rmSync(scratch, { recursive: true });
});

export const newFolder = () => mkdtempSync(join(scratch, 'host-'));

/** Without what a shell may have set. */
export const ENV = { ...process.env, HOST: '', PORT: '' };

/** Runs the Node server until it ends by itself. */
export function runServer(flags, env) {
  const options = { cwd: newFolder(), env: { ...ENV, ...env }, encoding: 'utf8', timeout: 30_000 };
  return spawnSync(process.execPath, [inProject('dist/server.js'), ...flags], options);
}

export function assertRefused(flags, words) {
  const { status, stderr } = runServer(['--port', '0', ...flags]);
  assert.match(stderr, words);
  assert.deepEqual([status, /^\s+at /m.test(stderr)], [1, false]);
  return stderr;
}

export function alter(file, statements) {
  const sqlite = new Sqlite(file);
  sqlite.exec(statements);
  sqlite.close();
}

class Host {
  folder = newFolder();
  /** How far its clock is ahead. */
  shift = 0;

  async start({ origins = [] } = {}) {
    running.add(this);
    this.url = await this.launch(origins);
    return this;
  }

  async stop() {
    if (running.delete(this)) await this.end();
  }

  /** Stops without warning, and starts again `later` by so many milliseconds. */
  async restart(later = 0) {
    await this.stop();
    this.shift += later;
    return this.start();
  }
}

export class NodeHost extends Host {
  data = join(this.folder, 'rooms.db');
  flags = [];
  /** What the server has written to its standard error. */
  log = '';

  async launch(origins) {
    const clock = ['--import', new URL('shifted-clock.mjs', import.meta.url).href];
    const flags = ['--port', '0', '--data', this.data, ...origins.flatMap((origin) => ['--origin', origin])];
    const { child, url } = await spawnServer([...clock, inProject('dist/server.js'), ...flags, ...this.flags], {
      env: { ...ENV, SHIFT_MS: this.shift },
      stdio: 'pipe',
    });
    child.stderr.on('data', (text) => (this.log += text));
    this.child = child;
    this.exit = once(child, 'close');
    return url;
  }

  async end() {
    this.child?.kill('SIGKILL');
    await this.exit;
  }

  /** Resolves with its exit code. */
  async signal(name) {
    this.child.kill(name);
    return (await this.exit)[0];
  }

  /** The Node server deletes expired rooms as it starts. */
  async expire() {}
}

/** The Worker, set up from wrangler.json, as a deployment would be. */
export class WorkerHost extends Host {
  /** A rate limit in place of the configured one. */
  limit;

  async launch(origins) {
    ensureInstalled('tests/server/cloudflare');
    const { Miniflare } = createRequire(inProject('tests/server/cloudflare/'))('miniflare');
    const { main, compatibility_date, assets, durable_objects, migrations, ratelimits } = readJson('wrangler.json');
    const [{ name, class_name }] = durable_objects.bindings;
    const modules = ['tests/server/support/watched-worker.mjs', main];
    this.miniflare = new Miniflare({
      cf: false,
      host: '127.0.0.1',
      modulesRoot: ROOT,
      modules: modules.map((path) => ({ type: 'ESModule', path: inProject(path) })),
      compatibilityDate: compatibility_date,
      bindings: { ORIGINS: origins.join(', '), SHIFT_MS: this.shift },
      durableObjects: {
        [name]: { className: class_name, useSQLite: migrations[0].new_sqlite_classes.includes(class_name) },
      },
      ratelimits: Object.fromEntries(
        ratelimits.map(({ name, simple }) => [name, { simple: this.limit ?? simple }]),
      ),
      durableObjectsPersist: this.folder,
      assets: {
        directory: inProject(assets.directory),
        binding: assets.binding,
        routerConfig: { has_user_worker: true },
        assetConfig: { html_handling: assets.html_handling },
      },
    });
    return (await this.miniflare.ready).href;
  }

  end() {
    return this.miniflare.dispose();
  }

  /** Rings the room's alarm if it is due, and reports what its object then holds. */
  async inspect(room) {
    return (await fetch(`${this.url}?inspect=${room}`)).json();
  }

  expire(room) {
    return this.inspect(room);
  }
}
