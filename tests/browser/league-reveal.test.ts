import 'axe-core';
import { expect } from 'chai';
import sinon from 'sinon';
import { findViolations } from '../support/axe.js';
import { enter, expectToFit, pressNamed } from '../support/lab.js';
import { marked, mountLeague, openRoster, paste } from '../support/league.js';
import { activate, find, findAll, part, press, sleep, stage, textOf, until } from '../support/page.js';

const KEYED = { 'storage-key': 'k' };
/** In the table's order, with a tie for third place. */
const CLASS = { Zoe: 9, Yan: 7, Xia: 5, Wes: 5, Vic: 3, Uma: '1 roll' };
const HIDDEN = /Vic|Uma/;

const entrantsOf = (strategies) => Object.entries(strategies).map(([name, strategy]) => ({ name, strategy }));
const tableIsReady = (lab) => until(() => part(lab, 'league') && !part(lab, 'progress'));
const flip = (lab, name) => activate(find(lab, `#${name}`));
const isOn = (lab, name) => find(lab, `#${name}`).ariaChecked === 'true';
const shownIn = (lab) => findAll(lab, '[part=entrant]').map(textOf);
const newsIn = (lab) => textOf(find(lab, '.reveal-bar [role=status]'));
const next = (lab) => activate(part(lab, 'next-place'));
/** Text, labels and the contents of fields: all that could be seen or spoken. */
const allOf = (lab) =>
  [lab.shadowRoot.innerHTML, ...findAll(lab, 'input, textarea').map(({ value }) => value)].join();

async function mountClass(switches, strategies = CLASS, attributes = {}) {
  const lab = await mountLeague(attributes, { entrants: entrantsOf(strategies) });
  await tableIsReady(lab);
  for (const name of switches) await flip(lab, name);
  return lab;
}

describe("hiding the league's names", () => {
  it('names the top three with their equals, and the others by their strategy', async () => {
    const lab = await mountClass(['hideNames']);
    expect(shownIn(lab)).to.eql(['Zoe', 'Yan', 'Xia', 'Wes', 'Pass at 3', 'Pass after 1 roll']);
    expect(allOf(lab)).not.to.match(HIDDEN);
    await flip(lab, 'hideNames');
    expect(shownIn(lab)).to.eql(Object.keys(CLASS));
  });

  it('folds away a line that needs mending, and the name of the last change', async () => {
    const lab = await mountClass(['hideNames']);
    await paste(lab, 'Lee: pas at 2\nKim: pas at 4');
    await openRoster(lab);
    await activate(find(lab, '.marked [aria-label^=Remove]'));
    expect(textOf(find(lab, '.roster-bar [role=status]'))).to.include('Lee');
    await flip(lab, 'roster');
    expect(allOf(lab)).not.to.match(/Lee|Kim/);
    expect(textOf(find(lab, '.roster-bar [role=status]'))).to.include('Lines to mend in the list: 1.');
  });

  it('never names last place, unless everyone shares first', async () => {
    for (const [strategies, shown, explains] of [
      [{ Ann: 9, Bob: 3, Cy: 3, Di: 3 }, ['Ann', 'Pass at 3', 'Pass at 3', 'Pass at 3'], true],
      [{ Ann: 9, Bob: 9, Cy: 9, Di: 9, Ed: 3 }, ['Ann', 'Bob', 'Cy', 'Di', 'Pass at 3'], false],
      [{ Ann: 9, Bob: 9, Cy: 9, Di: 9 }, ['Ann', 'Bob', 'Cy', 'Di'], false],
    ]) {
      const lab = await mountClass(['hideNames'], strategies);
      expect([shownIn(lab), allOf(lab).includes('Last place is not named')]).to.eql([shown, explains]);
    }
  });

  it('keeps a hidden name out of the prompt and out of Compare, even one that was there before', async () => {
    const lab = await mountClass([]);
    const pressRow = (at) => activate(findAll(lab, '[part=entrant]')[at]);
    for (const at of [4, 5]) await pressRow(at);
    await flip(lab, 'league');
    await flip(lab, 'hideNames');
    await flip(lab, 'games');
    expect(allOf(lab)).not.to.match(HIDDEN);
    await flip(lab, 'league');
    await pressRow(4);
    expect(textOf(find(lab, '.hint [role=status]'))).to.equal('Now press another entrant, to compare the two.');
    await pressRow(0);
    expect([lab.strategyOne, lab.strategyTwo]).to.eql(['pass at 3', 'pass at 9']);
    expect(allOf(lab)).not.to.match(HIDDEN);
  });

  it('takes an earlier export off the screen, and leaves hidden names out of the next', async () => {
    const lab = await mountClass([]);
    await activate(part(lab, 'copy'));
    await flip(lab, 'hideNames');
    expect(allOf(lab)).not.to.match(HIDDEN);
    await activate(part(lab, 'copy'));
    expect(find(lab, '.figures textarea').value).to.include('1,Zoe,pass at 9').and.include('5,,pass at 3');
  });

  it('lists the entrants by name alone, in an order that tells nothing, and closes a change under way', async () => {
    const lab = await mountClass([]);
    await paste(lab, 'Vic: 4\nUma: pass at 2 when lucky; 4\nTom: luck');
    await openRoster(lab);
    await pressNamed(lab, 'Change Uma');
    await flip(lab, 'hideNames');
    expect(findAll(lab, '.entries:not(.marked) li').map(textOf)).to.eql(Object.keys(CLASS).sort());
    expect(marked(lab).slice(0, 2).join()).to.match(/^Vic \D+,Uma \D+$/);
    const changes = findAll(lab, '[aria-label^=Change]').map(({ ariaLabel }) => ariaLabel);
    expect([changes, find(lab, '#entrant').value]).to.eql([['Change Tom'], '']);
  });
});

describe("revealing the league's table", () => {
  it('uncovers and announces a place at each press, last first and equals together, with names hidden', async () => {
    const lab = await mountClass(['hideNames', 'coverTable']);
    const steps = [];
    part(lab, 'next-place').focus();
    for (const key of ['Enter', ' ', 'Enter', 'Enter', 'Enter', 'Enter']) {
      await press(key);
      steps.push([shownIn(lab).length, newsIn(lab).replace(/[\d.]+%/, '%')]);
      expect(allOf(lab)).not.to.match(HIDDEN);
    }
    const end = [6, 'Place 1: Zoe, with %. The whole table is shown.'];
    expect(steps).to.eql([
      [1, 'Place 6: Pass after 1 roll, with %.'],
      [2, 'Place 5: Pass at 3, with %.'],
      [4, 'Place 3, tied: Xia and Wes, with %.'],
      [5, 'Place 2: Yan, with %.'],
      end,
      end,
    ]);
    expect(lab.shadowRoot.activeElement.id).to.equal('next-place');
  });

  it('does not run through the table when Enter is held down', async () => {
    const lab = await mountClass(['coverTable']);
    const held = new KeyboardEvent('keydown', { key: 'Enter', repeat: true, bubbles: true, cancelable: true });
    expect(part(lab, 'next-place').dispatchEvent(held)).to.equal(false);
  });

  it('can be set before there is a class, and gives nothing away until all is shown', async () => {
    const lab = await mountLeague({ goal: 30 });
    await flip(lab, 'coverTable');
    await paste(lab, 'Zoe: hard\nYan: roll when opponent 22; 15\nXia: 3\nWes: 1 roll');
    await tableIsReady(lab);
    expect(allOf(lab)).not.to.match(/Zoe|Yan|Xia|Wes|\d\.\d+%|Nobody beats|class="first/);
    expect([part(lab, 'copy').disabled, part(lab, 'download').disabled]).to.eql([true, true]);
    await activate(part(lab, 'show-all'));
    expect([shownIn(lab).length, newsIn(lab), part(lab, 'copy').disabled]).to.eql([
      4,
      'The whole table is shown.',
      false,
    ]);
    expect(allOf(lab)).to.include('Nobody beats');
  });

  it('keeps its place while the result is the same, and covers a new result with its export', async () => {
    const lab = await mountClass(['coverTable']);
    await next(lab);
    await paste(lab, 'Tom: luck');
    await tableIsReady(lab);
    expect(shownIn(lab)).to.eql(['Uma']);
    await activate(part(lab, 'show-all'));
    await activate(part(lab, 'copy'));
    await enter(lab, 'goal', '21');
    await tableIsReady(lab);
    expect(allOf(lab)).not.to.match(/Zoe|Uma/);
    await flip(lab, 'coverTable');
    expect(shownIn(lab)).to.have.length(6);
  });

  it('fits 320 px in every language, and gives axe nothing to find', async () => {
    stage.style.width = '304px';
    const lab = await mountClass(['hideNames', 'coverTable']);
    await openRoster(lab);
    for (let presses = 0; presses < 3; presses++) await next(lab);
    await expectToFit(lab, 'the reveal');
    expect(await findViolations(lab)).to.eql([]);
  });
});

describe("the league's switches, with a storage-key", () => {
  it('are on again after a reload, with the table covered', async () => {
    const first = await mountClass(['hideNames', 'coverTable'], CLASS, KEYED);
    await activate(part(first, 'show-all'));
    first.remove();
    const lab = await mountClass([], CLASS, KEYED);
    expect([isOn(lab, 'hideNames'), shownIn(lab), JSON.parse(localStorage['k.lab']).version]).to.eql([true, [], 1]);
  });

  it('follow another browser tab, but do not go off because a write has failed', async () => {
    const [one, two] = [await mountClass([], CLASS, KEYED), await mountClass([], CLASS, KEYED)];
    const states = [];
    async function flipAndTell(lab) {
      await flip(lab, 'hideNames');
      dispatchEvent(new StorageEvent('storage'));
      await sleep();
      states.push(isOn(two, 'hideNames'));
    }
    await flipAndTell(one);
    await flipAndTell(one);
    sinon.stub(Storage.prototype, 'setItem').throws();
    await flipAndTell(two);
    expect(states).to.eql([true, false, true]);
  });

  it('are kept under a key that the page gives later', async () => {
    const lab = await mountClass(['hideNames']);
    lab.storageKey = 'k';
    await sleep();
    expect(isOn(await mountClass([], CLASS, KEYED), 'hideNames')).to.equal(true);
  });
});
