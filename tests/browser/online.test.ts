import { expect } from 'chai';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import '../../dist/locales/es.js';
import '../../dist/locales/fr.js';
import '../../dist/locales/zh.js';
import '../../dist/online.js';
import { PRETEND, pretendRoom } from '../../stories/pretend-room.js';
import { layoutFaults } from '../support/layout-faults.js';
import { activate, find, findAll, GAMES, mount, part, speech, stage, textOf, until } from '../support/page.js';

let stopPretending = () => {};
afterEach(() => stopPretending());

async function mountInRoom(tag, pretence, status = 'connected') {
  stopPretending = pretendRoom(pretence);
  const element = await mount(tag, { ...PRETEND, fit: 'fill' });
  await until(() => element.game.online.status === status);
  return element;
}

async function faultsInEveryLanguage(element, faultsOf) {
  const faults = [];
  for (const lang of ['es', 'fr', 'de', 'zh', 'ar', 'en']) {
    element.lang = lang;
    await until(() => find(element, '.root').lang === lang);
    for (const [width, height] of [
      [344, 624],
      [624, 344],
    ]) {
      stage.style.cssText = `width: ${width}px; height: ${height}px; --game-max-height: ${height}px`;
      faults.push(...faultsOf(element).map((fault) => `${lang} ${width}x${height}: ${fault}`));
    }
  }
  return faults.join('\n');
}

const spills = (element) =>
  findAll(element, '.panel, .panel-body, .panel .button')
    .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className} "${textOf(box).slice(0, 20)}" spills`);

for (const { tag } of GAMES) {
  describe(`<${tag} server>`, () => {
    it('shows nothing of online play without a server, or in a daily game, whatever its room', async () => {
      for (const attributes of [{ room: PRETEND.room }, { ...PRETEND, daily: '' }]) {
        const element = await mount(tag, attributes);
        expect([part(element, 'online'), 'online' in element.game, element.roll()]).to.eql([null, false, true]);
      }
    });

    it('fits its offer and its way in on a phone, in every language', async () => {
      const element = await mount(tag, { server: PRETEND.server, fit: 'fill' });
      expect(await faultsInEveryLanguage(element, layoutFaults)).to.equal('');
      await activate(part(element, 'play-online'));
      expect(await faultsInEveryLanguage(element, spills)).to.equal('');
    });

    const watchers = { count: 2, latest: ['Green', null].map((name, id) => ({ id: `${id}`, name })) };
    const lastGame = { id: 'last', seat: 0, names: ['Red', 'Blue'], scores: [187, 231] };
    const gone = [{}, { name: 'Blue', awayFor: 60_000 }];
    for (const [words, pretence] of [
      ['2 people are waiting for a seat.', { seats: gone, answer: { watchers } }],
      ['Blue won the last game with 231 points. You had 187 points.', { seats: [{}, {}], answer: { lastGame } }],
      ['The computer played 2 turns for you.', { seats: [{}, {}], answer: { turnsMissed: 2 } }],
    ]) {
      it(`remarks once "${words}", and fits that and its second button's page on a phone`, async () => {
        const element = await mountInRoom(tag, pretence);
        expect(textOf(part(element, 'last-turn'))).to.include(words);
        expect(await faultsInEveryLanguage(element, layoutFaults)).to.equal('');
        expect(`${speech(element)}`.split(words)).to.have.length(2);
        await activate(part(element, 'play-online'));
        expect([find(element, '.qr'), await faultsInEveryLanguage(element, spills)]).to.eql([null, '']);
      });
    }

    for (const [words, pretence, status] of [
      ['Waiting for another player.', { seats: [{}] }],
      ['No connection. Trying again…', { seats: [{}, { awayFor: 60_000 }], drops: true }, 'offline'],
      [tag === 'sixes-sevens' ? 'Player 2 is away.' : 'You start.', { seats: [{}, { awayFor: 60_000 }] }],
    ]) {
      it(`says "${words}", and fits that and its invitation on a phone`, async () => {
        const element = await mountInRoom(tag, pretence, status);
        expect(textOf(part(element, 'status'))).to.equal(words);
        expect(speech(element).includes(words)).to.equal(words !== 'You start.');
        expect(await faultsInEveryLanguage(element, layoutFaults)).to.equal('');
        await activate(part(element, 'online'));
        expect(await faultsInEveryLanguage(element, spills)).to.equal('');
      });
    }
  });
}

describe('<yahtzee-game server>', () => {
  for (const count of [3, 4, 6]) {
    it(`keeps the badges clear of the names of ${count} players`, async () => {
      const absent = [{ standIn: true }, { hasLeft: true }, {}, {}, {}].map((seat) => ({ ...seat, awayFor: 0 }));
      const seats = [{}, ...absent].slice(0, count).map((seat, at) => ({ ...seat, name: 'LTHEPB'[at] + 'ill' }));
      const element = await mountInRoom('yahtzee-game', { seats });
      const covered = () =>
        findAll(element, '.player').flatMap((player) => {
          const [badge, name] = ['.badge', '.name'].map((each) =>
            player.querySelector(each).getBoundingClientRect(),
          );
          return badge.bottom > name.top + 1 && badge.left < name.right && name.left < badge.right
            ? textOf(player)
            : [];
        });
      expect(await faultsInEveryLanguage(element, () => [...covered(), ...layoutFaults(element)])).to.equal('');
    });
  }
});
