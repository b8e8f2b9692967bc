// How to start each server, and how to open a room of two players on it. A room has its `board`, and `move(type)`,
// which resolves when the other player has received the move. The players are bare sockets, to leave the CPU free.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { WebSocket } from 'ws';
import { inProject } from '../../scripts/lib/project.mjs';
import { NEW_ROOM, PING, PING_EVERY_MS, PONG, roomAddress, VERSION } from '../../src/features/online/protocol.js';
import { MAX_GOAL, play } from '../../src/games/sixes/rules.js';

/** No game ends at this goal before the benchmark does. */
const TERMS = { rules: 'sixes-sevens', goal: MAX_GOAL };

/** Resolves with the first such message that `isWanted`. boardgame.io sends the match's id before each. */
const next = (socket, type, isWanted = () => true) =>
  new Promise((resolve) => {
    socket.on(type, function listen(first, message = first) {
      if (!isWanted(message)) return;
      socket.off(type, listen);
      resolve(message);
    });
  });

async function enter(url, code, index) {
  // Each room comes from an address of its own, as it would through a reverse proxy.
  const headers = { 'x-forwarded-for': `10.0.${index >> 8}.${index & 255}` };
  const socket = new WebSocket(roomAddress(new URL(url), code), { headers }).on('message', (data) => {
    const message = String(data) === PONG ? { type: PONG } : JSON.parse(data);
    socket.emit(message.reason ? 'error' : message.type, message);
  });
  await once(socket, 'open');
  const pinging = setInterval(() => socket.send(PING), PING_EVERY_MS);
  socket.on('close', () => clearInterval(pinging));
  socket.send(
    JSON.stringify({ type: 'hello', version: VERSION, game: 'sixes-sevens', secret: randomUUID(), terms: TERMS }),
  );
  const [view] = await once(socket, 'room');
  return { socket, view };
}

const ours = {
  command: (folder) => [
    inProject('dist/server.js'),
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--data',
    join(folder, 'rooms.db'),
  ],
  async openRoom(url, index) {
    const first = await enter(url, NEW_ROOM, index);
    const second = await enter(url, first.view.room, index);
    const sockets = [first.socket, second.socket];
    let { number } = second.view;
    return {
      board: second.view.record.game.from,
      async move(type) {
        const { active } = this.board;
        sockets[active].send(JSON.stringify({ type: 'move', number: ++number, event: { type } }));
        const moved = await next(sockets[1 - active], 'moved', (message) => message.number === number);
        this.board = play(this.board, moved.dice ?? 'pass', TERMS).after;
      },
      close: () => sockets.forEach((socket) => socket.terminate()),
    };
  },
};

const theirs = {
  command() {
    const outfile = inProject('bench/online/node_modules/.cache/server.mjs');
    buildSync({
      entryPoints: [inProject('bench/online/boardgame-server.mjs')],
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
    });
    return [outfile];
  },
  async openRoom(url) {
    const { io } = createRequire(import.meta.url)('socket.io-client');
    const match = randomUUID().slice(0, 8);
    const sockets = [];
    let state;
    for (const playerID of ['0', '1']) {
      sockets.push(io(`${url}sixes`, { transports: ['websocket'], forceNew: true, reconnection: false }));
      ({ state } = await next(sockets.at(-1).emit('sync', match, playerID, undefined, 2), 'sync'));
    }
    return {
      board: state.G.board,
      async move(type) {
        const { _stateID, G } = state;
        const playerID = `${G.board.active}`;
        const action = { type: 'MAKE_MOVE', payload: { type, args: [], playerID } };
        sockets[playerID].emit('update', action, _stateID, match, playerID);
        state = await next(sockets[1 - playerID], 'update', (update) => update._stateID > _stateID);
        this.board = state.G.board;
      },
      close: () => sockets.forEach((socket) => socket.close()),
    };
  },
};

export const CONTENDERS = {
  'this server': ours,
  'boardgame.io, files': { ...theirs, command: (folder) => [...theirs.command(), folder] },
  'boardgame.io, memory': theirs,
};
