// What the server as a whole, and each address, may use. On Cloudflare there is only wrangler.json's rate limit.
import type { Socket } from 'node:net';
import type { TokenBucket } from 'limiter';
import { addressGroupOf } from '../address-group.js';
import { fullBucket } from '../limits.js';
import type { Quota } from '../connection.js';
import { Refused } from '../refused.js';
import { FairQueue } from './fair-queue.js';

export const HOST_LIMITS = {
  rooms: 100_000,
  /** Of any kind, WebSocket or HTTP. */
  tcpSockets: 10_000,
  /** WebSockets. */
  connectionsPerAddress: 1000,
  /** Of any kind, from an address that is no proxy. */
  tcpSocketsPerAddress: 2000,
  /** These two are for one address, and may all be used at once. */
  newRoomsPerHour: 400,
  wrongCodesPerHour: 400,
  /** From one address, and not yet acted on. */
  waitingMessages: 10_000,
  /** Bytes that a connection has been sent, and has not taken. */
  unreadBytes: 1_000_000,
};

export type HostLimits = typeof HOST_LIMITS;

interface Usage {
  tcpSockets: number;
  connections: number;
  newRooms: TokenBucket;
  wrongCodes: TokenBucket;
  queue: FairQueue;
}

const isUnused = (bucket: TokenBucket): boolean => bucket.getWaitTime(bucket.bucketSize) === 0;

export class Quotas {
  readonly #limits: HostLimits;
  readonly #usage = new Map<string, Usage>();
  #rooms = 0;

  constructor(limits: HostLimits) {
    this.#limits = limits;
  }

  /** Counts a TCP socket until it closes, or closes one too many. */
  countTcpSocket(socket: Socket, address: string): void {
    const usage = this.#usageOf(addressGroupOf(address));
    socket.on('close', () => usage.tcpSockets--);
    if (++usage.tcpSockets > this.#limits.tcpSocketsPerAddress) socket.destroy();
  }

  /** Counts a connection from `address` until it is released. */
  forConnection(address: string): (Quota & { queue: FairQueue; release(): void }) | Refused {
    const usage = this.#usageOf(addressGroupOf(address));
    if (usage.connections >= this.#limits.connectionsPerAddress)
      return new Refused('busy', 'Too many connections from this address.');
    usage.connections++;
    return {
      queue: usage.queue,
      release: () => usage.connections--,
      countNewRoom: () => {
        if (this.#rooms >= this.#limits.rooms) throw new Refused('busy', 'The server has too many rooms.');
        if (!usage.newRooms.tryRemoveTokens(1)) throw new Refused('busy', 'Too many new rooms from this address.');
        this.#rooms++;
      },
      // Past the limit a right code is refused too, or guessing could go on.
      countGuess(isRight) {
        if (usage.wrongCodes.getWaitTime(1) > 0)
          throw new Refused('busy', 'Too many wrong codes from this address.');
        if (!isRight) usage.wrongCodes.tryRemoveTokens(1);
      },
    };
  }

  /** Takes the true number of `rooms`, and forgets the addresses that have nothing counted against them. */
  cleanUp(rooms: number): void {
    this.#rooms = rooms;
    for (const [group, { tcpSockets, connections, newRooms, wrongCodes }] of this.#usage)
      if (!tcpSockets && !connections && isUnused(newRooms) && isUnused(wrongCodes)) this.#usage.delete(group);
  }

  #usageOf(group: string): Usage {
    const { newRoomsPerHour, wrongCodesPerHour, waitingMessages } = this.#limits;
    const usage = this.#usage.get(group) ?? {
      tcpSockets: 0,
      connections: 0,
      newRooms: fullBucket(newRoomsPerHour, newRoomsPerHour, 'hour'),
      wrongCodes: fullBucket(wrongCodesPerHour, wrongCodesPerHour, 'hour'),
      queue: new FairQueue(waitingMessages),
    };
    this.#usage.set(group, usage);
    return usage;
  }
}
