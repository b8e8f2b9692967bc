// What the server as a whole, and each address, may use. On Cloudflare there is only wrangler.json's rate limit.
import type { TokenBucket } from 'limiter';
import { householdOf } from '../household.js';
import { allowance } from '../limits.js';
import type { Quota } from '../line.js';
import { Refused } from '../refused.js';

export const HOST_LIMITS = {
  rooms: 100_000,
  lines: 10_000,
  linesAnAddress: 1000,
  /** These two are for one address, and may all be used at once. */
  newRoomsAnHour: 400,
  wrongCodesAnHour: 400,
  /** For one address, the work that its messages cause beyond that of an ordinary move, counted in such moves. */
  workBurst: 20_000,
  workASecond: 1000,
  /** Bytes that a line has been sent, and has not taken. */
  unreadBytes: 1_000_000,
};

export type HostLimits = typeof HOST_LIMITS;

interface Usage {
  lines: number;
  newRooms: TokenBucket;
  wrongCodes: TokenBucket;
  work: TokenBucket;
}

const isUnused = (bucket: TokenBucket): boolean => bucket.getWaitTime(bucket.bucketSize) === 0;

export class Quotas {
  readonly #limits: HostLimits;
  readonly #usage = new Map<string, Usage>();
  #rooms = 0;

  constructor(limits: HostLimits) {
    this.#limits = limits;
  }

  /** Counts a line from `address` until it is released. */
  forLine(address: string): (Quota & { release(): void }) | Refused {
    const usage = this.#usageOf(householdOf(address));
    if (usage.lines >= this.#limits.linesAnAddress) return new Refused('busy', 'Too many lines from this address.');
    usage.lines++;
    return {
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
      checkWork() {
        if (usage.work.getWaitTime(1) > 0) throw new Refused('busy', 'Too much work from this address.');
      },
      charge: (extra) => (usage.work.content -= extra),
    };
  }

  /** Takes the true number of `rooms`, and forgets the addresses that have nothing counted against them. */
  tidy(rooms: number): void {
    this.#rooms = rooms;
    for (const [household, { lines, ...buckets }] of this.#usage)
      if (!lines && Object.values(buckets).every(isUnused)) this.#usage.delete(household);
  }

  #usageOf(household: string): Usage {
    const { newRoomsAnHour, wrongCodesAnHour, workBurst, workASecond } = this.#limits;
    const usage = this.#usage.get(household) ?? {
      lines: 0,
      newRooms: allowance(newRoomsAnHour, newRoomsAnHour, 'hour'),
      wrongCodes: allowance(wrongCodesAnHour, wrongCodesAnHour, 'hour'),
      work: allowance(workBurst, workASecond, 'second'),
    };
    this.#usage.set(household, usage);
    return usage;
  }
}
