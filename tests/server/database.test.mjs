import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Database } from '../../src/server/node/database.ts';
import { newFolder } from './support/hosts.mjs';

test('the writes of one turn share a commit, and none is confirmed before all are in the file', async () => {
  const [folder, copy] = [newFolder(), newFolder()];
  const database = new Database(join(folder, 'rooms.db'), assert.ifError);
  const confirmed = [];
  for (const number of [1, 2]) {
    database.write('INSERT INTO moves VALUES (?, ?, ?, ?)', 'A', number, 0, '{}');
    database.whenSafe(() => confirmed.push(number) === 1 && cpSync(folder, copy, { recursive: true }));
  }
  assert.deepEqual(confirmed, []);
  await new Promise(setImmediate);
  const stored = new Database(join(copy, 'rooms.db'), assert.ifError);
  assert.deepEqual([confirmed, stored.read('SELECT number FROM moves').length], [[1, 2], 2]);
  for (const each of [database, stored]) each.close();
});
