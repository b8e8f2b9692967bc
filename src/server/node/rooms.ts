import type { WebSocket } from 'ws';
import { Archive } from '../room-store.js';
import { Line, refuse, type Socket, type Visit } from '../connection.js';
import { Reception } from '../room-gateway.js';
import { Refused } from '../refused.js';
import { Backup } from './backup.js';
import { sizeOf } from './database-files.js';
import { Database, isDamage } from './database.js';
import { logFault } from './log-fault.js';
import { Quotas, type HostLimits } from './quotas.js';

const LINES_CHECKED_EVERY_MS = 1000;
/** A check that is later than this shows that the server has not been listening. */
const STALL_MS = 250;
/** A device that does not answer a close would otherwise hold its connection for half a minute. */
const CLOSING_MS = 2000;
const HOUR_MS = 60 * 60 * 1000;

/** All the rooms of one process. Only those that someone is connected to are in memory. */
export class Rooms {
  readonly quotas: Quotas;
  readonly #database: Database;
  readonly #backup?: Backup;
  readonly #archive: Archive;
  readonly #limits: HostLimits;
  readonly #receptions = new Map<string, Reception>();
  readonly #sockets = new Set<WebSocket>();
  readonly #lines = new Set<Line>();
  readonly #timers: NodeJS.Timeout[];
  #checkDueAt = performance.now() + LINES_CHECKED_EVERY_MS;

  static async open({ data, backup: file }: { data: string; backup?: string }, limits: HostLimits): Promise<Rooms> {
    return new Rooms(data, file ? await Backup.open(file) : undefined, limits);
  }

  private constructor(data: string, backup: Backup | undefined, limits: HostLimits) {
    if (!sizeOf(data)) backup?.refuseLoss(data, 'is missing');
    try {
      this.#database = new Database(data, (error) => this.#recover(error));
    } catch (error) {
      if (isDamage((error as Error).cause)) backup?.refuseLoss(data, 'is damaged');
      throw error;
    }
    if (backup?.isStrangeTo(this.#database)) backup.refuseLoss(data, 'is new, or another database');
    this.#backup = backup;
    this.#archive = new Archive(this.#database);
    this.quotas = new Quotas(limits);
    this.#limits = limits;
    const tidy = (): Promise<void> => logFault('Expired rooms could not be deleted.', () => this.#tidy());
    void tidy();
    this.#timers = [
      setInterval(
        () => logFault('The lines could not be checked.', () => this.#checkLines()),
        LINES_CHECKED_EVERY_MS,
      ),
      setInterval(() => tidy().then(() => logFault('The last backup stays.', () => this.backUp())), HOUR_MS),
    ];
  }

  canStore(): Promise<boolean> {
    return this.#database.canStore();
  }

  async backUp(): Promise<void> {
    await this.#backup?.write(this.#database);
  }

  connect(ws: WebSocket, visit: Visit | Refused, address: string): void {
    const socket = this.#adopt(ws);
    // The device keeps its seat, and tries again until the server has been restarted.
    if (this.#database.isLost) return ws.terminate();
    const quota = this.quotas.forLine(address);
    if (quota instanceof Refused) return refuse(socket, quota);
    const { turns } = quota;
    ws.on('close', () => turns.add(ws, quota.release));
    if (visit instanceof Refused) return refuse(socket, visit);

    const line = new Line(socket, visit, quota);
    const reception = this.#receptions.get(visit.code) ?? new Reception(visit.code, this.#archive);
    this.#receptions.set(visit.code, reception);
    this.#lines.add(line);
    reception.add(line);
    ws.on('message', (data) => {
      if (turns.isFloodedBy(ws)) return ws.removeAllListeners('message').terminate();
      const text = String(data);
      turns.add(ws, () => {
        this.#discountStall();
        reception.receive(line, text);
      });
    });
    ws.on('close', () =>
      turns.add(ws, () => {
        this.#lines.delete(line);
        reception.hangUp(line);
      }),
    );
  }

  async close({ backUp }: { backUp: boolean }): Promise<void> {
    this.#timers.forEach(clearInterval);
    this.#cutEveryLine();
    try {
      if (backUp) await this.backUp();
    } finally {
      this.#database.close();
    }
  }

  #adopt(ws: WebSocket): Socket {
    this.#sockets.add(ws);
    ws.on('close', () => this.#sockets.delete(ws));
    // A broken or oversized frame is the device's fault, and `close` follows.
    ws.on('error', () => {});
    return {
      send: (text) => this.#database.whenSafe(() => ws.send(text)),
      close: () =>
        this.#database.whenSafe(() => {
          ws.close();
          setTimeout(() => ws.terminate(), CLOSING_MS).unref();
        }),
    };
  }

  /**
   * While the server stalls, the devices' pings wait unread. That time is not their silence, so this comes before
   * anything that may drop a silent line. It is measured on a clock that nobody can set.
   */
  #discountStall(): void {
    const stall = performance.now() - this.#checkDueAt;
    if (stall < STALL_MS) return;
    this.#checkDueAt += stall;
    for (const line of this.#lines) line.excuse(stall);
  }

  #checkLines(): void {
    this.#discountStall();
    this.#checkDueAt = performance.now() + LINES_CHECKED_EVERY_MS;
    this.#database.lookForLoss();
    for (const ws of this.#sockets) if (ws.bufferedAmount > this.#limits.unreadBytes) ws.terminate();
    for (const [code, reception] of this.#receptions) {
      this.#discountStall();
      reception.dropSilent();
      if (reception.isEmpty) this.#receptions.delete(code);
    }
  }

  #tidy(): void {
    for (const code of this.#archive.deleteIdle()) this.#receptions.get(code)?.reset();
    this.quotas.tidy(this.#archive.count());
  }

  /** Memory is now ahead of the disk. The devices come back to what is stored, and send their moves again. */
  #recover(error: unknown): void {
    console.error(`Moves could not be stored, so nobody was told of them. ${String(error)}`);
    this.#cutEveryLine();
  }

  #cutEveryLine(): void {
    for (const ws of this.#sockets) ws.terminate();
    for (const reception of this.#receptions.values()) reception.reset();
  }
}
