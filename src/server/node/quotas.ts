// What the server as a whole, and each address, may use. On Cloudflare there is only wrangler.json's rate limit.
import type { Socket } from 'node:net';
import type { TokenBucket } from 'limiter';
import { householdOf } from '../address-group.js';
import { allowance } from '../limits.js';
import type { Quota } from '../connection.js';
import { Refused } from '../refused.js';
import { Turns } from './fair-queue.js';

export const HOST_LIMITS = {
  rooms: 100_000,
  lines: 10_000,
  linesAnAddress: 1000,
  /** Of any kind, from an address that is no proxy. */
  connectionsAnAddress: 2000,
  /** These two are for one address, and may all be used at once. */
  newRoomsAnHour: 400,
  wrongCodesAnHour: 400,
  /** From one address, and not yet acted on. */
  waitingMessages: 10_000,
  /** Bytes that a line has been sent, and has not taken. */
  unreadBytes: 1_000_000,
};

export type HostLimits = typeof HOST_LIMITS;

interface Usage {
  connections: number;
  lines: number;
  newRooms: TokenBucket;
  wrongCodes: TokenBucket;
  turns: Turns;
}

const isUnused = (bucket: TokenBucket): boolean => bucket.getWaitTime(bucket.bucketSize) === 0;

export class Quotas {
  readonly #limits: HostLimits;
  readonly #usage = new Map<string, Usage>();
  #rooms = 0;

  constructor(limits: HostLimits) {
    this.#limits = limits;
  }

  /** Counts a connection until it closes, or closes one too many. */
  admit(socket: Socket, address: string): void {
    const usage = this.#usageOf(householdOf(address));
    socket.on('close', () => usage.connections--);
    if (++usage.connections > this.#limits.connectionsAnAddress) socket.destroy();
  }

  /** Counts a line from `address` until it is released. */
  forLine(address: string): (Quota & { turns: Turns; release(): void }) | Refused {
    const usage = this.#usageOf(householdOf(address));
    if (usage.lines >= this.#limits.linesAnAddress) return new Refused('busy', 'Too many lines from this address.');
    usage.lines++;
    return {
      turns: usage.turns,
      release: () => usage.lines--,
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
  tidy(rooms: number): void {
    this.#rooms = rooms;
    for (const [household, { connections, lines, newRooms, wrongCodes }] of this.#usage)
      if (!connections && !lines && isUnused(newRooms) && isUnused(wrongCodes)) this.#usage.delete(household);
  }

  #usageOf(household: string): Usage {
    const { newRoomsAnHour, wrongCodesAnHour, waitingMessages } = this.#limits;
    const usage = this.#usage.get(household) ?? {
      connections: 0,
      lines: 0,
      newRooms: allowance(newRoomsAnHour, newRoomsAnHour, 'hour'),
      wrongCodes: allowance(wrongCodesAnHour, wrongCodesAnHour, 'hour'),
      turns: new Turns(waitingMessages),
    };
    this.#usage.set(household, usage);
    return usage;
  }
}
