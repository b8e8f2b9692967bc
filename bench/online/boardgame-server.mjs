// Sixes and Sevens on boardgame.io, by the project's own `play`. It keeps no undo stack.
// Its games are in memory, or in its own file store if a folder is given.
import { createRequire } from 'node:module';
import { canPass, MAX_GOAL, play } from '../../src/games/sixes/rules.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Server } = require('boardgame.io/server');

function makeMove({ G, events }, move) {
  const { after, result } = play(G.board, move, { rules: 'sixes-sevens', goal: MAX_GOAL });
  if (result === 'won') events.endGame();
  else if (result !== 'rolled') events.endTurn();
  return { board: after, move };
}

const game = {
  name: 'sixes',
  disableUndo: true,
  setup: () => ({ board: { scores: [0, 0], running: 0, active: 0 } }),
  moves: {
    ROLL: (context) => makeMove(context, context.random.D6(2)),
    PASS: (context) => (canPass(context.G.board) ? makeMove(context, 'pass') : INVALID_MOVE),
  },
};

const [dir] = process.argv.slice(2);
const { app, db } = Server({ games: [game], origins: [], db: dir && new FlatFile({ dir }) });
await db.connect();
// The file store's sweep for expired games reads files that are half written, and ends the process.
if (dir) require('node-persist').defaultInstance.stopExpiredKeysInterval();
const server = app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
