import { expect } from 'chai';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import '../../dist/locales/es.js';
import '../../dist/locales/fr.js';
import '../../dist/locales/zh.js';
import { playScene } from '../../stories/scenes.js';
import { fixture } from '../support/charts.js';
import {
  activate,
  find,
  findAll,
  GAMES,
  heard,
  mount,
  part,
  sleep,
  stage,
  textOf,
  until,
} from '../support/page.js';

const RealDate = Date;
afterEach(() => (window.Date = RealDate));

/** `Date.now()` runs on, since the helpers wait by it. */
function holdDate(time) {
  window.Date = new Proxy(RealDate, { construct: (_, args) => new RealDate(...(args.length ? args : [time])) });
}

for (const { tag, scenes } of GAMES) {
  describe(`<${tag} daily>`, () => {
    it('opens the series saved by format version 3, whole, and goes on with the same dice', async () => {
      const { storage, game, next } = await fixture(`${tag}-daily-v3`);
      holdDate('2026-12-26T12:00');
      Object.assign(localStorage, storage);
      const element = await mount(tag, { daily: '' });
      expect(element.game).to.deep.include(game);
      element.roll();
      await until(() => heard(element, 'roll').length);
      expect(heard(element, 'roll')[0].dice).to.eql(next);
    });

    it('is played out of its series as an ordinary game, and the page’s own game comes back', async () => {
      const element = await mount(tag, { 'storage-key': 'k' });
      await playScene(element, scenes.won);
      const own = element.game;
      element.daily = true;
      element.roll();
      const copy = await mount(tag, { paused: '' });
      copy.load(element.save());
      element.daily = false;
      expect([element.game, 'daily' in copy.game, copy.game.id === own.id]).to.eql([own, false, false]);
    });

    it('says that one try counts, keeps the ending a press away from practice, and offers the next day’s game', async () => {
      holdDate('2026-12-26T12:00');
      const first = await mount(tag, { daily: 'yes' });
      expect(textOf(part(first, 'last-turn'))).to.equal('Today’s game. Only your first try counts.');
      await playScene(first, scenes.won);
      const counted = first.game;
      first.newGame();
      first.remove();
      const element = await mount(tag, { daily: '' });
      await activate(part(element, 'result'));
      expect([element.game, !!part(element, 'share')]).to.eql([counted, true]);

      element.newGame();
      element.roll();
      holdDate('2026-12-27T12:00');
      await element.updateComplete;
      expect([element.game.daily.counts, textOf(part(element, 'restart'))]).to.eql([false, 'Today’s game']);
      element.newGame();
      await element.updateComplete;
      expect(textOf(part(element, 'last-turn'))).to.contain('Your streak: 1 day.');
    });

    it('rests while it is out of the page, and then learns what was played meanwhile', async () => {
      holdDate('2026-12-26T12:00');
      const element = await mount(tag, { daily: '' });
      element.remove();
      await playScene(await mount(tag, { daily: '' }), scenes.won);
      stage.append(element);
      await sleep();
      expect([element.game.phase, element.game.daily.streak]).to.eql(['won', 1]);
    });

    for (const rules of tag === 'sixes-sevens' ? ['two-dice-pig'] : ['official', 'triple']) {
      it(`fits its ending of ${rules} on a phone in every language, with Review one press away`, async () => {
        holdDate('2026-09-29T00:01');
        navigator.share ??= async () => {};
        stage.style.cssText = 'width: 344px; --game-max-height: 640px';
        const element = await mount(tag, { daily: '', rules });
        for (const attempt of ['counted', 'practice']) {
          element.newGame();
          await playScene(element, scenes.won);
          await until(() => part(element, 'share').ariaDisabled === 'false');
          for (const lang of ['es', 'fr', 'de', 'zh', 'ar', 'en']) {
            element.lang = lang;
            await until(() => find(element, '.root').lang === lang);
            const spills = findAll(
              element,
              '.panel, .panel-body, .streaks div, .fortnight li, .ending-foot .action',
            ).filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1);
            expect(spills.map(textOf), `${attempt} in ${lang}`).to.eql([]);
          }
        }
        await activate(find(element, '.panel [part~=review]'));
        expect(textOf(find(element, '.panel .lead'))).not.to.equal('');
        await activate(part(element, 'close'));
        expect(part(element, 'share').matches('.primary')).to.equal(true);
      });
    }
  });
}
