import type { GameTypes } from '../../../core/definition.js';
import type { OnlineContext } from '../registry.js';
import { refusal, unreachable } from './failures.js';
import { Connection } from './connection.js';
import { newSecret, seatIn } from './saved-seats.js';
import { NEW_ROOM, roomAddress, VERSION, type Hello } from '../protocol.js';

/** Has the server open a room, and gives its code. This browser then has its first seat. */
export function openRoom(
  xstate: OnlineContext<GameTypes>['xstate'],
  server: URL,
  request: Pick<Hello, 'game' | 'name' | 'terms'>,
): Promise<string> {
  const secret = newSecret();
  let connection: Connection;
  return new Promise<string>((resolve, reject) => {
    connection = new Connection(xstate, roomAddress(server, NEW_ROOM), {
      hello: () => ({ type: 'hello', version: VERSION, secret, ...request }),
      onMessage(message) {
        if (message.type === 'refused') reject(refusal(message));
        if (message.type !== 'room') return;
        seatIn(server, message.room).set({ secret, isKnown: true, claimed: true });
        resolve(message.room);
      },
      onChange: (failed) => failed && reject(unreachable(server)),
    });
    connection.open();
  }).finally(() => connection.close());
}
