import { expect } from 'chai';
import { playScene } from '../../stories/scenes.js';
import { fixture } from '../support/charts.js';
import {
  activate,
  changeSetting,
  GAMES,
  heard,
  mount,
  mountScene,
  part,
  phaseOf,
  rollAndWait,
  sleep,
  speech,
  textOf,
  until,
} from '../support/page.js';

const KEY = { 'storage-key': 'game' };
const codes = (element) => heard(element, 'error').map(({ code }) => code);
const stored = () => ({ ...localStorage });

/** Each place in a record, as a list of keys. Only the ends of long lists are visited. */
function pathsIn(value) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  const visited = Array.isArray(value) && keys.length > 2 ? [keys[0], keys.at(-1)] : keys;
  return visited.flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

async function withBroken(method, act) {
  const real = Storage.prototype[method];
  Storage.prototype[method] = () => {
    throw new DOMException('No room', 'QuotaExceededError');
  };
  try {
    await act();
  } finally {
    Storage.prototype[method] = real;
  }
}

for (const { tag, scenes, solo, setting } of GAMES) {
  const [name, initial, other, third] = setting;

  describe(`saving <${tag}>`, () => {
    for (const [title, scene] of Object.entries(scenes)) {
      it(`loads the ${title} scene as it was saved, and sends only game-change`, async () => {
        const first = await mountScene(tag, scene, { seed: 'saved' });
        const second = await mount(tag, { paused: '', [name]: other });
        second.load(JSON.parse(JSON.stringify(first.save())));
        await second.updateComplete;
        expect(second.heard).to.eql([{ type: 'game-change', game: first.game }]);
        expect(second.save()).to.eql(first.save());
      });

      if (title === 'ready') continue;
      it(`resumes the ${title} scene from storage, without writing`, async () => {
        const first = await mountScene(tag, scene, KEY);
        const before = stored();
        const second = await mount(tag, { ...scene.attributes, ...KEY, paused: '' });
        expect(second.heard).to.eql([{ type: 'game-change', game: first.game }]);
        expect(stored()).to.eql(before);
      });
    }

    it('lands a restored roll as it was drawn, and goes on with the same seed', async () => {
      const first = await mount(tag, { ...solo, seed: 'same' });
      first.roll();
      const second = await mount(tag);
      first.newGame();
      first.roll();
      second.load(first.save());
      for (const element of [first, second]) {
        await phaseOf(element, 'choosing');
        await rollAndWait(element);
      }
      expect(heard(second, 'roll')).to.have.length(2).and.eql(heard(first, 'roll').slice(-2));
    });

    for (const version of [1, 2])
      it(`opens the file saved by format version ${version}, whole`, async () => {
        const { record, game, next, stored: inStorage } = await fixture(`${tag}-v${version}`);
        const element = await mount(tag, { coach: 'on' });
        element.load(record);
        expect(element.game).to.deep.include(game);
        await until(() => heard(element, 'roll').length);
        expect(heard(element, 'roll')[0].dice).to.eql(next);
        localStorage.game = JSON.stringify(inStorage);
        expect((await mount(tag, { ...KEY, paused: '' })).game).to.deep.include(game);
      });

    it('validates every part of a record, names the fault, and leaves the game as it was', async () => {
      const record = (await mountScene(tag, scenes.won, { seed: 'x' })).save();
      const element = await mountScene(tag, scenes.choosing);
      const before = element.game;
      for (const path of pathsIn(record)) {
        for (const junk of [-1, 0.5, [[]], { junk: 1 }]) {
          const damaged = structuredClone(record);
          path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = junk;
          expect(() => element.load(damaged), path.join('.')).to.throw(`record.${path[0]}`);
        }
      }
      const cyclic = {};
      cyclic.self = cyclic;
      for (const junk of [null, undefined, 7, [], '{', cyclic])
        expect(() => element.load(junk)).to.throw('Cannot load the game');
      expect(() => element.load({ ...record, version: 4 })).to.throw('newer release');
      expect(() => element.load({ ...record, phase: 'choosing' })).to.throw('record.phase must be one of won');
      expect(element.game).to.equal(before);
    });

    it('refuses a huge record without reading all of it', async () => {
      const element = await mount(tag);
      const unread = {
        get later() {
          throw new Error('Read too far');
        },
      };
      for (const huge of [
        { moves: Array(1e7), unread },
        { id: 'x'.repeat(1e6), unread },
        ' '.repeat(2_000_001),
        JSON.stringify(Array(60_000).fill(0), null, 1),
      ]) {
        expect(() => element.load(huge)).to.throw(RangeError, '100000 characters');
      }
    });

    it('stores nothing without a key, or before a move', async () => {
      await mountScene(tag, scenes.won);
      await mount(tag, KEY);
      expect(stored()).to.eql({});
    });

    it('remembers settings between visits, except on a page with another value for that attribute', async () => {
      await changeSetting(await mount(tag, KEY), name, third);
      const visit = async (attributes) => (await mount(tag, { ...KEY, ...attributes })).game[name];
      expect([
        await visit({}),
        await visit({ locked: '' }),
        await visit({ [name]: other }),
        await visit({}),
      ]).to.eql([third, initial, other, third]);
    });

    it('keeps a setting that the page overrules while it is open', async () => {
      const element = await mount(tag, KEY);
      await changeSetting(element, name, third);
      element[name] = other;
      expect([element.game[name], (await mount(tag, KEY)).game[name]]).to.eql([other, third]);
    });

    it('does not bring back a tally after its own page has cleared storage', async () => {
      const [first, watching, away] = [
        await mountScene(tag, scenes.won, KEY),
        await mount(tag, KEY),
        await mount(tag, KEY),
      ];
      const { tally: empty } = (await mount(tag)).save();
      away.remove();
      localStorage.clear();
      first.newGame();
      expect([first, watching, away].map((element) => element.save().tally)).to.eql([empty, empty, empty]);
    });

    it('keeps a tally that it brought to an empty key, when another element writes first', async () => {
      const element = await mountScene(tag, scenes.won);
      const { tally } = element.save();
      element.newGame();
      await rollAndWait(element);
      element.storageKey = 'game';
      await changeSetting(await mount(tag, KEY), 'pace', 'fast');
      expect([element.save().tally, JSON.parse(localStorage.game).tally]).to.eql([tally, tally]);
    });

    it('stores that the coach has been on, even before the first move of a visit', async () => {
      const first = await mountScene(tag, scenes.choosing, KEY);
      first.remove();
      const element = await mount(tag, KEY);
      for (const coach of ['on', 'off']) await changeSetting(element, 'coach', coach);
      expect(JSON.parse(localStorage.game).coached).to.equal(true);
    });

    it('leaves alone a backup that the page restores as it removes the element', async () => {
      const element = await mountScene(tag, scenes.choosing, KEY);
      const backup = localStorage.game;
      await playScene(element, scenes.won);
      element.remove();
      localStorage.game = backup;
      await sleep();
      expect(localStorage.game).to.equal(backup);
    });

    it('lets a stored game under way keep its own settings', async () => {
      await rollAndWait(await mount(tag, { ...solo, ...KEY }));
      expect((await mount(tag, { ...solo, ...KEY, [name]: other })).game[name]).to.equal(initial);
    });

    it('leaves a game under its old key, and opens the new key’s', async () => {
      const element = await mountScene(tag, scenes.choosing, KEY);
      const first = element.game;
      element.storageKey = 'another';
      expect(element.game.id).not.to.equal(first.id);
      element.storageKey = 'game';
      expect(element.game).to.eql(first);
    });

    it('does not let a first key, set late, replace a game under way', async () => {
      const earlier = await mountScene(tag, scenes.choosing, KEY);
      const [playing, idle] = [await mountScene(tag, scenes.choosing), await mount(tag)];
      const { id } = playing.game;
      playing.storageKey = idle.storageKey = 'game';
      expect([playing.game.id, idle.game.id]).to.eql([id, earlier.game.id]);
    });

    it('sets damaged and newer records aside, and overwrites none of them', async () => {
      const newer = JSON.stringify({ ...(await mount(tag)).save(), version: 4 });
      for (const text of ['{"version":1,', newer]) {
        localStorage.game = text;
        const element = await mount(tag, { ...solo, ...KEY });
        await rollAndWait(element);
        expect(codes(element)).to.eql(['record']);
      }
      expect(stored()).to.include({ 'game.set-aside-1': '{"version":1,', 'game.set-aside-2': newer });
    });

    it('does not set aside each move of a newer release that is open in another tab', async () => {
      const element = await mount(tag, KEY);
      const newValue = (localStorage.game = JSON.stringify({ ...element.save(), version: 4 }));
      dispatchEvent(new StorageEvent('storage', { key: 'game', newValue }));
      await sleep();
      expect([element.game.phase, codes(element), stored()]).to.eql(['ready', [], { game: newValue }]);
    });

    it('loads a record as text from a file, byte order mark and all', async () => {
      const [first, second] = [await mountScene(tag, scenes.won), await mount(tag)];
      second.load(`\ufeff${JSON.stringify(first.save(), null, 1).replaceAll('\n', '\r\n')}\r\n`);
      expect(second.game).to.eql(first.game);
    });

    it('loads a record however it is indented', async () => {
      const [first, second] = [await mountScene(tag, scenes.won), await mount(tag)];
      second.load(JSON.stringify(first.save(), null, '\t').replaceAll('\t', ' '.repeat(400)));
      expect(second.game).to.eql(first.game);
    });

    it('opens its own record again after a name in nested quotes', async () => {
      await changeSetting(await mount(tag, KEY), tag === 'sixes-sevens' ? 'playerOne' : 'players', '““““Red””””');
      expect(codes(await mount(tag, KEY))).to.eql([]);
    });

    it('leaves a damaged record where it is when there is no room to set it aside', async () => {
      localStorage.game = 'damaged';
      await withBroken('setItem', async () => rollAndWait(await mount(tag, { ...solo, ...KEY })));
      expect(stored()).to.eql({ game: 'damaged' });
    });

    it('keeps the play that it could not write, when another element then writes', async () => {
      const element = await mount(tag, { ...solo, ...KEY });
      element.newGame();
      await withBroken('setItem', () => playScene(element, scenes.won));
      const { game } = element;
      await changeSetting(await mount(tag, { ...solo, ...KEY }), 'pace', 'fast');
      expect(element.game).to.eql(game);
    });

    it('loses neither a move nor a setting when two tabs’ writes cross', async () => {
      // In one millisecond, so that a busy machine cannot part the two writes.
      const { now } = Date;
      const [first, second] = [
        await mount(tag, { ...solo, ...KEY, pace: 'slow' }),
        await mount(tag, { ...solo, ...KEY }),
      ];
      await changeSetting(second, 'pace', 'slow');
      const before = JSON.parse(localStorage.game);
      Date.now = () => before.changedAt.settings + 1;
      first.roll();
      const settings = { ...before.settings, coach: { value: 'after', over: '"off"' } };
      localStorage.game = JSON.stringify({
        ...before,
        settings,
        changedAt: { ...before.changedAt, settings: Date.now() },
      });
      const { phase } = first.game;
      Date.now = now;
      expect([phase, second.game.phase, JSON.parse(localStorage.game).settings]).to.eql([
        'rolling',
        'rolling',
        settings,
      ]);
    });

    it('keeps its game when a tab with the first release writes an earlier moment of it', async () => {
      const { stored: older } = await fixture(`${tag}-v1`);
      localStorage.game = JSON.stringify(older);
      const element = await mount(tag, KEY);
      await until(() => heard(element, 'roll').length);
      element.paused = true;
      const { game } = element;
      Object.assign(localStorage, { 'game.set-aside-1': localStorage.game, game: JSON.stringify(older) });
      expect(element.game).to.eql(game);
    });

    it('leaves the other game’s record alone', async () => {
      const rival = GAMES.find((game) => game.tag !== tag);
      await mountScene(rival.tag, rival.scenes.choosing, KEY);
      const before = stored();
      expect([codes(await mountScene(tag, scenes.choosing, KEY)), stored()]).to.eql([['storage'], before]);
    });

    for (const method of ['getItem', 'setItem']) {
      it(`plays on, with one error, when ${method} fails`, () =>
        withBroken(method, async () => {
          expect(codes(await mountScene(tag, scenes.won, KEY))).to.eql(['storage']);
        }));

      it(`tells the player once that the game is not being saved, when ${method} fails`, () =>
        withBroken(method, async () => {
          const element = await mount(tag, { ...solo, ...KEY });
          const shown = [];
          for (let presses = 0; presses < 6; presses++) {
            element.newGame();
            await element.updateComplete;
            await activate(part(element, 'roll'));
            const copy = part(element, 'frame').cloneNode(true);
            copy.querySelector('[role=log]').remove();
            shown.push(textOf(copy).includes('not being saved'));
          }
          expect(shown).to.eql([true, true, false, false, false, false]);
          expect(speech(element).filter((line) => line.includes('not being saved'))).to.have.length(1);
        }));
    }
  });
}

describe('stored wins', () => {
  const TAG = 'sixes-sevens';
  const quick = { ...KEY, goal: 4, starter: 'one' };
  const WIN = { ...GAMES[0].scenes.won, dice: [1] };

  it('counts once a game that two tabs both finish', async () => {
    const first = await mount(TAG, quick);
    first.rollDie = () => 1;
    await rollAndWait(first);
    // Under a key of its own, the second finishes the same game unaware, as a tab that reads late would.
    localStorage.apart = localStorage.game;
    const second = await mount(TAG, { ...quick, 'storage-key': 'apart' });
    for (const tab of [first, second]) await playScene(tab, WIN);
    expect([first, second].map((tab) => heard(tab, 'won').length)).to.eql([1, 1]);
    localStorage.game = localStorage.apart;
    expect([first.game.wins, (await mount(TAG, quick)).game.wins]).to.eql(Array(2).fill([1, 0]));
  });

  it('is never lowered by load(), or raised by replaying a loaded game', async () => {
    const element = await mount(TAG, quick);
    const record = element.save();
    await playScene(element, WIN);
    element.load(record);
    expect(element.game.wins).to.eql([1, 0]);
    await playScene(element, WIN);
    await sleep();
    expect(element.game.wins).to.eql([1, 0]);
  });

  it('keeps the wins against each opponent apart, on later visits too, until resetWins() clears both', async () => {
    const element = await mountScene(TAG, WIN, quick);
    const winsAgainst = async (opponent) => (await mount(TAG, { ...quick, opponent })).game.wins[0];
    element.newGame();
    await playScene(element, WIN);
    element.opponent = 'human';
    element.newGame();
    await playScene(element, WIN);
    element.newGame();
    expect([await winsAgainst('human'), await winsAgainst('computer')]).to.eql([1, 2]);
    element.resetWins();
    expect([await winsAgainst('human'), await winsAgainst('computer')]).to.eql([0, 0]);
  });
});
