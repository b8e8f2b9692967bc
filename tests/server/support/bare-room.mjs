// One room with no host: its sockets are lists, and time moves only when a test adds to `bare.now`.
import { beforeEach, mock } from 'node:test';
import Sqlite from 'libsql';
import { PING } from '../../../src/features/online/protocol.js';
import { RoomStore, SCHEMA } from '../../../src/server/room-store.js';
import { Connection } from '../../../src/server/connection.js';
import { RoomGateway } from '../../../src/server/room-gateway.js';

export const CODE = 'CFHJ2345';
export const ROLL = { type: 'ROLL' };
export const YAHTZEE = { game: 'yahtzee-game' };

export const bare = {};

export function startAfresh() {
  const sqlite = new Sqlite(':memory:');
  sqlite.exec(SCHEMA);
  const sql = {
    read: (query, ...values) => sqlite.prepare(query).all(values),
    write: (query, ...values) => sqlite.prepare(query).run(values),
  };
  const store = new RoomStore(sql);
  Object.assign(bare, { now: 1e12, sql, store, gateway: new RoomGateway(CODE, store) });
}

beforeEach(() => {
  mock.restoreAll();
  // A mock would keep a record of every call.
  Date.now = () => bare.now;
  bare.logged = mock.method(console, 'error', () => {}).mock;
  startAfresh();
});

export function connect(name, hello = YAHTZEE, opens = false) {
  const device = { received: [], isClosed: false };
  const socket = {
    send: (text) => text.startsWith('{') && device.received.push(JSON.parse(text)),
    close: () => (device.isClosed = true),
  };
  const connection = new Connection(socket, { code: CODE, opens, since: bare.now });
  const send = (message) => {
    bare.gateway.receive(connection, typeof message === 'string' ? message : JSON.stringify(message));
    return device.received.at(-1);
  };
  const number = () => device.received.findLast(({ reason }) => !reason)?.number;
  const move = (event) => send({ type: 'move', number: number() + 1, event });
  const view = () => device.received.findLast(({ type }) => type === 'room');
  bare.gateway.add(connection);
  send({ type: 'hello', version: 1, secret: name.padEnd(20), ...hello });
  return Object.assign(device, { send, move, number, view, disconnect: () => bare.gateway.disconnect(connection) });
}

export const open = (hello = YAHTZEE) => [connect('red', hello, true), connect('blue', hello)];
export const everythingStored = () => ['rooms', 'moves'].map((table) => bare.sql.read(`SELECT * FROM ${table}`));

/** Lets time pass, with `devices` keeping their connections alive. */
export function wait(ms, ...devices) {
  bare.now += ms;
  for (const device of devices) device.send(PING);
}

/** Has `players`, by seat, play as `medium` would, for as long as one of them is to move, or for `mostSteps`. */
export function playOn(players, mostSteps = Infinity) {
  for (let step = 0; step < mostSteps; step++) {
    const { hostedGame } = bare.store.load(CODE);
    const player = players[hostedGame.seatToMove];
    if (!player) return;
    for (const event of hostedGame.mediumPresses()) player.move(event);
  }
}
