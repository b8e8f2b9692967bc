import { TokenBucket } from 'limiter';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The limits that both hosts apply. */
export const ROOM_LIMITS = {
  messageSize: 4096,
  /**
   * From one connection: this many at once, and then `messagesASecond`. A script may play a whole game in one burst.
   * A message that causes more work than an ordinary move counts as several.
   */
  messageBurst: 2000,
  messagesPerSecond: 50,
  watchers: 200,
  connectionsPerSeat: 20,
  idleDays: 30,
};

/** A token bucket that allows `size` at once, and regains `refill` tokens each `interval`. */
export function fullBucket(size: number, refill: number, interval: 'second' | 'hour'): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: size, tokensPerInterval: refill, interval });
  bucket.content = size;
  return bucket;
}
