import { TokenBucket } from 'limiter';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** Those of every host. */
export const ROOM_LIMITS = {
  messageSize: 4096,
  /**
   * From one line: this many at once, and then `messagesASecond`. A script may play a whole game in one burst.
   * A message that causes more work than an ordinary move counts as several.
   */
  messageBurst: 2000,
  messagesASecond: 50,
  watchers: 200,
  linesASeat: 20,
  idleDays: 30,
};

/** Allows `size` at once, and comes back at the rate of `refill` an `interval`. */
export function allowance(size: number, refill: number, interval: 'second' | 'hour'): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: size, tokensPerInterval: refill, interval });
  bucket.content = size;
  return bucket;
}
