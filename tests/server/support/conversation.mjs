import assert from 'node:assert/strict';
import { Device, inStep } from './device.mjs';

/** These differ from run to run, or may be reworded, so only their types are compared. */
const FREE = ['room', 'id', 'dice', 'coin', 'active', 'awayFor', 'message'];

/** `now`, without the fields that have been added since `then`, and with those that are free to differ as they were. */
function asThen(now, then, key) {
  if (FREE.includes(key) && now?.constructor === then?.constructor) return then;
  if (Array.isArray(now) && Array.isArray(then)) return now.map((item, at) => asThen(item, then[at]));
  if (now?.constructor !== Object || then?.constructor !== Object) return now;
  return Object.fromEntries(Object.keys(then).map((name) => [name, asThen(now[name], then[name], name)]));
}

/**
 * Replays recorded `steps`, and gives them back with the answers. In a step, `line` names a connection, `says` is what
 * it sends, and `hears` is what each connection then receives. A step that names a room `to` connects first; `$room`
 * stands for the room that was opened last.
 */
export async function converse(url, steps) {
  const devices = {};
  const said = [];
  let room;
  for (const { line, to, says } of steps) {
    if (to) devices[line] = await new Device(url, to.replace('$room', room), null).opened();
    await devices[line].ask(says);
    if (to === 'new') room = devices[line].room;
    await inStep(Object.values(devices));
    const news = Object.entries(devices).map(([name, { heard }]) => [
      name,
      heard.splice(0).filter(({ number }) => number !== 0),
    ]);
    said.push({ line, to, says, hears: Object.fromEntries(news.filter(([, messages]) => messages.length)) });
  }
  return said;
}

export async function assertSameConversation(url, recorded) {
  const said = await converse(url, recorded);
  // Every game record is now written as version 3, which a script of protocol version 1 reads.
  const expected = JSON.parse(JSON.stringify(recorded), (_, part) => (part?.tag ? { ...part, version: 3 } : part));
  expected.forEach((step, at) => assert.deepEqual(asThen(said[at], step), step));
}
