// The packages that only the server needs. They are optional peers, so that a site with just the widget gets none.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const NEEDED = [
  { name: 'ws', oldest: '8.17.1', range: '8' },
  { name: 'libsql', oldest: '0.5', range: '0.5' },
];

/** The manifest is looked for by hand, since a package's `exports` may hide it. */
function versionOf(name: string): string | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(name)!;
  const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).version;
}

const lacking = NEEDED.map((needed) => ({ ...needed, found: versionOf(needed.name) })).filter(
  ({ oldest, found }) => !found || found.localeCompare(oldest, 'en', { numeric: true }) < 0,
);
if (lacking.length) {
  for (const { name, oldest, found } of lacking)
    console.error(`The server needs ${name} ${oldest} or later, but ${found ?? 'none'} is installed.`);
  console.error(`Run: npm install ${lacking.map(({ name, range }) => `${name}@${range}`).join(' ')}`);
  process.exit(1);
}

export const { WebSocketServer } = await import('ws');
export const { default: Sqlite } = await import('libsql');
export const { default: AsyncSqlite } = await import('libsql/promise');
