// Whatever devices send, in whatever order.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { hash } from '../../src/core/dice.js';
import { ROWS } from '../../src/games/yahtzee/scoring.js';
import { bare, CODE, connect, startAfresh, wait } from './support/bare-room.mjs';
import { fuzzing } from './support/fuzz.mjs';

const NAMES = ['red', 'blue', 'green', 'gold'];

/** Mostly a value that could be meant, and sometimes anything. */
const mostly = (arbitrary) => fc.oneof({ arbitrary, weight: 12 }, fc.jsonValue({ maxDepth: 2 }));
const message = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const small = mostly(fc.nat(3));
const name = mostly(fc.string({ unit: 'binary', maxLength: 80 }));

const event = fc.record({
  type: mostly(fc.constantFrom('ROLL', 'PASS', 'UNDO', 'HOLD', 'SCORE', 'NEW_GAME', 'LOAD')),
  index: small,
  row: mostly(fc.constantFrom(...ROWS, '__proto__', 'constructor')),
  column: small,
});
const sent = fc.oneof(
  message('name', { name, claimed: mostly(fc.boolean()) }),
  message('stand-in', { seat: small, hasLeft: mostly(fc.boolean()) }),
  message('free-seat', { seat: small }),
  fc.constantFrom({ type: 'check' }, { type: 'leave' }, { type: 'hello' }),
  fc.string(),
  fc.jsonValue(),
);
const step = fc.oneof(
  message('send', { sent }),
  message('move', { event: mostly(event) }),
  message('connect', { name, claimed: mostly(fc.boolean()) }),
  message('give', { seat: small }),
  { arbitrary: message('play'), weight: 3 },
  fc.constantFrom({ type: 'disconnect' }, { type: 'wait' }, { type: 'playAgain' }, { type: 'restart' }),
);

function take(step, who, devices, hello) {
  const device = devices[who];
  const acts = {
    send: () => device.send(step.sent),
    move: () => device.move(step.event),
    connect: () => (devices[who] = connect(NAMES[who], { ...hello, name: step.name, claimed: step.claimed })),
    give: () => device.send({ type: 'free-seat', seat: step.seat, to: device.view()?.watchers?.latest[0].id }),
    disconnect: () => device.disconnect(),
    wait: () => wait(60_000, ...devices),
    playAgain: () => device.move({ type: 'NEW_GAME' }),
    restart: () => bare.gateway.reset(),
    play() {
      const { hostedGame } = bare.store.load(CODE);
      const mover = devices.find((each) => !each.isClosed && each.view()?.seat === hostedGame.seatToMove);
      if (mover) for (const press of hostedGame.mediumPresses()) mover.move(press);
    },
  };
  acts[step.type]();
}

test('no run of messages breaks a room, gives away a secret, or leaves a device out of step with the store', (t) => {
  const hellos = fc.constantFrom({ game: 'sixes-sevens', terms: { goal: 5 } }, { game: 'yahtzee-game' });
  const steps = fc.array(fc.tuple(step, fc.nat(NAMES.length - 1)), { minLength: 20, maxLength: 60 });
  let draws;
  const dice = t.mock.method(crypto, 'getRandomValues', (words) => words.map(() => hash(`${draws++}`))).mock;
  const holds = fc.property(hellos, steps, (hello, all) => {
    draws = 0;
    dice.resetCalls();
    startAfresh();
    const devices = NAMES.map((each, at) => connect(each, { ...hello, claimed: false }, at === 0));
    for (const [each, who] of all) take(each, who, devices, hello);

    assert.deepEqual(bare.logged.calls[0]?.arguments, undefined);
    const { seats, number } = bare.store.load(CODE);
    devices.forEach((device, at) => {
      const secret = NAMES[at].padEnd(20);
      assert.ok(!JSON.stringify(devices.map(({ received }) => received)).includes(secret));
      if (device.isClosed) return;
      const seat = seats.findIndex((each) => each.secret === secret);
      assert.deepEqual([device.number(), device.view().seat ?? -1], [number, seat]);
    });
  });
  fc.assert(holds, fuzzing(150));
});
