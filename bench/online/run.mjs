// The game server beside boardgame.io, on loopback: each in a process of its own, with the same rules and moves.
// CPU is user and system time, with the pings. Memory is the JavaScript heap and its buffers, after collection.
// Bytes are all that pass in both directions, to both players. boardgame.io sends first, and writes afterwards.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureInstalled } from '../../scripts/lib/install.mjs';
import { spawnServer } from '../../scripts/lib/server.mjs';
import { CONTENDERS } from './contenders.mjs';

/** Each room makes one move a second, for this long. */
const SECONDS = 20;

const move = (room) => room.move(room.board.running >= 15 ? 'PASS' : 'ROLL');

async function flatOut(rooms, moves) {
  for (let made = 0; made < moves; made++) await Promise.all(rooms.map(move));
}

/** Gives the time that each move took to reach the other player. The rooms are spread evenly over the second. */
async function paced(rooms) {
  const [start, times] = [performance.now(), []];
  const playing = rooms.map(async (room, index) => {
    for (let second = 0; second < SECONDS; second++) {
      await sleep(Math.max(0, start + 1000 * (second + index / rooms.length) - performance.now()));
      const sent = performance.now();
      await move(room);
      times.push(performance.now() - sent);
    }
  });
  await Promise.all(playing);
  return times.sort((x, y) => x - y);
}

/** Starts a server, warms it up, and hands `measure` the means to open rooms and to read what the server has used. */
async function withServer({ command, openRoom }, measure) {
  const folder = mkdtempSync(join(tmpdir(), 'sixes-'));
  const probe = ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href];
  const { child, url } = await spawnServer([...probe, ...command(folder)], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const opened = [];
  async function open(count) {
    for (let left = count; left > 0; left--) opened.push(await openRoom(url, opened.length));
    return opened.slice(-count);
  }
  async function used(question = 'cpu') {
    child.send(question);
    return (await once(child, 'message'))[0];
  }
  try {
    await flatOut(await open(10), 500);
    return await measure(open, used);
  } finally {
    for (const room of opened) room.close();
    child.kill('SIGKILL');
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}

const manyRooms = (count) => async (open, used) => {
  const empty = await used('memory');
  const rooms = await open(count);
  const before = await used();
  const times = await paced(rooms);
  const after = await used();
  return {
    'CPU for a move (µs)': (after.cpu - before.cpu) / times.length,
    'memory for a room (kB)': ((await used('memory')).memory - empty.memory) / count / 1000,
    'bytes for a move': (after.bytes - before.bytes) / times.length,
    'arrival, median (ms)': times[Math.floor(times.length / 2)],
    'arrival, 99th percentile (ms)': times[Math.floor(times.length * 0.99)],
  };
};

/** A move copies its game's history, so it costs a little more until that is full, at 2,000 moves. */
async function longGames(open, used) {
  const rooms = await open(10);
  async function cpuOver(moves) {
    const before = await used();
    await flatOut(rooms, moves);
    return ((await used()).cpu - before.cpu) / moves / rooms.length;
  }
  const early = await cpuOver(500);
  await cpuOver(1500);
  return { 'CPU, moves 1 to 500 (µs)': early, 'CPU, moves 2,001 to 2,500 (µs)': await cpuOver(500) };
}

const rounded = (value) => Number(value.toPrecision(3));

ensureInstalled('bench/online');
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`);
for (const [title, measure, names = Object.keys(CONTENDERS)] of [
  ['100 rooms', manyRooms(100)],
  ['1,000 rooms', manyRooms(1000)],
  // The file store writes a game's whole log at each move, so these would take it many minutes.
  ['10 long games, played flat out', longGames, ['this server', 'boardgame.io, memory']],
]) {
  console.log(`\n${title} (load average ${loadavg()[0].toFixed(1)})`);
  const table = {};
  for (const name of names)
    for (const [figure, value] of Object.entries(await withServer(CONTENDERS[name], measure)))
      (table[figure] ??= {})[name] = rounded(value);
  for (const row of Object.values(table)) row[`ratio to ${names[1]}`] = rounded(row['this server'] / row[names[1]]);
  console.table(table);
}
