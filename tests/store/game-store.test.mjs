// These run in Node, where there is no DOM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { SimulatedClock } from 'xstate';
import { GameStore } from '../../src/core/store/game-store.js';
import { inMemory } from '../../src/core/store/backend.js';
import { openSavedGame, saveGame } from '../../src/core/store/saved-game.js';
import { SIXES } from '../../src/games/sixes/definition.js';
import { YAHTZEE } from '../../src/games/yahtzee/definition.js';

const ROLL = { type: 'move', event: { type: 'ROLL' } };
const SYNC = { type: 'sync' };

/** A storage that holds nothing, but for what `more` says. */
const storageWith = (more) => ({
  status: { hasSavedGame: false, failing: false, following: false, leaderIsWaiting: false },
  open: ({ tally, settings }) => ({ tally, settings }),
  readChange: () => null,
  save() {},
  ...more,
});

function openStore(definition, options, parts) {
  const clock = new SimulatedClock();
  const changes = [];
  const store = new GameStore(
    definition,
    () => parts && { key: 'k', open: () => ({ ...inMemory(), ...parts }) },
    (change) => changes.push(change),
  );
  const place = (more) =>
    store.setPageState({ timers: clock, covered: false, reviewIsOpen: false, isVisible: () => true, ...more });
  for (const [name, value] of Object.entries({ rollDie: () => 2, ...options })) store.setOption(name, value);
  place();
  store.dispatch(SYNC);
  return {
    store,
    changes,
    place,
    wait: () => clock.increment(9000),
    get now() {
      return changes.at(-1).snapshot;
    },
  };
}

for (const [definition, solo, [setting, initial, other, third]] of [
  [SIXES, { opponent: 'human', starter: 'one' }, ['goal', 50, 75, 30]],
  [YAHTZEE, {}, ['rules', 'official', 'house', 'triple']],
]) {
  const { tag } = definition;
  const choose = (text) => ({ type: 'choose', setting, text: String(text) });

  test(`${tag}: a press is synced, applied, saved and reported, in that order`, () => {
    const log = [];
    const storage = storageWith({
      readChange: ({ phase }) => (log.push(`sync in ${phase}`), null),
      save: ({ phase }, reason) => log.push(`save ${phase} as ${reason}, with ${log.reported?.length} reported`),
    });
    const game = openStore(definition, solo, { storage });
    game.changes.length = log.length = 0;
    log.reported = game.changes;
    assert.equal(game.store.dispatch(ROLL), true);
    assert.deepEqual([...log], ['sync in ready', 'save rolling as moved, with 0 reported']);
    assert.deepEqual(
      game.changes.map(({ snapshot, notices, moved }) => [snapshot.phase, notices, moved]),
      [['rolling', [{ type: 'game-start' }], true]],
    );
  });

  test(`${tag}: nothing is reported when nothing has changed, or a move is refused`, () => {
    const game = openStore(definition, solo);
    game.store.dispatch(ROLL);
    assert.deepEqual([game.store.dispatch(SYNC), game.store.dispatch(ROLL), game.changes.length], [true, false, 2]);
  });

  test(`${tag}: time stands still while it is paused, covered, out of the page or following`, () => {
    for (const hold of [
      ({ store }, on) => store.setOption('paused', on),
      ({ place }, on) => place({ covered: on }),
      ({ place }, on) => place(on ? { timers: null } : {}),
      (_, on, { status }) => (status.following = on),
    ]) {
      const storage = storageWith();
      const game = openStore(definition, solo, { storage });
      game.store.dispatch(ROLL);
      hold(game, true, storage);
      game.wait();
      assert.equal(game.now.phase, 'rolling');
      hold(game, false, storage);
      game.store.dispatch(SYNC);
      game.wait();
      assert.equal(game.now.phase, 'choosing');
    }
  });

  test(`${tag}: another tab's change comes before a delay that has run out, and is not reported as a move`, () => {
    const { phase, game: unplayed, tally } = openStore(definition, solo).now;
    const changes = [];
    const game = openStore(definition, solo, { storage: storageWith({ readChange: () => changes.pop() }) });
    game.store.dispatch(ROLL);
    changes.push({ play: { phase, game: unplayed }, tally, settings: {} });
    game.wait();
    const { snapshot, notices, moved } = game.changes.at(-1);
    assert.deepEqual([snapshot.phase, snapshot.game, notices, moved], ['ready', unplayed, [], false]);
  });

  test(`${tag}: a setting lies over an option until the page changes that, and is kept even then`, () => {
    let kept;
    const game = openStore(definition, {}, { storage: storageWith({ save: ({ settings }) => (kept = settings) }) });
    assert.deepEqual([game.store.dispatch(choose('nonsense')), game.now.game[setting]], [false, initial]);
    assert.deepEqual([game.store.dispatch(choose(third)), game.now.game[setting]], [true, third]);
    game.store.setOption(setting, other);
    game.store.dispatch(SYNC);
    assert.deepEqual([game.now.game[setting], kept[setting].value], [other, third]);
    game.store.dispatch(choose(third));
    assert.equal(game.now.game[setting], third);
  });

  test(`${tag}: a move that a server has yet to confirm shows with no dice, and lands with the server’s`, () => {
    const deliveries = [];
    const transport = {
      pending: [],
      allows: () => true,
      send: (event) => (transport.pending = [event]),
      receive: () => deliveries.pop(),
    };
    const game = openStore(definition, { ...solo, rollDie: assert.fail }, { transport });
    game.store.dispatch(ROLL);
    assert.deepEqual(
      [game.now.phase, game.now.game.thrown, game.store.confirmed.phase],
      ['rolling', null, 'ready'],
    );

    const dice = [1, 2, 3, 4, 5].slice(0, definition.multiplayer.diceToThrow(game.now.game));
    deliveries.push({ move: transport.pending[0], dice });
    transport.pending = [];
    game.store.dispatch(SYNC);
    game.wait();
    assert.deepEqual(definition.summarize(game.now).dice, dice);
    assert.deepEqual(
      game.changes.flatMap(({ notices }) => notices.map(({ type }) => type)),
      ['game-start', 'game-roll'],
    );
  });

  test(`${tag}: a move cannot choose its own dice`, () => {
    const game = openStore(definition, solo);
    game.store.dispatch({ type: 'move', event: { type: 'ROLL', dice: [5, 5, 5, 5, 5] } });
    assert.deepEqual([...new Set(game.now.game.thrown)], [2]);
  });

  test(`${tag}: a saved setting waits for a page that is late in setting the value that it was chosen over`, () => {
    const settings = { [setting]: { value: third, over: JSON.stringify(other) } };
    const game = openStore(
      definition,
      {},
      { storage: storageWith({ open: ({ tally }) => ({ tally, settings }) }) },
    );
    const shown = [initial, other, initial, other].map((value, at) => {
      if (at) game.store.setOption(setting, value);
      return game.store.snapshot.game[setting];
    });
    assert.deepEqual(shown, [initial, third, initial, other]);
  });

  test(`${tag}: an action from inside rollDie is refused`, () => {
    const answers = [];
    const game = openStore(definition, {
      ...solo,
      rollDie: () => answers.push(game.store.dispatch({ type: 'newGame' })),
    });
    game.store.dispatch(ROLL);
    assert.deepEqual([game.now.phase, [...new Set(answers)]], ['rolling', [false]]);
  });

  test(`${tag}: a saved game goes on in another store`, () => {
    const [first, second] = [openStore(definition, solo), openStore(definition, {})];
    first.store.dispatch(ROLL);
    const record = saveGame(definition, first.now, first.now.options);
    second.store.dispatch({ type: 'load', ...openSavedGame(definition, record) });
    for (const game of [first, second]) game.wait();
    assert.deepEqual(definition.summarize(second.now), definition.summarize(first.now));
  });
}

test('the computer’s decision is reported with no further action', async () => {
  const game = openStore(SIXES, { starter: 'two', strategy: () => 'pass' });
  game.store.dispatch(ROLL);
  game.wait();
  game.wait();
  await settle();
  assert.deepEqual([game.changes.at(-1).notices, game.now.chart.context.intent], [[{ type: 'announced' }], 'pass']);
});

test('a tab that follows another leaves the computer’s decision to it, until it leads', async () => {
  const leader = openStore(SIXES, { starter: 'two', difficulty: 'easy' });
  leader.store.dispatch(ROLL);
  leader.wait();
  leader.wait();
  const changes = [];
  const storage = storageWith({ readChange: () => changes.pop() });
  let asked = 0;
  const follower = openStore(SIXES, { strategy: () => (asked++, 'pass') }, { storage });
  storage.status.following = true;
  changes.push({ play: leader.now, tally: leader.now.tally, settings: {} });
  follower.store.dispatch(SYNC);
  await settle();
  assert.deepEqual([follower.now.phase, asked], ['aiThinking', 0]);
  storage.status.following = false;
  follower.store.dispatch(SYNC);
  await settle();
  assert.deepEqual([follower.now.chart.context.intent, asked], ['pass', 1]);
});
