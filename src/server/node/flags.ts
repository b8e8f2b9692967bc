import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { parseWhole } from '../../core/options.js';
import { readOrigin } from '../routes.js';
import { backupFiles } from './backup.js';
import { withCompanions } from './database-files.js';
import type { Settings } from './host.js';

export const USAGE = `Usage: sixes-sevens-server [options]
  --port 8067        or PORT; 0 takes any free port
  --host 127.0.0.1   or HOST; 0.0.0.0 opens it to the network
  --data rooms.db    the SQLite file that keeps the rooms
  --backup FILE      keeps a copy of the rooms there: at the start, every hour, and at a clean stop
  --origin URL       a site that may use the server; repeat it for more. With none, any may.
  --proxy ADDRESS    a reverse proxy, or a range, whose X-Forwarded-For is believed, as this machine's is
  --help`;

/** Where a path leads through its links, even if there is no file there yet. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    if (!existsSync(dirname(path))) return resolve(path);
    const folder = realpathSync.native(dirname(path));
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
  }
}

function readPath(flag: string, path: string, dist: string): string {
  if (!path || statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${flag} takes the name of a file, such as ${join(path, 'rooms.db')}.`);
  const file = realPath(path);
  if (file.startsWith(realPath(dist) + sep) || resolve(path).startsWith(resolve(dist) + sep))
    throw new Error(`${flag} must be outside ${dist}, where anyone could download the seats' secrets.`);
  return file;
}

function readBackup(path: string, data: string, dist: string): string {
  const backup = readPath('--backup', path, dist);
  if (!existsSync(dirname(backup))) throw new Error(`--backup needs the folder ${dirname(backup)}. Make it first.`);
  const taken = withCompanions(data);
  if (Object.values(backupFiles(backup)).some((file) => taken.includes(realPath(file))))
    throw new Error(`--backup would write over the database, ${data}. Give it a file of its own.`);
  return backup;
}

/** Gives null for `--help`, and throws an error that names a faulty flag. */
export function readFlags(args: string[], dist: string, env: NodeJS.ProcessEnv = {}): Settings | null {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: env.HOST || '127.0.0.1' },
      data: { type: 'string', default: 'rooms.db' },
      backup: { type: 'string' },
      origin: { type: 'string', multiple: true, default: [] },
      proxy: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return null;
  const [portName, portText] = values.port === undefined ? ['PORT', env.PORT || '8067'] : ['--port', values.port];
  const port = parseWhole(portText, 0, 65535);
  if (port === undefined) throw new Error(`${portName} takes a whole number from 0 to 65535, not "${portText}".`);
  // Node would take an empty host, as from an unset variable, to mean every network.
  if (!values.host) throw new Error('--host takes an address, such as 127.0.0.1.');
  const data = readPath('--data', values.data, dist);
  const backup = values.backup === undefined ? undefined : readBackup(values.backup, data, dist);
  const origins = values.origin.flatMap((list) => list.split(',')).map((origin) => readOrigin(origin.trim()));
  return { port, host: values.host, data, backup, dist, origins, proxies: ['loopback', ...values.proxy] };
}
