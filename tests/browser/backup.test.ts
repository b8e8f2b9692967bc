import 'axe-core';
import { expect } from 'chai';
import { set } from 'idb-keyval';
import sinon from 'sinon';
import { pack } from '../../src/features/backup/text.js';
import { addDays, dateAt } from '../../src/features/daily/calendar.js';
import { findViolations } from '../support/axe.js';
import { fixture } from '../support/charts.js';
import { activate, buttonNamed, find, GAMES, mount, openPanel, part, textOf, until } from '../support/page.js';
import { games, mountTrained, openTrainer, play, shown, wipe } from '../support/trainer.js';

const RealDate = Date;
const TODAY = dateAt(new Date('2027-01-01T12:00'));
// `Date.now()` runs on, since the helpers wait by it.
beforeEach(() => {
  window.Date = new Proxy(RealDate, {
    construct: (_, args) => new RealDate(...(args.length ? args : [`${TODAY}T12:00`])),
  });
});
afterEach(() => (window.Date = RealDate));

const SERIES = { 'sixes-sevens': 'sixes-sevens.sixes-sevens.50.', 'yahtzee-game': 'yahtzee-game.official.' };
const keyOf = (tag, daysAgo) => `sixes-sevens.daily.results.${SERIES[tag]}/${addDays(TODAY, -daysAgo)}`;
const counts = (results = 0, tallies = 0, kept = 0) => ({ results, tallies, games: kept });
const faultOf = (promise) =>
  promise.then(
    () => 'no fault',
    ({ message }) => message,
  );
const results = () =>
  Object.entries({ ...localStorage })
    .filter(([key]) => key.includes('.results.'))
    .sort();

function haveStreak(tag, days) {
  for (let day = 1; day <= days; day++) localStorage.setItem(keyOf(tag, day), JSON.stringify({ scores: [day] }));
}

for (const [at, { tag }] of GAMES.entries()) {
  describe(`a backup of <${tag}>`, () => {
    it('moves a streak, its tally, today’s ending and the kept games, through the other game, once', async () => {
      haveStreak(tag, 39);
      const old = await mountTrained(tag, 1, { daily: '', seed: '' });
      const [text, stored, progress, { wins, id }] = [
        await old.backup(),
        results(),
        await old.progress(),
        old.game,
      ];
      await wipe();

      const [element, other] = [await mount(tag, { daily: '' }), await mount(GAMES[1 - at].tag)];
      expect(await other.restore(text)).to.eql({ added: counts(40, 1, 1), notAdded: counts() });
      expect(await other.restore(text)).to.eql({ added: counts(), notAdded: counts() });
      expect([results(), await element.progress()]).to.eql([stored, progress]);
      expect([element.game.daily, element.game.wins]).to.eql([{ date: TODAY, counts: false, streak: 40 }, wins]);
      await activate(part(element, 'result'));
      expect(element.game.id).to.equal(id);
    });

    it('lets a finished result beat a begun one, lets this device’s stand, and gives no second try', async () => {
      const theirs = ['{}', '{"scores":[1]}', '{"scores":[2]}', '{}'];
      theirs.forEach((text, daysAgo) => localStorage.setItem(keyOf(tag, daysAgo), text));
      const text = await (await mount(tag)).backup();
      await wipe();
      const mine = [null, '{}', '{"scores":[20]}', '{"scores":[30]}'];
      mine.forEach((stored, daysAgo) => stored && localStorage.setItem(keyOf(tag, daysAgo), stored));
      const element = await mount(tag, { daily: '' });
      expect(element.game.daily.counts).to.equal(true);
      expect((await element.restore(text)).added).to.eql(counts(2));
      expect(mine.map((_, daysAgo) => localStorage.getItem(keyOf(tag, daysAgo)))).to.eql([
        ...theirs.slice(0, 2),
        ...mine.slice(2),
      ]);
      expect(element.game.daily).to.eql({ date: TODAY, counts: false, streak: 3 });
    });

    it('is offered in a daily game before it is played, and says what it added', async () => {
      haveStreak(tag, 3);
      const text = await (await mount(tag)).backup();
      await wipe();
      const element = await mount(tag, { daily: '', locked: '' });
      await openPanel(element, 'settings');
      await activate(buttonNamed(element, 'Backup'));
      for (const [pasted, said] of [
        ['hello', 'There is no backup in this.'],
        [text, 'Daily results 3 0'],
        [text, 'is here already'],
      ]) {
        find(element, '#backup-text').value = pasted;
        await activate(buttonNamed(element, 'Restore'));
        await until(() =>
          [...find(element, '.backup').querySelectorAll('p, th, td')].map(textOf).join(' ').includes(said),
        );
      }
      expect(element.game.daily.streak).to.equal(3);
      expect(await findViolations(element)).to.eql([]);
    });
  });
}

describe('a backup', () => {
  async function backupOfAStreak() {
    haveStreak('yahtzee-game', 40);
    const element = await mount('sixes-sevens');
    const text = await element.backup();
    localStorage.clear();
    return [element, text];
  }

  it('restores after a chat or a mail has wrapped or quoted it', async () => {
    const [element, text] = await backupOfAStreak();
    const oneLine = text.replaceAll('\n', ' ');
    for (const sent of [
      oneLine,
      oneLine.replace(/.{7}/g, '$&\r\n'),
      `On Friday, Red wrote:\n${text.replace(/^/gm, '> > ')}\n-- \nSent from my phone`,
      text.replace(/^/gm, '&gt;&nbsp;').replaceAll('\n', '<br>'),
      `\ufeff“${oneLine.replace(/.{20}/g, '$&\u200b\u00ad')}”`,
      oneLine.replace(/.{75}/g, '$&=\r\n'),
      `\`\`\`\n${text}\`\`\`\nOnce more:\n${text}`,
      `${text}\nOn Friday you wrote:\n> ${text.slice(0, 120)}\nSent from my phone`,
    ]) {
      localStorage.clear();
      expect((await element.restore(sent)).added, sent).to.eql(counts(40));
    }
  });

  it('names a fault, and writes nothing', async () => {
    const [element, text] = await backupOfAStreak();
    const lines = text.split('\n');
    const good = { name: SERIES['yahtzee-game'], results: { [TODAY]: null } };
    for (const [faulty, named] of [
      ['', 'There is no backup in this'],
      [JSON.stringify(element.save()), 'There is no backup in this'],
      [text.slice(0, -30), 'The end of this backup is missing'],
      [(await pack({ daily: [], games: [] })) + text.slice(0, -30), 'The end of this backup is missing'],
      [lines.toSpliced(2, 1).join('\n'), 'is missing or has been changed'],
      [lines.with(2, [...lines[2]].reverse().join('')).join('\n'), 'is missing or has been changed'],
      [text.replace('BACKUP 1', 'BACKUP 2'), 'from a newer version'],
      ['x'.repeat(20_000_001), 'too large'],
      [
        await pack({ daily: [good, { ...good, results: { [TODAY]: { scores: [-1] } } }], games: [] }),
        `backup.daily[1].results.${TODAY}.scores[0] must be`,
      ],
      [await pack({ daily: [{ ...good, name: 'settings' }], games: [] }), 'backup.daily[0].name must be'],
      [
        await pack({ daily: [good], games: [{ figures: { version: 1 } }] }),
        'backup.games[0].figures.seats must be',
      ],
    ]) {
      expect(await faultOf(element.restore(faulty)))
        .to.contain(named)
        .and.to.match(/^Cannot restore the backup/);
      expect(localStorage.length).to.equal(0);
    }
  });

  it('counts what full storage would not take', async () => {
    const [element, text] = await backupOfAStreak();
    sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('full', 'QuotaExceededError'));
    expect(await element.restore(text)).to.eql({ added: counts(), notAdded: counts(40) });
  });

  it('holds nothing else that is stored, such as a seat’s secret', async () => {
    const element = await mount('sixes-sevens', { 'storage-key': 'k', starter: 'one' });
    element.roll();
    localStorage.setItem('sixes-sevens.online.seat', '{"secret":"hush"}');
    expect(await element.backup()).to.equal(await pack({ daily: [], games: [] }));
  });

  it('brings back a kept game that was deleted', async () => {
    const element = await mountTrained('sixes-sevens', 1);
    const text = await element.backup();
    await openTrainer(element, 'Games');
    for (let presses = 0; presses < 2; presses++) await activate(buttonNamed(element, 'Delete all'));
    await shown(element, '.tabs');
    expect((await element.restore(text)).added).to.eql(counts(0, 0, 1));
  });
});

describe('what version 1 stored', () => {
  async function expectWhole(progress) {
    for (const { tag } of GAMES) {
      const element = await mount(tag, { trainer: '' });
      expect(await element.progress()).to.eql(progress[tag]);
      await openTrainer(element, 'Habits');
      await activate(find(element, '.example [part~=replay]'));
      await shown(element, '.ranking');
      await activate(find(element, '.panel [part~=close]'));
      await activate(await shown(element, '.overview [part~=close]'));
      expect(await play(element)).to.have.length(progress[tag].games.length + 1);
    }
  }

  it('in IndexedDB opens whole', async () => {
    const { entries, progress } = await fixture('trainer-v1');
    for (const [key, value] of entries) await set(key, value, games);
    await expectWhole(progress);
  });

  it('as a backup restores whole', async () => {
    const { storage, progress } = await fixture('trainer-v1');
    const text = await (await fetch('/tests/fixtures/backup-v1.txt')).text();
    await (await mount('yahtzee-game')).restore(text);
    expect(Object.fromEntries(results())).to.eql(storage);
    await expectWhole(progress);
  });
});
