import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as xstate from 'xstate';
import { connectionMachine } from '../../src/features/online/client/connection-machine.ts';

function openLine() {
  const clock = new xstate.SimulatedClock();
  const done = [];
  const actions = Object.fromEntries(
    ['connect', 'disconnect', 'ping'].map((name) => [name, () => done.push(name)]),
  );
  const actor = xstate.createActor(connectionMachine(xstate).provide({ actions }), { clock }).start();
  const send = (...types) => types.forEach((type) => actor.send({ type }));
  // One increment fires only the first of two chained delays.
  const wait = (ms) => Array.from({ length: ms / 10 }, () => clock.increment(10));
  send('CHECK', 'WELCOMED');
  done.length = 0;
  return { send, wait, did: () => done.splice(0), isOpen: () => actor.getSnapshot().matches({ up: 'open' }) };
}

test('a connection that answers stays open, and a silent one is dropped within ten seconds of its last word', () => {
  const { send, wait, did, isOpen } = openLine();
  for (let pings = 0; pings < 5; pings++) {
    wait(7000);
    send('PONG');
  }
  assert.deepEqual([isOpen(), did()], [true, Array(5).fill('ping')]);
  wait(9000);
  assert.deepEqual([isOpen(), did()], [false, ['ping', 'disconnect', 'connect']]);
});

test('a page that is shown again checks an open connection briefly, and connects a lost one at once', () => {
  const { send, wait, did } = openLine();
  send('CHECK');
  wait(1500);
  assert.deepEqual(did(), ['ping', 'disconnect']);
  send('CHECK');
  assert.deepEqual(did(), ['connect']);
});

test('it connects less and less often, but at least every four seconds, and gives up on a connect with no answer', () => {
  const { send, wait, did } = openLine();
  const gaps = Array.from({ length: 8 }, () => {
    send('CLOSED');
    let gap = 0;
    for (; gap < 9000 && !did().includes('connect'); gap += 10) wait(10);
    return gap;
  });
  assert.ok(gaps[0] <= 250 && gaps.slice(4).every((gap) => gap >= 2000 && gap <= 4000), `${gaps}`);
  wait(8000);
  assert.deepEqual(did(), ['disconnect']);
});

test('asleep, it holds no connection and makes no call', () => {
  const { send, wait, did } = openLine();
  send('SLEEP');
  wait(60_000);
  assert.deepEqual(did(), ['disconnect']);
});
