import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hash } from '../../src/core/dice.js';
import { gather, nextPress } from './support/device.mjs';
import { NodeHost } from './support/hosts.mjs';

const GAMES = [
  ...Array(6).fill({ game: 'sixes-sevens', terms: { rules: 'pig', goal: 400 } }),
  ...Array(6).fill({ game: 'yahtzee-game', terms: { rules: 'triple' } }),
];
const KILLS = 10;

test(`${GAMES.length} games outlast ${KILLS} kills: no move that anyone saw is lost, or made twice`, async () => {
  const host = await new NodeHost().start();
  let players = (await Promise.all(GAMES.map((hello) => gather(host.url, 2, hello)))).flat();
  /** By room and number. */
  const seen = new Map();
  const unanswered = new Map();

  function playOn(player, onMove) {
    function press() {
      if (!player.isToMove) return;
      unanswered.set(player.hello.secret, { type: 'move', number: player.number + 1, event: nextPress(player) });
      player.send(unanswered.get(player.hello.secret));
    }
    player.on('message', (message) => {
      if (message.type !== 'moved') return;
      onMove();
      const key = `${player.room} ${message.number}`;
      assert.deepEqual(message, seen.get(key) ?? message);
      seen.set(key, message);
      press();
    });
    // The device cannot know whether its last move arrived.
    if (unanswered.has(player.hello.secret)) player.send(unanswered.get(player.hello.secret));
    press();
  }

  for (let kill = 0; kill < KILLS; kill++) {
    let movesLeft = 1 + (hash(`kill ${kill}`) % 300);
    for (const player of players) playOn(player, () => --movesLeft || host.child.kill('SIGKILL'));
    await Promise.all(players.map((player) => player.until(() => player.isClosed)));
    await host.restart();
    const returned = await Promise.all(players.map((player) => player.again(host.url)));
    players.forEach(({ seat, number, record }, at) => {
      const { game } = returned[at].record;
      assert.ok(returned[at].number >= number, `move ${number} is lost`);
      assert.deepEqual(
        [returned[at].seat, game.moves.slice(0, record.game.moves.length)],
        [seat, record.game.moves],
      );
    });
    players = returned;
  }

  assert.ok(players.some(({ state }) => state.phase !== 'won'));
  for (const player of players) playOn(player, () => {});
  await Promise.all(players.map((player) => player.until(() => player.state.phase === 'won')));
  await host.restart();
  for (const player of players) assert.deepEqual((await player.again(host.url)).record, player.record);
});
