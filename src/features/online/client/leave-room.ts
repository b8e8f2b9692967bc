import type { Line } from './connection.js';
import type { Memory, Seat } from './saved-seats.js';
import type { Hello } from '../protocol.js';

const LONGEST_FAREWELL_MS = 10 * 60_000;

/** Tells the room that the player has left. On a line that is lost, that waits until it is back, so the seat is freed. */
export function sayFarewell(line: Line, hello: Hello, memory: Memory<Seat>): void {
  memory.update({ hasLeft: true, isKnown: false, awaited: [] });
  const patience = setTimeout(() => line.sleep(), LONGEST_FAREWELL_MS);
  const stop = (): void => {
    clearTimeout(patience);
    line.sleep();
  };
  // The player may have come back meanwhile, in this tab or another.
  const leave = (): void => (memory.get()?.hasLeft ? line.send({ type: 'leave' }) : stop());
  line.listener = {
    hello: () => hello,
    onMessage({ type }) {
      if (type === 'room') leave();
      if (type === 'refused') stop();
    },
  };
  leave();
}
