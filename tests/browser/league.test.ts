import { expect } from 'chai';
import { compare, league } from '../../src/games/sixes/engine.js';
import { RULES } from '../../src/games/sixes/rule-sets.js';
import { enter, expectToFit, mountLab, pressNamed } from '../support/lab.js';
import { listed, marked, mountLeague, namesIn, openRoster, paste, rowsIn } from '../support/league.js';
import { activate, click, find, findAll, mount, part, sleep, stage, textOf, warnings } from '../support/page.js';

const DEPENDS = 'pass at 18 when behind; pass at 14';
const percent = (share) => `${(100 * share).toFixed(2)}%`;
const entrantsOf = (strategies) => Object.entries(strategies).map(([name, strategy]) => ({ name, strategy }));

describe("the lab's league", () => {
  for (const rules of RULES) {
    it(`gives the engine's table in ${rules}, with ties as ties and each chance against perfect play`, async () => {
      const terms = { rules, goal: 30 };
      const entrants = entrantsOf({ Red: 5, Blue: DEPENDS, Green: 'hold at 5', Gold: 'hard' });
      const rows = await rowsIn(await mountLab(terms, { entrants }));
      const { table } = await league(entrants, terms);
      const expected = table.map(async ({ name, share }, at) => {
        const { overall } = await compare(entrants.find((one) => one.name === name).strategy, 'hard', terms);
        return [['1', '2', '3 tied', '3 tied'][at], name, percent(share), percent(overall)];
      });
      expect(rows).to.eql(await Promise.all(expected));
    });
  }

  it('takes entrants one by one, refuses a missing or repeated name, and can change, remove and undo', async () => {
    const lab = await mountLeague();
    const refusals = [];
    for (const [name, kind] of [
      ['Red', 'rolls'],
      [' ', 'easy'],
      ['RED ', 'easy'],
      ['Blue', 'clauses'],
    ]) {
      await enter(lab, 'entrant', name);
      await enter(lab, 'strategy2', kind);
      await pressNamed(lab, 'Add');
      refusals.push(...findAll(lab, '[role=alert]').map(textOf));
    }
    expect(refusals).to.eql(['A name is needed.', 'Another entrant has this name.']);
    await pressNamed(lab, 'Change Red');
    await enter(lab, 'count2', '2');
    await pressNamed(lab, 'Save');
    expect(listed(lab)).to.eql(['Red=2 rolls', `Blue=${DEPENDS}`]);
    for (const [button, left] of [
      ['Remove Red', 'Blue'],
      ['Remove everyone', ''],
    ]) {
      await pressNamed(lab, button);
      expect(namesIn(lab)).to.equal(left);
      await pressNamed(lab, 'Undo');
      expect(await rowsIn(lab)).to.have.length(2);
    }
  });

  it("marks a page's function that cannot play, and refuses what is no list", async () => {
    let asked = 0;
    const entrants = entrantsOf({ Red: 5, Coin: () => (asked++ % 2 ? 'roll' : 'pass'), Own: () => 'pass' });
    const lab = await mountLeague({}, { entrants });
    expect((await rowsIn(lab)).map(([, name]) => name)).to.eql(['Red', 'Own']);
    expect(marked(lab).join()).to.match(/^Coin .* chooses at random/);
    lab.entrants = 'Red, Blue';
    expect([namesIn(lab), warnings.length]).to.eql(['Red,Coin,Own', 1]);
  });

  it('keeps names as text, on the page and in a file that can be pasted back', async () => {
    const entrants = entrantsOf({
      '<img src=x>': 'hard',
      '=1+1': DEPENDS,
      '007': '1 roll',
      'Ruiz; "Ana"': '2 rolls',
    });
    for (const lang of ['de', 'en']) {
      const lab = await mountLeague({ lang }, { entrants });
      expect((await rowsIn(lab)).map(([, name]) => name)).to.have.members(entrants.map(({ name }) => name));
      await activate(part(lab, 'copy'));
      const csv = find(lab, '.figures textarea').value;
      expect(csv).to.include("'=1+1").and.include("'007");
      expect(csv).to.match(lang === 'de' ? /;"0,5";20;Sechsen und Siebenen/ : /,0\.5,20,Sixes and Sevens/);
      const other = await mountLeague();
      await paste(other, csv);
      expect([other.entrants.length, marked(other)]).to.eql([4, []]);
      expect(other.entrants).to.have.deep.members(entrants);
    }
  });

  it('opens two entrants in Compare, under their names', async () => {
    const lab = await mountLeague({}, { entrants: entrantsOf({ Red: 5, Blue: DEPENDS, Green: 'easy' }) });
    await rowsIn(lab);
    const named = (name) => findAll(lab, '[part=entrant]').find((button) => textOf(button) === name);
    for (const name of ['Green', 'Green', 'Red']) await activate(named(name));
    await click(named('Blue').closest('tr').cells[3]);
    const owners = () => findAll(lab, '.owner').map(textOf);
    expect([lab.strategyOne, lab.strategyTwo, owners()]).to.eql(['pass at 5', DEPENDS, ['Red', 'Blue']]);
    await enter(lab, 'count0', '6');
    expect(owners()).to.eql(['Blue']);
  });

  it('can be stopped and taken up again, and asks nothing more of the others when one joins', async () => {
    let asked = 0;
    const lab = await mountLeague();
    lab.entrants = entrantsOf({ Own: () => (asked++, 'pass'), Red: 9 });
    await lab.updateComplete;
    await activate(find(lab, '[part=progress] button'));
    expect([asked, part(lab, 'league')]).to.eql([0, null]);
    await pressNamed(lab, 'Try again');
    await rowsIn(lab);
    const before = asked;
    await paste(lab, 'Blue: 12');
    expect([(await rowsIn(lab)).length, asked]).to.eql([3, before]);
  });

  it('is large on a wide screen, and fits 320 px in every language', async () => {
    const entrants = entrantsOf({ ['Long'.repeat(20)]: DEPENDS, Red: 9, Blue: 9, Gold: 'luck' });
    stage.style.width = '960px';
    const lab = await mountLeague({}, { entrants });
    await rowsIn(lab);
    expect(parseFloat(getComputedStyle(part(lab, 'entrant')).fontSize)).to.be.at.least(28);
    stage.style.width = '304px';
    await pressNamed(lab, 'Change Gold');
    await enter(lab, 'class-list', `Who,${'Why'.repeat(30)},What\n${'Long'.repeat(20)},a,"${DEPENDS}"`);
    await expectToFit(lab, 'the league');
  });

  it('shows the whole of a long strategy on a phone', async () => {
    const long = [1, 2, 3, 4, 5, 6, 7].map((count) => `pass at ${count} when opponent ${20 - count}; `).join('');
    stage.style.width = '304px';
    const lab = await mountLeague({}, { entrants: entrantsOf({ Red: `${long}9`, Blue: 9 }) });
    await rowsIn(lab);
    const hidden = findAll(lab, '[part=league] tbody th small').map(
      (words) => words.scrollHeight - words.clientHeight,
    );
    expect(Math.max(...hidden)).to.be.at.most(2);
  });

  it('does not take the Enter that ends a composition in Safari for a press of Add', async () => {
    const lab = await mountLeague();
    await enter(lab, 'entrant', '小红');
    for (const [keyCode, names] of [
      [229, ''],
      [13, '小红'],
    ]) {
      find(lab, '#entrant').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode }));
      expect(namesIn(lab)).to.equal(names);
    }
  });
});

describe("the lab's storage-key", () => {
  const KEYED = { goal: 20, 'storage-key': 'k' };

  it('keeps the entrants, marked lines, choices, tab and half-typed list, and nothing without a key', async () => {
    for (const attributes of [{}, KEYED]) {
      const lab = await mountLab({ rules: '', ...attributes });
      await enter(lab, 'strategy1', 'clauses');
      await enter(lab, 'rules', 'pig');
      await enter(lab, 'goal', '12');
      await activate(find(lab, '#league'));
      await paste(lab, 'Red: 9\nGold: luck');
      await enter(lab, 'class-list', 'Blue: ');
      expect(Object.keys(localStorage)).to.eql(attributes === KEYED ? ['k.lab'] : []);
      expect(textOf(find(lab, '.roster-bar')).includes('does not save')).to.equal(attributes !== KEYED);
      lab.remove();
    }
    const lab = await mountLab({ rules: '', ...KEYED });
    expect([lab.rules, lab.goal, lab.strategyTwo, listed(lab)]).to.eql(['pig', 12, DEPENDS, ['Red=pass at 9']]);
    expect([marked(lab).length, find(lab, '#class-list').value]).to.eql([1, 'Blue: ']);
    const changedPage = await mountLab({ ...KEYED, goal: 30 });
    expect([changedPage.rules, changedPage.goal, changedPage.strategyTwo]).to.eql([null, 30, DEPENDS]);
  });

  it("lays a teacher's changes over the page's list, however late that is set, until the page sets another", async () => {
    const entrants = entrantsOf({ Own: () => 'pass', Red: 9, Blue: 12 });
    const first = await mountLeague(KEYED, { entrants });
    await paste(first, 'Green: 15');
    await openRoster(first);
    await pressNamed(first, 'Remove Red');
    first.remove();
    const lab = await mountLab(KEYED);
    expect(namesIn(lab)).to.equal('Blue,Green');
    lab.entrants = [...entrants, { name: 'Gold', strategy: 3 }];
    await sleep();
    expect(namesIn(lab)).to.equal('Own,Blue,Gold,Green');
    lab.entrants = [];
    await sleep();
    expect([namesIn(lab), namesIn(await mountLab(KEYED))]).to.eql(['', '']);
  });

  it('shares a key with another lab and with a game, and leaves a class behind with its key', async () => {
    const game = await mount('sixes-sevens', { 'storage-key': 'k', opponent: 'human' });
    const [one, two] = [await mountLeague(KEYED), await mountLeague(KEYED)];
    await paste(one, 'Red: 9');
    await paste(two, 'Blue: 12');
    game.roll();
    expect([namesIn(two), JSON.parse(localStorage.k).tag, warnings]).to.eql(['Red,Blue', 'sixes-sevens', []]);
    for (const [key, names] of [
      ['other', ''],
      ['k', 'Red,Blue'],
    ]) {
      one.storageKey = key;
      await sleep();
      expect(namesIn(one)).to.equal(names);
    }
  });

  it('sets aside a record that it cannot read, and says when it cannot save', async () => {
    const unreadable = [
      '{"version":2,"tag":"sixes-sevens-lab"}',
      '{"version":1,"tag":"sixes-sevens-lab","league":7}',
      'null',
    ];
    for (const [at, text] of unreadable.entries()) {
      localStorage['k.lab'] = text;
      await paste(await mountLeague(KEYED), 'Red: 9');
      expect(localStorage[`k.lab.set-aside-${at + 1}`]).to.equal(text);
    }
    const lab = await mountLeague(KEYED);
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new Error('Full');
    };
    try {
      await paste(lab, 'Blue: 12');
      await paste(lab, 'Green: 15');
    } finally {
      Storage.prototype.setItem = setItem;
    }
    expect(namesIn(lab)).to.equal('Red,Blue,Green');
    expect(textOf(find(lab, '.roster-bar'))).to.include('not saving');
  });
});
