// Whatever has become of a stored room, it is refused or can be played. A loop or an abort would end this process.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { hash } from '../../src/core/dice.js';
import { DAY_MS } from '../../src/server/limits.js';
import { bare, connect, everythingStored, open, playOn, startAfresh, wait, YAHTZEE } from './support/bare-room.mjs';
import { fuzzing } from './support/fuzz.mjs';

const WORDS = ['computer', 'human', 'perfect', 'pig', 'triple', 'yahtzee-game', 'sixes-sevens', 'won', 'rolling'];

/** The rows of a room in which the computer stands in for Blue. */
function rowsOf(hello) {
  startAfresh();
  const [red, blue] = open(hello);
  playOn([red, blue], 4);
  blue.disconnect();
  wait(60_000, red);
  playOn([red], 50);
  red.send({ type: 'stand-in', seat: 1 });
  playOn([red], 1);
  const [[room], moves] = everythingStored();
  assert.ok(JSON.parse(room.room).seats[1].standIn && moves.length);
  return [['rooms', room], ...moves.map((move) => ['moves', move])];
}

const pathsIn = (value, path = []) =>
  Object(value) === value
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

/** Each takes a value as it is stored, and gives the bytes of the spoiled one. */
const flippedBit = fc.nat().map((bit) => (stored) => {
  const bytes = Buffer.from(`${stored}`);
  bytes[(bit >> 3) % bytes.length] ^= 1 << (bit % 8);
  return bytes;
});
const otherField = fc
  .tuple(fc.nat(), fc.oneof(fc.constantFrom(...WORDS, undefined), fc.nat(7), fc.boolean(), fc.jsonValue()))
  .map(([which, value]) => (stored) => {
    const whole = JSON.parse(stored);
    const paths = pathsIn(whole);
    const path = paths[which % paths.length];
    path.slice(0, -1).reduce((part, key) => part[key], whole)[path.at(-1)] = value;
    return Buffer.from(JSON.stringify(whole));
  });
const spoiling = fc.oneof(
  { arbitrary: fc.record({ row: fc.constant(0), column: fc.constant(-1), spoil: otherField }), weight: 3 },
  fc.record({ row: fc.nat(), column: fc.constant(-1), spoil: otherField }),
  {
    arbitrary: fc.record({ row: fc.nat(), column: fc.integer({ min: -1, max: 2 }), spoil: flippedBit }),
    weight: 2,
  },
);

function store(rows, { row, column, spoil }) {
  startAfresh();
  rows.forEach(([table, fields], at) => {
    const values = Object.values(fields);
    if (at === row % rows.length) values.splice(column, 1, spoil(values.at(column)));
    const marks = values.map(() => 'CAST(? AS TEXT)');
    bare.sql.write(`INSERT OR IGNORE INTO ${table} VALUES (${marks})`, ...values);
  });
}

for (const hello of [{ game: 'sixes-sevens', terms: { goal: 500 } }, YAHTZEE]) {
  test(`a spoiled room of ${hello.game} is refused with a reason, or plays on`, (t) => {
    let draws = 0;
    t.mock.method(crypto, 'getRandomValues', (words) => words.map(() => hash(`${draws++}`)));
    const rows = rowsOf(hello);
    const outcomes = new Set();
    const holds = fc.property(spoiling, (how) => {
      store(rows, how);
      const red = connect('red', hello);
      const [{ type, reason }] = red.received;
      outcomes.add(reason ?? type);
      if (type === 'room') playOn(Object.assign([], { [red.view().seat]: red }), 6);
      assert.equal(red.isClosed, type === 'refused');
      wait(31 * DAY_MS);
      bare.store.deleteIdle();
    });
    fc.assert(holds, fuzzing(400));
    assert.ok(outcomes.has('room') && outcomes.has('damaged'));
  });
}
