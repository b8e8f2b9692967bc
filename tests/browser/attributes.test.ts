import { expect } from 'chai';
import {
  activate,
  buttonNamed,
  changeSetting,
  create,
  findAll,
  GAMES,
  heard,
  holdTimers,
  mount,
  mountScene,
  openPanel,
  part,
  rollAndWait,
  sleep,
  stage,
  textOf,
  warnings,
} from '../support/page.js';

describe('attributes as people type them', () => {
  const READ_AS = [
    ['goal', 75, ['75', ' 75 ', '”75”', '“75”', '075', '75.0', '７５', '٧٥', '75\u00a0']],
    ['goal', 1000, ['1,000', '１，０００']],
    ['opponent', 'computer', ['AI', 'cpu', 'Bot', '‘Computer’']],
    ['coach', 'on', ['', 'TRUE', 'on']],
    ['coach', 'off', ['false']],
    ['sound', false, ['false', ' False ']],
    ['start-at', '23 26 10', ['23  26\t10', '23, 26, 10', '２３ ２６ １０']],
    ['player-one', 'Red', ['”Red”', ' Red ']],
  ];
  for (const [name, value, spellings] of READ_AS) {
    it(`reads ${name} as ${value}`, async () => {
      const property = name.replace(/-(.)/, (_, letter) => letter.toUpperCase());
      for (const text of spellings) {
        const element = await mount('sixes-sevens', { [name]: text });
        expect([element[property], warnings], JSON.stringify(text)).to.eql([value, []]);
      }
    });
  }

  it('refuses what is not a goal, or is ambiguous', async () => {
    const element = await mount('sixes-sevens', { goal: 75 });
    const bad = [
      '1.000',
      '0',
      '1001',
      '-5',
      '7.5',
      '1e2',
      '0x10',
      '',
      '50 points',
      '5,0',
      NaN,
      Object.create(null),
    ];
    for (const value of bad) element.goal = value;
    await element.updateComplete;
    expect([element.goal, element.game.goal, warnings.length, heard(element, 'error').length]).to.eql([
      75,
      75,
      bad.length,
      bad.length,
    ]);
  });
});

for (const { tag, scenes, solo, setting } of GAMES) {
  const [name, initial, other, third] = setting;

  describe(`the attributes and settings of <${tag}>`, () => {
    it('keeps the last good value, with one warning and one error that wait for the page', async () => {
      const element = create(tag, { pace: 'fast' });
      element.setAttribute('pace', 'constructor');
      element.setAttribute('pace', 'constructor');
      await sleep();
      expect([element.pace, element.heard]).to.eql(['fast', []]);
      stage.append(element);
      await sleep();
      const message = 'pace="constructor" is ignored. It takes: normal, slow, fast, instant, step.';
      expect(heard(element, 'error')).to.eql([
        { type: 'game-error', code: 'attribute', message, game: element.game },
      ]);
      expect(warnings).to.eql([`<${tag}> ${message}`]);
    });

    it('restores the default on null, undefined or removal', async () => {
      for (const reset of [
        (element) => (element[name] = null),
        (element) => (element[name] = undefined),
        (element) => element.removeAttribute(name),
      ]) {
        const element = await mount(tag, { [name]: other });
        reset(element);
        expect([element[name], element.game[name]]).to.eql([initial, initial]);
      }
    });

    it('reflects booleans, and does nothing when a value is set again', async () => {
      const element = await mount(tag, { locked: 'false', seed: 'x', [name]: other });
      Object.assign(element, { locked: true, sound: '', seed: 'x', [name]: ` ${other}` });
      expect([element.getAttribute('locked'), element.getAttribute('sound')]).to.eql(['', '']);
      element.sound = false;
      await sleep();
      expect([element.hasAttribute('sound'), element.heard]).to.eql([false, []]);
    });

    it('applies a change at once before the first move, and later waits for the next game', async () => {
      const element = await mount(tag, solo);
      element[name] = other;
      await rollAndWait(element);
      element[name] = third;
      expect([element[name], element.game[name]]).to.eql([third, other]);
      element.newGame();
      expect(element.game[name]).to.equal(third);
    });

    it('gives a game that cannot be changed from outside', async () => {
      const { game } = await mount(tag);
      expect(() => game.names.push('x')).to.throw(TypeError);
      expect(structuredClone(game)).to.eql(JSON.parse(JSON.stringify(game)));
    });

    it('gives the same dice for the same seed, however it was set', async () => {
      const [first, second, different] = [
        await mount(tag, { ...solo, seed: 'Lesson' }),
        await mount(tag, solo),
        await mount(tag, { ...solo, seed: 'lesson' }),
      ];
      second.seed = 'Lesson';
      for (let game = 0; game < 4; game++) {
        for (const element of [first, second, different]) {
          await rollAndWait(element);
          element.newGame();
        }
      }
      const dice = (element) => heard(element, 'roll').map((event) => event.dice);
      expect(dice(first)).to.eql(dice(second)).and.not.eql(dice(different));
    });

    it('lets a setting override an attribute without rewriting it, until the page changes it', async () => {
      const element = await mount(tag, { [name]: other });
      await changeSetting(element, name, third);
      expect([element.game[name], element[name], element.getAttribute(name)]).to.eql([third, other, `${other}`]);
      element[name] = initial;
      element[name] = other;
      expect(element.game[name]).to.equal(other);
    });

    it('holds the game still behind the rules and the settings', async () => {
      for (const panel of ['rules', 'settings']) {
        const element = await mountScene(tag, scenes.aiThinking);
        const before = element.game;
        await openPanel(element, panel);
        const letTimePass = holdTimers();
        element.paused = false;
        await letTimePass();
        expect(element.game).to.equal(before);
        await activate(part(element, 'close'));
        expect(part(element, 'panel')).to.equal(null);
      }
    });

    it('asks before abandoning a game under way', async () => {
      const element = await mountScene(tag, scenes.choosing);
      const before = element.game;
      await changeSetting(element, name, other);
      expect(textOf(part(element, 'panel'))).to.include('apply from the next game');
      await activate(buttonNamed(element, 'New game'));
      await activate(buttonNamed(element, 'Keep playing'));
      expect(element.game).to.equal(before);
      await openPanel(element, 'restart');
      await activate(buttonNamed(element, 'New game'));
      expect([element.game.id === before.id, element.game[name]]).to.eql([false, other]);
    });

    it('leaves players only pace and mute when locked', async () => {
      const element = await mountScene(tag, scenes.choosing, { locked: '', sound: '' });
      expect([part(element, 'restart'), !!part(element, 'mute')]).to.eql([null, true]);
      await openPanel(element, 'settings');
      expect(findAll(element, '.panel-body :is(input, select, button)').map(({ id }) => id)).to.eql(['pace']);
    });

    it('shows names only as text, at any length', async () => {
      const names = ['<img src=x onerror=alert(1)>', '𝒲'.repeat(5000)];
      const element = await mount(tag, { 'player-one': names[0], 'player-two': names[1], players: names.join() });
      await rollAndWait(element);
      expect([element.game.names, findAll(element, '[part=name]').map(textOf), findAll(element, 'img')]).to.eql([
        names,
        names,
        [],
      ]);
      expect(part(element, 'frame').scrollWidth).to.be.at.most(element.offsetWidth);
      expect(() => element.load(element.save())).not.to.throw();
    });
  });
}
