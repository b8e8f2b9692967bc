import 'axe-core';
import { expect } from 'chai';
import { entries, keys, set } from 'idb-keyval';
import sinon from 'sinon';
import { pack, unpack } from '../../src/features/backup/text.js';
import { findViolations } from '../support/axe.js';
import {
  activate,
  buttonNamed,
  click,
  find,
  findAll,
  GAMES,
  heard,
  mount,
  openPanel,
  part,
  press,
  speech,
  textOf,
  until,
} from '../support/page.js';
import { games, mountTrained, openTrainer, play, shown, wipe } from '../support/trainer.js';

const inPanel = (element, name) => find(element, `.panel [part~=${name}]`);
const titleOf = (element) => textOf(find(element, '#panel-title'));
const rowsOf = (element) => findAll(element, '.ranking tr').map(textOf);
const keysOf = async (kind) => (await keys(games)).filter(([first]) => first === kind);

for (const { tag } of GAMES) {
  describe(`<${tag} trainer>`, () => {
    it('keeps each game with the figures of its review, oldest first, and nothing without the attribute', async () => {
      const element = await mount(tag, { seed: 'a' });
      expect(await play(element)).to.eql([]);
      expect(part(element, 'trainer')).to.equal(null);
      element.newGame();
      element.trainer = true;
      const expected = [];
      for (const coached of [false, true]) {
        const before = Date.now();
        const { at, cost, choices, ...entry } = (await play(element)).at(-1);
        const { id, scores, totals, winner } = element.game;
        const rules = element.game.rules ?? 'sixes-sevens';
        expect(entry).to.eql({ id, name: null, rules, score: (scores ?? totals)[0], won: !winner, coached });
        expect(at).to.be.within(before, Date.now() + 1);
        expect(cost).to.be.closeTo(
          (await element.review()).mistakes.reduce((sum, mistake) => sum + mistake.cost, 0),
          1e-6,
        );
        await openPanel(element, 'review');
        await until(() => textOf(part(element, 'panel')).includes(` of ${choices}.`));
        expected.push(id);
        element.coach = 'on';
      }
      expect((await element.progress()).games.map(({ id }) => id)).to.eql(expected);
      await openTrainer(element);
      expect(textOf(find(element, '.totals dd'))).to.equal('1');
    });

    it('does not keep a game that came by load(), even after a reload, and saves it as it came', async () => {
      const source = await mount(tag, { starter: 'one' });
      source.roll();
      const record = source.save();
      const first = await mount(tag, { 'storage-key': 'k', paused: '' });
      first.load(record);
      expect(first.save()).to.eql(record);
      first.remove();
      const element = await mount(tag, { trainer: '', 'storage-key': 'k' });
      expect(element.game.id).to.equal(record.id);
      expect(await play(element)).to.eql([]);
      expect(await play(element)).to.have.length(1);
    });

    it('keeps a game once, however many elements show it, and not again once it is deleted', async () => {
      await mount(tag, { trainer: '', 'storage-key': 'k' });
      const element = await mountTrained(tag, 2, { 'storage-key': 'k' });
      const [older] = (await element.progress()).games;
      await openTrainer(element, 'Games');
      expect(findAll(element, '.kept-game')).to.have.length(2);
      const described = textOf(find(element, '.kept-game p'));
      await activate(find(element, '[aria-label=Delete]'));
      expect(textOf(part(element, 'panel'))).to.contain(described);
      await activate(buttonNamed(element, 'Delete'));
      await until(() => findAll(element, '.kept-game').length === 1);
      const later = await mount(tag, { trainer: '', 'storage-key': 'k' });
      expect([later.game.phase, (await later.progress()).games]).to.eql(['won', [older]]);
      await activate(buttonNamed(element, 'Delete all'));
      await activate(buttonNamed(element, 'Delete all'));
      await until(() => textOf(part(element, 'panel')).includes('Finished games are kept here'));
      expect([await keysOf('figures'), await keysOf('moves')]).to.eql([[], []]);
    });

    it('opens a mistake of the review on the real board, ranks its options, and steps by key', async () => {
      const element = await mountTrained(tag, 1);
      const [saved, { mistakes }] = [element.save(), await element.review()];
      await openPanel(element, 'review');
      await click(await shown(element, '.mistakes [part~=replay]'));
      await shown(element, '.ranking');
      const worths = findAll(element, '.ranking tr').map((row) => parseFloat(textOf(row.lastElementChild)));
      const taken = findAll(element, '.ranking tr').findIndex((row) => row.matches('.taken'));
      expect(worths).to.eql(worths.toSorted((a, b) => b - a));
      expect(worths[0] - worths[taken]).to.be.closeTo(mistakes[0].cost * (element.pass ? 100 : 1), 0.11);
      expect(findAll(element, '.panel [part~=die]')).to.have.length(element.pass ? 2 : 5);
      expect(await findViolations(element)).to.eql([]);

      const { length } = saved.game.moves;
      const cursor = () => find(element, '.cursor').getAttribute('d');
      await press('Home');
      const first = cursor();
      await press('ArrowRight');
      expect([titleOf(element), cursor() === first]).to.eql([`Move 2 of ${length}`, false]);
      expect(speech(element).at(-1)).to.contain(`Move 2 of ${length}.`);
      await press('End');
      expect([
        titleOf(element),
        ...findAll(element, '.panel [part=score]').map((score) => parseInt(textOf(score))),
      ]).to.eql(['The end', ...(element.game.scores ?? element.game.totals)]);
      await activate(buttonNamed(element, 'Back'));
      expect(titleOf(element)).to.equal(`Move ${length} of ${length}`);
      await press('Escape');
      expect([!!find(element, '.mistakes'), element.save()]).to.eql([true, saved]);
    });

    it('names habits with an example, and practises the costliest mistake first without touching the game under way', async () => {
      const element = await mountTrained(tag, 4, { starter: 'one' });
      const costs = (await entries(games)).flatMap(([, { mistakes = [] }]) => mistakes.map(({ cost }) => cost));
      element.newGame();
      const [saved, events] = [element.save(), element.heard.length];
      await openTrainer(element, 'Habits');
      expect(findAll(element, '.example').length).to.be.within(1, 3);
      expect(await findViolations(element)).to.eql([]);
      await activate(find(element, '.example [part~=replay]'));
      await shown(element, '.ranking');
      await activate(inPanel(element, 'close'));

      await activate(await shown(element, '[part~=practise]'));
      await shown(element, '.on-board');
      expect(rowsOf(element)).to.eql([]);
      if (element.pass) await press('p');
      else await activate(find(element, '.panel .offer:not([aria-disabled=true])'));
      const worths = findAll(element, '.ranking tr').map((row) => parseFloat(textOf(row.lastElementChild)));
      if (element.pass) expect(worths[0] - worths[1]).to.be.closeTo(100 * Math.max(...costs), 0.11);
      expect(textOf(find(element, '.panel .title span'))).to.match(/^Right: [01] of 1$/);
      expect(textOf(element.shadowRoot.activeElement)).to.equal('Next puzzle');
      await activate(buttonNamed(element, 'Next puzzle'));
      await until(() => !rowsOf(element).length);
      expect([element.save(), element.heard.slice(events + 1)]).to.eql([saved, []]);
    });

    it('deals a new player puzzles, and leaves a daily game to count', async () => {
      const element = await mount(tag, { trainer: '', daily: '' });
      const stored = { ...localStorage };
      await openTrainer(element);
      await activate(part(element, 'practise'));
      await shown(element, '.on-board');
      await activate(find(element, '.panel .offer') ?? inPanel(element, 'roll'));
      expect(rowsOf(element).length).to.be.above(1);
      expect([element.game.phase, element.game.daily.counts, element.game.coached, { ...localStorage }]).to.eql([
        'ready',
        true,
        false,
        stored,
      ]);
    });

    it('plays on, and says so once, when storage is full', async () => {
      sinon.stub(IDBObjectStore.prototype, 'put').throws(new DOMException('full', 'QuotaExceededError'));
      const element = await mountTrained(tag, 1);
      await until(() => textOf(part(element, 'last-turn')) === 'The trainer cannot keep games in this browser.');
      expect(await play(element)).to.eql([]);
      expect(heard(element, 'error').map(({ code }) => code)).to.eql(['storage']);
    });

    it('loses only the entry that is damaged, and judges a game that a closed page left unjudged', async () => {
      const element = await mountTrained(tag, 3);
      const [first, second, third] = (await element.progress()).games;
      const stored = new Map(
        (await entries(games)).map(([key, value]) => [`${key[0]} ${key.at(-1)}`, [key, value]]),
      );
      const change = (name, to) => set(stored.get(name)[0], to(stored.get(name)[1]), games);
      await change(`figures ${first.id}`, (figures) => ({ ...figures, people: 'nobody' }));
      await change(`figures ${second.id}`, (figures) => ({
        ...figures,
        isJudged: false,
        people: [{ ...figures.people[0], cost: null }],
      }));
      await change(`moves ${third.id}`, (moves) => ({ ...moves, record: { ...moves.record, game: 7 } }));
      expect((await element.progress()).games).to.eql([second, third]);
      await openTrainer(element, 'Habits');
      await activate(buttonNamed(element, 'Replay'));
      await until(() => textOf(part(element, 'panel')).includes('This game cannot be opened.'));
    });
  });
}

describe('the trainer', () => {
  it('has an entry for each person, and shows each name its own figure beside Easy’s and Medium’s', async () => {
    const element = await mountTrained('sixes-sevens', 2, {
      opponent: 'human',
      'player-one': 'Red',
      'player-two': 'Blue',
    });
    const { games: kept } = await element.progress();
    expect(kept.map(({ name }) => name)).to.eql(['Red', 'Blue', 'Red', 'Blue']);
    await openTrainer(element);
    const select = find(element, '.panel select');
    for (const [seat, name] of ['Red', 'Blue'].entries()) {
      select.selectedIndex = seat;
      select.dispatchEvent(new Event('change'));
      const wins = Math.round(50 * (kept[seat].cost + kept[seat + 2].cost));
      await until(() => textOf(find(element, '.bars')) === `You ${wins} Easy 11 Medium 0.4`);
      expect(textOf(select.selectedOptions[0])).to.equal(`${name} · Sixes and Sevens · First to 50`);
      expect(textOf(find(element, '.lead'))).to.equal(`Your choices cost you about ${wins} wins in 100.`);
    }
    expect(await findViolations(element)).to.eql([]);
  });

  it('says whose chance a replay shows, and gives the mover’s wherever it ranks their options', async () => {
    const element = await mountTrained('sixes-sevens', 1);
    await openTrainer(element);
    await activate(buttonNamed(element, 'Replay'));
    const subtitle = await shown(element, '.on-board .title span');
    await until(() => textOf(subtitle));
    const movers = new Set();
    while (titleOf(element) !== 'The end') {
      if (rowsOf(element).length) {
        const [name, chance] = textOf(subtitle).split(': ');
        movers.add(name);
        expect(textOf(find(element, '.panel .status'))).to.contain(`${name} chose`);
        expect(parseFloat(chance)).to.be.closeTo(parseFloat(textOf(find(element, '.ranking td:last-child'))), 0.6);
      }
      await press('ArrowRight');
    }
    expect([...movers]).to.have.members(['You', 'Computer']);
  });

  it('has no cost above the largest goal that is solved, and still replays', async () => {
    const element = await mount('sixes-sevens', { trainer: '', goal: '201', opponent: 'human' });
    element.rollDie = () => 5;
    const [{ cost, choices }] = await play(element);
    expect([cost, choices > 0]).to.eql([null, true]);
    await openTrainer(element);
    expect(textOf(part(element, 'panel'))).to.contain('too large');
    await activate(buttonNamed(element, 'Replay'));
    await shown(element, '.on-board [part=status]');
  });

  it('puts off a mistake that has been put right, at the next practice too', async () => {
    const element = await mountTrained('sixes-sevens', 4);
    await openTrainer(element);
    const firstPuzzle = async (answer) => {
      await activate(await shown(element, '[part~=practise]'));
      const board = textOf(await shown(element, '.on-board .players'));
      await activate(inPanel(element, answer));
      await activate(inPanel(element, 'close'));
      return board;
    };
    const [missed, solved, next] = [
      await firstPuzzle('pass'),
      await firstPuzzle('roll'),
      await firstPuzzle('roll'),
    ];
    expect([missed === solved, solved === next]).to.eql([true, false]);
  });

  it('keeps the moves of the latest 2,000 games, and the figures of all', async () => {
    const [backup] = await unpack(await (await mountTrained('sixes-sevens', 1, { goal: '10' })).backup());
    const [{ figures, moves }] = backup.get('games').value;
    await wipe();
    const element = await mount('sixes-sevens', { trainer: '', goal: '10' });
    const old = Array.from({ length: 2000 }, (_, at) => ({ figures: { ...figures, id: `old-${at}`, at }, moves }));
    await element.restore(await pack({ daily: [], games: old }));
    expect(await play(element)).to.have.length(2001);
    const withMoves = await keysOf('moves');
    expect([withMoves.length, withMoves[0].at(-1), withMoves.at(-1).at(-1)]).to.eql([
      2000,
      'old-1',
      element.game.id,
    ]);
  });
});
