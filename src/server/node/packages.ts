// The packages that only the server needs. They are optional peers, so that a site with just the widget gets none.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The oldest versions that will do. */
const NEEDED = { ws: '8', libsql: '0.5' };

/** The manifest is looked for by hand, since a package's `exports` may hide it. */
function versionOf(name: string): string | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(name)!;
  const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).version;
}

const lacking = Object.entries(NEEDED)
  .map(([name, needed]) => ({ name, needed, found: versionOf(name) }))
  .filter(({ needed, found }) => !found || found.localeCompare(needed, 'en', { numeric: true }) < 0);
if (lacking.length) {
  for (const { name, needed, found } of lacking)
    console.error(`The server needs ${name} ${needed}, but ${found ?? 'none'} is installed.`);
  console.error(`Run: npm install ${lacking.map(({ name, needed }) => `${name}@${needed}`).join(' ')}`);
  process.exit(1);
}

export const { WebSocketServer } = await import('ws');
export const { default: Sqlite } = await import('libsql');
export const { default: AsyncSqlite } = await import('libsql/promise');
