import type { GameTypes } from '../../../core/definition.js';
import type { Loan } from '../registry.js';
import { refusal, unreachable } from './failures.js';
import { Line } from './connection.js';
import { newSecret, seatIn } from './saved-seats.js';
import { NEW_ROOM, roomAddress, VERSION, type Hello } from '../protocol.js';

/** Has the server open a room, and gives its code. This browser then has its first seat. */
export function openRoom(
  xstate: Loan<GameTypes>['xstate'],
  server: URL,
  wish: Pick<Hello, 'game' | 'name' | 'terms'>,
): Promise<string> {
  const secret = newSecret();
  let line: Line;
  return new Promise<string>((resolve, reject) => {
    line = new Line(xstate, roomAddress(server, NEW_ROOM), {
      hello: () => ({ type: 'hello', version: VERSION, secret, ...wish }),
      onMessage(message) {
        if (message.type === 'refused') reject(refusal(message.reason, message.message));
        if (message.type !== 'room') return;
        seatIn(server, message.room).set({ secret, isKnown: true, claimed: true });
        resolve(message.room);
      },
      onChange: (failed) => failed && reject(unreachable(server)),
    });
    line.wake();
  }).finally(() => line.sleep());
}
