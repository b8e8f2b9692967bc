import type { Connection } from './connection.js';
import type { Saved, SavedSeat } from './saved-seats.js';
import type { Hello } from '../protocol.js';

const LONGEST_WAIT_MS = 10 * 60_000;

/** Tells the room that the player has left. On a connection that is lost, that waits until it is back, so the seat is freed. */
export function leaveRoom(connection: Connection, hello: Hello, saved: Saved<SavedSeat>): void {
  saved.update({ hasLeft: true, isKnown: false, awaited: [] });
  const timeout = setTimeout(() => connection.close(), LONGEST_WAIT_MS);
  const stop = (): void => {
    clearTimeout(timeout);
    connection.close();
  };
  // The player may have come back meanwhile, in this tab or another.
  const leave = (): void => (saved.get()?.hasLeft ? connection.send({ type: 'leave' }) : stop());
  connection.listener = {
    hello: () => hello,
    onMessage({ type }) {
      if (type === 'room') leave();
      if (type === 'refused') stop();
    },
  };
  leave();
}
