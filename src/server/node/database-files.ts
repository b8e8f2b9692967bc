import { chmodSync, closeSync, constants, openSync, read, readSync, statSync, type Stats } from 'node:fs';
import { promisify } from 'node:util';

/** The files hold the seats' secrets. */
export const OWNER_ONLY = 0o600;
/** In SQLite's header, this byte is 1 in a file that was closed or copied whole, and 2 in one that has a log. */
const JOURNAL_BYTE = 18;
const CHUNK_BYTES = 1 << 20;

type Part = 'database' | 'log';
const PARTS: Part[] = ['database', 'log'];

/** A database's file, and those that SQLite may keep beside it. */
export const withCompanions = (file: string): string[] =>
  ['', '-wal', '-shm', '-journal'].map((ending) => file + ending);

export const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

const hasGrown = (then: Stats, now?: Stats): boolean => now?.ino === then.ino && now.size >= then.size;
const isSame = (then: Stats, now?: Stats): boolean =>
  now?.ino === then.ino && now.size === then.size && now.mtimeMs === then.mtimeMs;

/**
 * A database's file and its write-ahead log. SQLite goes on writing to a file that has been deleted, replaced or cut
 * short, and reports success. So both must be found exactly as the server left them, before and after every write.
 */
export class DatabaseFiles {
  /** Once set, nothing more may be read or written. */
  loss?: Error;
  readonly #paths: Record<Part, string>;
  /** Stays open as long as the database does, since closing any descriptor of a file drops SQLite's lock on it. */
  readonly #descriptor: number;
  #known!: Record<Part, Stats>;

  /** Makes the file if there is none. SQLite gives its log the same mode. */
  constructor(file: string) {
    this.#paths = { database: file, log: `${file}-wal` };
    this.#descriptor = openSync(file, constants.O_RDWR | constants.O_CREAT, OWNER_ONLY);
  }

  /** SQLite would apply such a log to a restored file, and so damage it. Beside a new file, it would hide a loss. */
  refuseStaleLog(): void {
    const byte = Buffer.alloc(1);
    readSync(this.#descriptor, byte, 0, 1, JOURNAL_BYTE);
    if ((byte[0] === 1 || !sizeOf(this.#paths.database)) && sizeOf(this.#paths.log))
      throw new Error(
        `${this.#paths.log} is left from a file that has been deleted or replaced. Put that back, or delete this`,
      );
  }

  /** Takes the files as they now are for the server's own. */
  adopt(): void {
    for (const part of PARTS) chmodSync(this.#paths[part], OWNER_ONLY);
    this.#known = { database: statSync(this.#paths.database), log: statSync(this.#paths.log) };
  }

  /** Throws if anything has changed, other than the part that has just been `written`. */
  check(written?: Part): void {
    if (this.loss) throw this.loss;
    for (const part of PARTS) {
      const now = this.#stat(part);
      if (!(part === written ? hasGrown : isSame)(this.#known[part], now)) {
        const fault = now ? 'replaced or changed by another program' : 'deleted';
        throw (this.loss = new Error(`${this.#paths[part]} was ${fault}. Restart the server.`));
      }
      this.#known[part] = now!;
    }
  }

  writeTo(part: Part, write: () => void): void {
    this.check();
    try {
      write();
    } finally {
      this.check(part);
    }
  }

  get lacksOnlyLog(): boolean {
    return !this.#stat('log') && isSame(this.#known.database, this.#stat('database'));
  }

  /** The bytes of the database's file, read off the main thread. */
  async *chunks(): AsyncGenerator<Buffer> {
    for (let at = 0; at < this.#known.database.size; at += CHUNK_BYTES) {
      const chunk = Buffer.alloc(CHUNK_BYTES);
      const { bytesRead } = await promisify(read)(this.#descriptor, chunk, 0, CHUNK_BYTES, at);
      yield chunk.subarray(0, bytesRead);
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #stat(part: Part): Stats | undefined {
    return statSync(this.#paths[part], { throwIfNoEntry: false });
  }
}
