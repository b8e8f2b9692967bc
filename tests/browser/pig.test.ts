import { expect } from 'chai';
import '../../dist/sixes-sevens-lab.js';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import '../../dist/locales/es.js';
import '../../dist/locales/fr.js';
import '../../dist/locales/zh.js';
import { compare, simulate, solve } from '../../src/games/sixes/engine.js';
import { fixture } from '../support/charts.js';
import {
  activate,
  changeSetting,
  find,
  findAll,
  heard,
  mount,
  openPanel,
  part,
  phaseOf,
  press,
  rollAndWait,
  sleep,
  solved,
  speech,
  supply,
  textOf,
  until,
} from '../support/page.js';

const PIGS = ['pig', 'two-dice-pig'];
const mountGame = (rules, attributes) =>
  mount('sixes-sevens', { rules, opponent: 'human', starter: 'one', ...attributes });
const said = (element, name) => textOf(part(element, name));
const percent = (chance, digits = 0) => `${(100 * chance).toFixed(digits)}%`;

async function throwFaces(element, ...faces) {
  element.rollDie = () => faces.shift();
  while (faces.length) await rollAndWait(element);
}

/** Throws a bust, and stops time while it is on show. */
async function bust(element, ...faces) {
  element.addEventListener('game-bust', () => (element.paused = true), { once: true });
  supply(element, ...faces);
  element.roll();
  await until(() => element.paused);
}

describe('<sixes-sevens rules="pig">', () => {
  it('has one die, a Hold button and its key, and says what a one did', async () => {
    const element = await mountGame('pig', { goal: 100 });
    await throwFaces(element, 6, 5, 3);
    expect([said(element, 'title'), said(element, 'pass')]).to.eql(['Pig First to 100', 'Hold, bank 14']);
    expect(findAll(element, '[part~=die]').map(({ value }) => value)).to.eql([3]);
    expect(findAll(element, '[part=trail] svg')).to.have.length(3);
    expect(speech(element).at(-1)).to.include('rolled 3.');
    await bust(element, 1);
    expect(said(element, 'recent')).to.equal('A one: 14 points lost');
    expect(speech(element).join(' ')).to.include('rolled 1. A one ends the turn. Player 1 loses 14 points.');
    expect(element.matches(':state(busted):state(six)')).to.equal(true);
    element.paused = false;
    await phaseOf(element, 'choosing');
    expect(said(element, 'last-turn')).to.include('(6, 5, 3, 1)');
    await throwFaces(element, 4);
    part(element, 'roll').focus();
    await press('h');
    expect(element.game.scores).to.eql([0, 4]);
  });

  it('leaves the key H alone in Sixes and Sevens', async () => {
    const element = await mountGame('sixes-sevens', { 'start-at': '0 0 9' });
    part(element, 'roll').focus();
    await press('h');
    expect(element.game.running).to.equal(9);
  });

  it('takes everything for two ones, with two dice', async () => {
    const element = await mountGame('two-dice-pig', { 'start-at': '20 30' });
    await throwFaces(element, 6, 6);
    await bust(element, 1, 1);
    expect(heard(element, 'bust')[0]).to.include({ kind: 'seven', lost: 32 });
    expect(said(element, 'banner')).to.equal('two ones!');
    expect(said(element, 'status')).to.match(/^Two ones! ?Player 1 is back to 0\.$/);
  });

  // What only Sixes and Sevens says: its two busts, and its word for passing.
  const FOREIGN = {
    en: /six|seven|pass/i,
    de: /sechs|sieben|pass/i,
    es: /seis|siete|\bpas[aó]/i,
    fr: /six|sept|pass/i,
    zh: /六|七|停/,
    ar: /ستة|ستات|سبع|مرّر|تمرير/,
  };
  for (const [lang, foreign] of Object.entries(FOREIGN)) {
    it(`never speaks of sixes, sevens or passing in ${lang}`, async () => {
      for (const [rules, safe, busts] of [
        ['pig', [6], [[1]]],
        [
          'two-dice-pig',
          [3, 3],
          [
            [1, 2],
            [1, 1],
          ],
        ],
      ]) {
        const element = await mountGame(rules, { lang, coach: 'after', goal: 40 });
        const seen = new Set();
        const look = () => seen.add(textOf(part(element, 'frame')));
        element.addEventListener('game-change', look);
        await solved(element);
        for (const faces of busts) await throwFaces(element, ...faces, ...safe, ...faces);
        await throwFaces(element, ...safe);
        element.pass();
        await phaseOf(element, 'choosing');
        await throwFaces(element, ...Array(6).fill(safe).flat());
        element.coach = 'on';
        await throwFaces(element, ...safe);
        await solved(element);
        for (const panel of ['review', 'rules', 'settings']) {
          await openPanel(element, panel);
          look();
          await activate(part(element, 'close'));
        }
        expect([...seen].join('\n'))
          .not.to.match(foreign)
          .and.not.to.match(/\{\w+\}/);
      }
    });
  }

  it('coaches and reviews by the rules in force, when only they have changed', async () => {
    const element = await mountGame('sixes-sevens', { 'start-at': '10 25 11', coach: 'on' });
    for (const rules of ['sixes-sevens', ...PIGS]) {
      element.rules = rules;
      const { roll, pass } = (await solve(50, { rules })).evaluate({ own: 10, opponent: 25, running: 11 });
      await solved(element);
      expect(said(element, 'roll'), rules).to.include(percent(roll));
      element.pass();
      await phaseOf(element, 'choosing');
      element.rollDie = () => 5;
      while (element.game.phase !== 'won') await rollAndWait(element);
      expect((await element.review()).mistakes.find(({ player }) => !player).cost).to.be.closeTo(roll - pass, 1e-9);
      element.newGame();
    }
  });

  for (const rules of PIGS) {
    it(`plays a whole game of ${rules} as perfect play would`, async () => {
      const { evaluate } = await solve(50, { rules });
      const element = await mountGame(rules, { opponent: 'computer', seed: 'pig' });
      while (element.game.phase !== 'won') {
        if (!element.pass()) element.roll();
        await phaseOf(element, 'choosing', 'won');
      }
      const moves = element.heard.filter(({ type }) => type === 'game-roll' || type === 'game-pass');
      const choices = moves.flatMap(({ player, game: { scores, running } }, at) => {
        if (!player || !running) return [];
        const { roll, pass } = evaluate({ own: scores[1], opponent: scores[0], running });
        return [[moves[at + 1].type, pass > roll ? 'game-pass' : 'game-roll']];
      });
      expect(choices.length).to.be.above(4);
      for (const [made, best] of choices) expect(made).to.equal(best);
    });
  }

  it('applies from the next game, is no setting, and shares its wins with the other rules', async () => {
    const element = await mountGame('pig', { goal: 10 });
    await throwFaces(element, 6);
    element.setAttribute('rules', 'Sixes and Sevens');
    await throwFaces(element, 6);
    expect(element.game).to.deep.include({ rules: 'pig', winner: 0 });
    element.newGame();
    expect(element.game)
      .to.deep.include({ wins: [1, 0] })
      .and.not.to.have.property('rules');
    expect((await openPanel(element, 'settings')).querySelector('#rules')).to.equal(null);
  });

  it('plays Sixes and Sevens as ever where a page has a `rules` of its own', async () => {
    const [plain, marked] = [
      await mountGame('sixes-sevens', { seed: 1 }),
      await mountGame('see below', { seed: 1 }),
    ];
    for (const element of [plain, marked]) await rollAndWait(element);
    expect({ ...marked.game, id: 0 }).to.eql({ ...plain.game, id: 0 });
    expect([marked.getAttribute('rules'), marked.save().game.rules]).to.eql(['see below', undefined]);
  });

  it('opens the file saved by format version 3, which keeps its rules on any page', async () => {
    const { record, stored, game, next } = await fixture('sixes-sevens-v3');
    const element = await mount('sixes-sevens', { rules: 'two-dice-pig' });
    element.load(record);
    expect(element.game).to.deep.include(game);
    await until(() => heard(element, 'roll').length);
    expect(heard(element, 'roll')[0].dice).to.eql(next);
    localStorage.game = JSON.stringify(stored);
    expect((await mount('sixes-sevens', { 'storage-key': 'game', paused: '' })).game).to.deep.include(game);
  });

  it('is followed by another element on its key, whatever that one’s rules', async () => {
    const [first, second] = [
      await mountGame('pig', { 'storage-key': 'k' }),
      await mountGame('sixes-sevens', { 'storage-key': 'k' }),
    ];
    await throwFaces(first, 6);
    await throwFaces(second, 6);
    expect(first.game).to.deep.include({ rules: 'pig', running: 12 }).and.eql(second.game);
    expect(said(second, 'pass')).to.equal('Hold, bank 12');
  });

  it('sets aside, whole, a stored game of rules that it does not know', async () => {
    const { stored } = await fixture('sixes-sevens-v3');
    const text = (localStorage.game = JSON.stringify({ ...stored, game: { ...stored.game, rules: 'hog' } }));
    const element = await mountGame('pig', { 'storage-key': 'game' });
    await throwFaces(element, 6);
    expect(heard(element, 'error')[0].message).to.include('"hog"');
    expect(localStorage['game.set-aside-1']).to.equal(text);
  });
});

describe('<sixes-sevens-lab rules="pig">', () => {
  const mountLab = (attributes) => mount('sixes-sevens-lab', { seed: 'a', goal: 30, ...attributes });
  async function pressAndWait(lab, selector) {
    await activate(find(lab, selector));
    await solved(lab);
  }

  it('has a menu only where the page asks for one', async () => {
    const labs = await Promise.all([{}, { rules: 'see below' }, { rules: '' }, { rules: 'Pig' }].map(mountLab));
    expect(labs.map((lab) => find(lab, '#rules')?.value)).to.eql([undefined, undefined, 'sixes-sevens', 'pig']);
  });

  it('answers for the chosen rules in every tab, and opens a game of them', async () => {
    const lab = await mountLab({ rules: 'sixes-sevens' });
    await pressAndWait(lab, '#map');
    for (const rules of PIGS) {
      const terms = { rules, goal: 30 };
      await changeSetting(lab, 'rules', rules);
      await solved(lab);
      const { roll } = (await solve(30, terms)).evaluate({ own: 0, opponent: 0, running: 0 });
      expect(said(lab, 'advice')).to.match(/hold/i).and.include(percent(roll, 1));

      await pressAndWait(lab, '#limits');
      const limit = find(lab, '#limit').value;
      const best = percent((await compare(limit, 10, terms)).overall, 2);
      expect(textOf(find(lab, '.with-field p'))).to.include(`“Hold at ${limit}” wins ${best}`);

      await pressAndWait(lab, '#games');
      await pressAndWait(lab, '[part=run]:nth-of-type(3)');
      await pressAndWait(lab, '[part=exact] button');
      const { wins } = await simulate(20, 10, { ...terms, games: 100, seed: 'a' });
      expect(said(lab, 'wins')).to.include(`${wins[0]} wins`);
      expect(said(lab, 'exact')).to.include(percent((await compare(20, 10, terms)).overall, 2));
      expect(said(lab, 'frame')).not.to.match(/pass/i);

      await activate(part(lab, 'play'));
      await sleep();
      expect([lab.rules, part(lab, 'game').game.rules, said(part(lab, 'game'), 'level')]).to.eql([
        rules,
        rules,
        'Holds at 20',
      ]);
      await activate(find(lab, '#back'));
      await pressAndWait(lab, '#map');
    }
  });
});
