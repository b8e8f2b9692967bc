import { accessSync, constants } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import { SCHEMA, type Sql } from '../room-store.js';
import { DatabaseFiles, OWNER_ONLY } from './database-files.js';
import { logFault } from './log-fault.js';
import { Sqlite } from './packages.js';

/** The version of the schema. Each stored room has a version of its own. */
const VERSION = 1;
/** Tells this server's files from other programs'. The bytes spell "6s7s". */
export const APPLICATION_ID = 0x36733773;
/** Keeps the log at a few megabytes. */
const WRITES_BETWEEN_CHECKPOINTS = 500;

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test((error as NodeJS.ErrnoException).code ?? '');

/** Changes nothing in a file that it does not know to be sound, and its own. */
function setUp(sqlite: Libsql.Database): void {
  const valueOf = (query: string): unknown => (sqlite.prepare(query).raw().all()[0] as unknown[])[0];
  // A second server on the same file would not see this one's moves.
  sqlite.exec('PRAGMA locking_mode = EXCLUSIVE');
  if (valueOf('SELECT count(*) FROM sqlite_master') === 0)
    sqlite.exec(
      `BEGIN; ${SCHEMA} PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${VERSION}; COMMIT`,
    );
  if (valueOf('PRAGMA application_id') !== APPLICATION_ID) throw new Error("it is another program's database");
  const version = valueOf('PRAGMA user_version') as number;
  if (version > VERSION)
    throw new Error(`it is version ${version}, from a newer server; this one reads ${VERSION}`);
  // A finding may quote a damaged name, so it is read as bytes: see `decode` in room-store.ts.
  const finding = new TextDecoder().decode(
    valueOf('SELECT CAST(quick_check AS BLOB) FROM pragma_quick_check(1)') as ArrayBuffer,
  );
  if (finding !== 'ok') throw new Sqlite.SqliteError(`it is damaged (${finding})`, 'SQLITE_CORRUPT');
  // The log is opened only at the next read.
  sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA user_version');
  // From here on only a commit writes the log, and only a checkpoint writes the file. `DatabaseFiles` relies on that.
  sqlite.exec('PRAGMA cache_spill = OFF; PRAGMA wal_autocheckpoint = 0; PRAGMA wal_checkpoint');
}

/**
 * SQLite in a file. A write that reaches the disk is slow, so all those of one turn of the event loop are committed
 * together, and the messages that report them wait until then.
 */
export class Database implements Sql {
  readonly #files: DatabaseFiles;
  readonly #sqlite: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  readonly #onLoss: (error: unknown) => void;
  readonly #waiting: { onSafe: () => void; onLost?: () => void }[] = [];
  #fault?: unknown;
  #nextCommit?: NodeJS.Immediate;
  #writesInLog = 0;
  #isBeingCopied = false;

  /** `onLoss` is called when a commit has failed, or the file is lost. No waiting message has been sent. */
  constructor(file: string, onLoss: (error: unknown) => void) {
    this.#onLoss = onLoss;
    try {
      // SQLite would give only a number for this.
      accessSync(dirname(file), constants.W_OK);
      this.#files = new DatabaseFiles(file);
      this.#files.refuseStaleLog();
      this.#sqlite = new Sqlite(file);
      setUp(this.#sqlite);
      this.#files.adopt();
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      const fault = code === 'SQLITE_BUSY' ? 'another server is using it' : message;
      throw new Error(`Cannot keep rooms in ${file}: ${fault}.`, { cause });
    }
  }

  /** The file has been deleted or changed from outside. That lasts until a restart. */
  get isLost(): boolean {
    return !!this.#files.loss;
  }

  read<Row>(query: string, ...values: unknown[]): Row[] {
    // A file that has been swapped would say that a room does not exist, and its players would forget it.
    this.#throwIfLost();
    return this.#prepared(query).all(values) as Row[];
  }

  write(query: string, ...values: unknown[]): void {
    this.#transact(() => this.#run(query, values));
  }

  /** Calls `onSafe` once all that has been written so far is on the disk. The order of calls is kept. */
  whenSafe(onSafe: () => void, onLost?: () => void): void {
    if (this.#nextCommit) this.#waiting.push({ onSafe, onLost });
    else onSafe();
  }

  /** Finds out by trying, with a write that changes nothing. */
  async canStore(): Promise<boolean> {
    if (this.isLost) return false;
    this.#transact(() => this.#sqlite.exec(`PRAGMA user_version = ${VERSION}`));
    return new Promise((resolve) =>
      this.whenSafe(
        () => resolve(true),
        () => resolve(false),
      ),
    );
  }

  /** Finds a loss without waiting for the next move. */
  lookForLoss(): void {
    if (this.isLost) return;
    this.#attempt(() => this.#files.check());
    if (this.#fault) this.#commitSoon();
  }

  /** Writes all that is stored so far to a new `file`, one copy at a time. Meanwhile, moves go to the log alone. */
  async copyTo(file: string): Promise<void> {
    this.lookForLoss();
    this.#commit();
    this.#checkpoint();
    this.#isBeingCopied = true;
    try {
      await writeFile(file, this.#files.chunks(), { flag: 'wx', mode: OWNER_ONLY, flush: true });
    } finally {
      this.#isBeingCopied = false;
    }
    this.#throwIfLost();
  }

  /** Throws if the file is lost, and then leaves it open: closing would write to whatever has taken its place. */
  close(): void {
    this.lookForLoss();
    this.#commit();
    this.#files.check();
    // Leaves one whole file, to copy or to move. The lock is let go only at the next read.
    this.#sqlite.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version');
    this.#sqlite.close();
    this.#files.close();
  }

  #throwIfLost(): void {
    this.lookForLoss();
    if (this.#files.loss) throw this.#files.loss;
  }

  #transact(write: () => void): void {
    this.#attempt(() => {
      if (!this.#sqlite.inTransaction) this.#run('BEGIN');
      write();
    });
    this.#writesInLog++;
    this.#commitSoon();
  }

  #commitSoon(): void {
    this.#nextCommit ??= setImmediate(() => logFault('A commit has failed.', () => this.#commit()));
  }

  #commit(): void {
    if (!this.#nextCommit) return;
    if (this.#sqlite.inTransaction) this.#attempt(() => this.#files.writeTo('log', () => this.#run('COMMIT')));
    const [fault, waiting] = [this.#fault, this.#waiting.splice(0)];
    this.#fault = this.#nextCommit = undefined;
    for (const { onSafe, onLost } of waiting) (fault ? onLost : onSafe)?.();
    if (fault) return this.#abandon(fault);
    if (this.#writesInLog >= WRITES_BETWEEN_CHECKPOINTS && !this.#isBeingCopied) this.#checkpoint();
  }

  #abandon(fault: unknown): void {
    this.#onLoss(fault);
    if (this.#sqlite.inTransaction) this.#run('ROLLBACK');
    // A deleted log is still open, so the moves that it holds can be rescued.
    if (this.#files.lacksOnlyLog) this.#sqlite.exec('PRAGMA wal_checkpoint');
  }

  /** Moves the log's pages into the file. */
  #checkpoint(): void {
    this.#writesInLog = 0;
    this.#files.writeTo('database', () => this.#sqlite.exec('PRAGMA wal_checkpoint'));
  }

  /** After one fault, the whole transaction is lost. */
  #attempt(step: () => void): void {
    try {
      if (!this.#fault) step();
    } catch (error) {
      this.#fault = error;
    }
  }

  #run(query: string, values: unknown[] = []): void {
    this.#prepared(query).run(values);
  }

  #prepared(query: string): Libsql.Statement {
    if (!this.#statements.has(query)) this.#statements.set(query, this.#sqlite.prepare(query));
    return this.#statements.get(query)!;
  }
}
