// `--backup`: whole copies of the database, each checked before it replaces the last.
import { constants, existsSync } from 'node:fs';
import { chmod, copyFile, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { idleLimit } from '../room-store.js';
import { OWNER_ONLY, sizeOf, withCompanions } from './database-files.js';
import { APPLICATION_ID, type Database } from './database.js';
import { AsyncSqlite } from './packages.js';

/** Every file that keeping a backup in `file` writes. */
export const backupFiles = (
  file: string,
): Record<'latest' | 'previous' | 'nextLatest' | 'nextPrevious', string> => ({
  latest: file,
  previous: `${file}.previous`,
  nextLatest: `${file}.tmp`,
  nextPrevious: `${file}.previous.tmp`,
});

/** Enough to tell a database's own backup from another's. */
const ROOMS_COMPARED = 100;

/** A copy that has rooms. */
interface Copy {
  file: string;
  /** When a room in the copy was last stored. */
  storedAt: number;
  /** The codes of some rooms that had not expired, in hexadecimal: see `decode` in room-store.ts. */
  codes: string | null;
}

/** Checks a copy off the main thread. Gives null if it has no rooms. */
async function inspect(file: string): Promise<Copy | null> {
  if (!sizeOf(file)) return null;
  // libsql keeps a file open for as long as a statement lives. An attached one is closed when it is detached.
  const sqlite = new AsyncSqlite(':memory:', {});
  const valueOf = async (query: string): Promise<unknown> => (await sqlite.prepare(query)).raw().get()[0];
  await sqlite.exec(`ATTACH '${file.replaceAll("'", "''")}' AS copy`);
  try {
    if ((await valueOf('PRAGMA copy.application_id')) !== APPLICATION_ID)
      throw new Error("it is another program's database");
    await sqlite.exec("CREATE TABLE findings AS SELECT * FROM pragma_quick_check(1, 'copy')");
    if (!(await valueOf("SELECT quick_check = 'ok' FROM findings"))) throw new Error('it is damaged');
    // Without a log of its own, the copy is one file that can be read anywhere.
    await sqlite.exec('PRAGMA copy.journal_mode = DELETE');
    await sqlite.exec(
      `CREATE TABLE latest AS SELECT max(CAST(at AS INTEGER)) FROM copy.rooms;
       CREATE TABLE live AS SELECT hex(code) AS code FROM copy.rooms WHERE at > ${idleLimit()} LIMIT ${ROOMS_COMPARED}`,
    );
    const storedAt = (await valueOf('SELECT * FROM latest')) as number | null;
    const codes = (await valueOf('SELECT group_concat(code) FROM live')) as string | null;
    return storedAt === null ? null : { file, storedAt, codes };
  } finally {
    await sqlite.exec('DETACH copy');
    sqlite.close();
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export class Backup {
  readonly #files: ReturnType<typeof backupFiles>;
  /** The newest copy that has rooms. */
  #kept: Copy | null = null;
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(file: string) {
    this.#files = backupFiles(file);
  }

  /** Throws if `file` holds anything but a sound backup, since that would be written over. */
  static async open(file: string): Promise<Backup> {
    const backup = new Backup(file);
    const copies = [backup.#files.latest, backup.#files.previous].filter(existsSync);
    for (const copy of copies) {
      if (backup.#kept) break;
      backup.#kept = await inspect(copy).catch((cause: Error) => {
        throw new Error(`${copy} is not a sound backup: ${cause.message}. Choose another name, or move it away.`, {
          cause,
        });
      });
    }
    for (const copy of copies) await chmod(copy, OWNER_ONLY);
    return backup;
  }

  /** For a database in `data` that has a `fault`. Throws, with the way to restore it, if the backup has rooms. */
  refuseLoss(data: string, fault: string): void {
    if (!this.#kept) return;
    const { latest, previous } = this.#files;
    throw new Error(
      `${data} ${fault}, but ${this.#kept.file} has rooms. To restore them, run:\n` +
        `  rm -f "${data}-wal"\n  cp -p "${this.#kept.file}" "${data}"\n` +
        `To do without them, move ${latest} and ${previous} away.`,
    );
  }

  /** Whether `database` has none of the backup's rooms that cannot have expired. Two copies of it would leave no trace of them. */
  sharesNoRoomWith(database: Database): boolean {
    const codes = this.#kept?.codes;
    return !!codes && !database.read('SELECT 1 FROM rooms WHERE instr(?, hex(code)) LIMIT 1', codes).length;
  }

  /** Waits for a copy that is under way, and then writes another. */
  write(database: Database): Promise<void> {
    const written = this.#writing.then(() => this.#replace(database));
    this.#writing = written.catch(() => {});
    return written.catch((cause: Error) => {
      throw new Error(`Cannot write the backup ${this.#files.latest}: ${cause.message}`, { cause });
    });
  }

  async #replace(database: Database): Promise<void> {
    const { latest, previous, nextLatest, nextPrevious } = this.#files;
    await this.#removeDrafts();
    try {
      await database.copyTo(nextLatest);
      const copy = await inspect(nextLatest);
      if (!copy && this.#kept && this.#kept.storedAt > idleLimit()) return;
      // Copied, and not renamed, so that there is no moment with no backup.
      if (existsSync(latest)) {
        await copyFile(latest, nextPrevious, constants.COPYFILE_EXCL);
        await sync(nextPrevious, 'r+');
        await rename(nextPrevious, previous);
      }
      await rename(nextLatest, latest);
      this.#kept = copy && { ...copy, file: latest };
      // A rename is on the disk only once its folder is. Windows cannot sync a folder.
      if (process.platform !== 'win32') await sync(dirname(latest), 'r');
    } finally {
      await this.#removeDrafts();
    }
  }

  /** With what SQLite may have left beside them, if the server was killed in the middle of a copy. */
  async #removeDrafts(): Promise<void> {
    const { nextLatest, nextPrevious } = this.#files;
    for (const file of [...withCompanions(nextLatest), nextPrevious]) await rm(file, { force: true });
  }
}
