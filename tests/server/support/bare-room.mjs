// One room with no host: its sockets are lists, and time moves only when a test adds to `bare.now`.
import { beforeEach, mock } from 'node:test';
import Sqlite from 'libsql';
import { PING } from '../../../src/features/online/protocol.js';
import { Archive, SCHEMA } from '../../../src/server/room-store.js';
import { Line } from '../../../src/server/connection.js';
import { Reception } from '../../../src/server/room-gateway.js';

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
  const archive = new Archive(sql);
  Object.assign(bare, { now: 1e12, sql, archive, reception: new Reception(CODE, archive) });
}

beforeEach(() => {
  mock.restoreAll();
  // A mock would keep a record of every call.
  Date.now = () => bare.now;
  bare.logged = mock.method(console, 'error', () => {}).mock;
  startAfresh();
});

export function connect(name, hello = YAHTZEE, opens = false) {
  const device = { heard: [], isClosed: false };
  const socket = {
    send: (text) => text.startsWith('{') && device.heard.push(JSON.parse(text)),
    close: () => (device.isClosed = true),
  };
  const line = new Line(socket, { code: CODE, opens, since: bare.now });
  const say = (message) => {
    bare.reception.receive(line, typeof message === 'string' ? message : JSON.stringify(message));
    return device.heard.at(-1);
  };
  const number = () => device.heard.findLast(({ reason }) => !reason)?.number;
  const move = (event) => say({ type: 'move', number: number() + 1, event });
  const view = () => device.heard.findLast(({ type }) => type === 'room');
  bare.reception.add(line);
  say({ type: 'hello', version: 1, secret: name.padEnd(20), ...hello });
  return Object.assign(device, { say, move, number, view, hangUp: () => bare.reception.hangUp(line) });
}

export const open = (hello = YAHTZEE) => [connect('red', hello, true), connect('blue', hello)];
export const everythingStored = () => ['rooms', 'moves'].map((table) => bare.sql.read(`SELECT * FROM ${table}`));

/** Lets time pass, with `devices` keeping their lines alive. */
export function wait(ms, ...devices) {
  bare.now += ms;
  for (const device of devices) device.say(PING);
}

/** Has `players`, by seat, play as `medium` would, for as long as one of them is to move, or for `mostSteps`. */
export function playOn(players, mostSteps = Infinity) {
  for (let step = 0; step < mostSteps; step++) {
    const { table } = bare.archive.load(CODE);
    const player = players[table.seatToMove];
    if (!player) return;
    for (const event of table.mediumPresses()) player.move(event);
  }
}
