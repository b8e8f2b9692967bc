import type { WebSocket } from 'ws';
import { RoomStore } from '../room-store.js';
import { Connection, refuse, type Socket, type ConnectionInfo } from '../connection.js';
import { RoomGateway } from '../room-gateway.js';
import { Refused } from '../refused.js';
import { Backup } from './backup.js';
import { sizeOf } from './database-files.js';
import { Database, isDamage } from './database.js';
import { logFault } from './log-fault.js';
import { Quotas, type HostLimits } from './quotas.js';

const CONNECTIONS_CHECKED_EVERY_MS = 1000;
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
  readonly #store: RoomStore;
  readonly #limits: HostLimits;
  readonly #gateways = new Map<string, RoomGateway>();
  readonly #sockets = new Set<WebSocket>();
  readonly #connections = new Set<Connection>();
  readonly #timers: NodeJS.Timeout[];
  #checkDueAt = performance.now() + CONNECTIONS_CHECKED_EVERY_MS;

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
    if (backup?.sharesNoRoomWith(this.#database)) backup.refuseLoss(data, 'is new, or another database');
    this.#backup = backup;
    this.#store = new RoomStore(this.#database);
    this.quotas = new Quotas(limits);
    this.#limits = limits;
    const cleanUp = (): Promise<void> => logFault('Expired rooms could not be deleted.', () => this.#cleanUp());
    void cleanUp();
    this.#timers = [
      setInterval(
        () => logFault('The connections could not be checked.', () => this.#checkConnections()),
        CONNECTIONS_CHECKED_EVERY_MS,
      ),
      setInterval(() => cleanUp().then(() => logFault('The last backup stays.', () => this.backUp())), HOUR_MS),
    ];
  }

  canStore(): Promise<boolean> {
    return this.#database.canStore();
  }

  async backUp(): Promise<void> {
    await this.#backup?.write(this.#database);
  }

  connect(ws: WebSocket, info: ConnectionInfo | Refused, address: string): void {
    const socket = this.#wrap(ws);
    // The device keeps its seat, and tries again until the server has been restarted.
    if (this.#database.isLost) return ws.terminate();
    const quota = this.quotas.forConnection(address);
    if (quota instanceof Refused) return refuse(socket, quota);
    const { queue } = quota;
    ws.on('close', () => queue.add(ws, quota.release));
    if (info instanceof Refused) return refuse(socket, info);

    const connection = new Connection(socket, info, quota);
    const gateway = this.#gateways.get(info.code) ?? new RoomGateway(info.code, this.#store);
    this.#gateways.set(info.code, gateway);
    this.#connections.add(connection);
    gateway.add(connection);
    ws.on('message', (data) => {
      if (queue.isFloodedBy(ws)) return ws.removeAllListeners('message').terminate();
      const text = String(data);
      queue.add(ws, () => {
        this.#discountStall();
        gateway.receive(connection, text);
      });
    });
    ws.on('close', () =>
      queue.add(ws, () => {
        this.#connections.delete(connection);
        gateway.disconnect(connection);
      }),
    );
  }

  async close({ backUp }: { backUp: boolean }): Promise<void> {
    this.#timers.forEach(clearInterval);
    this.#terminateAll();
    try {
      if (backUp) await this.backUp();
    } finally {
      this.#database.close();
    }
  }

  #wrap(ws: WebSocket): Socket {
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
   * anything that may drop a silent connection. The stall is measured on a clock that nobody can set.
   */
  #discountStall(): void {
    const stall = performance.now() - this.#checkDueAt;
    if (stall < STALL_MS) return;
    this.#checkDueAt += stall;
    for (const connection of this.#connections) connection.discountSilence(stall);
  }

  #checkConnections(): void {
    this.#discountStall();
    this.#checkDueAt = performance.now() + CONNECTIONS_CHECKED_EVERY_MS;
    this.#database.lookForLoss();
    for (const ws of this.#sockets) if (ws.bufferedAmount > this.#limits.unreadBytes) ws.terminate();
    for (const [code, gateway] of this.#gateways) {
      this.#discountStall();
      gateway.dropSilent();
      if (gateway.isEmpty) this.#gateways.delete(code);
    }
  }

  #cleanUp(): void {
    for (const code of this.#store.deleteIdle()) this.#gateways.get(code)?.reset();
    this.quotas.cleanUp(this.#store.count());
  }

  /** Memory is now ahead of the disk. The devices come back to what is stored, and send their moves again. */
  #recover(error: unknown): void {
    console.error(`Moves could not be stored, so nobody was told of them. ${String(error)}`);
    this.#terminateAll();
  }

  #terminateAll(): void {
    for (const ws of this.#sockets) ws.terminate();
    for (const gateway of this.#gateways.values()) gateway.reset();
  }
}
