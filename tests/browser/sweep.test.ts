import { expect } from 'chai';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import '../../dist/locales/es.js';
import '../../dist/locales/fr.js';
import '../../dist/locales/zh.js';
import { SIXES_SCENES, YAHTZEE_SCENES } from '../../stories/scenes.js';
import { layoutFaults } from '../support/layout-faults.js';
import {
  find,
  findAll,
  GAMES,
  mount,
  mountScene,
  openPanel,
  part,
  solved,
  stage,
  textOf,
} from '../support/page.js';

const TIGHTEST = ['304x568', '552x280', '752x632'];
const ALL = [
  ...TIGHTEST,
  '552x340',
  '724x300',
  '344x632',
  '400x544',
  '500x700',
  '624x360',
  '828x390',
  '800x600',
  '1280x720',
];
/** German and French have the longest words. */
const SIZES = { de: ALL, fr: ALL, en: TIGHTEST, es: TIGHTEST, ar: TIGHTEST, zh: TIGHTEST };

function resize(size) {
  const [width, height] = size.split('x');
  stage.style.cssText = `width: ${width}px; height: ${height}px; --game-max-height: ${height}px`;
}

/** It waits for no task, so the game and its solver stand still throughout. */
async function sweep(element) {
  element.fit = 'fill';
  const faults = [];
  for (const [lang, sizes] of Object.entries(SIZES)) {
    element.lang = lang;
    element.requestUpdate();
    await element.updateComplete;
    expect(part(element, 'frame').closest('[lang]').lang).to.equal(lang);
    for (const size of sizes) {
      resize(size);
      for (const animation of element.shadowRoot.getAnimations()) animation.finish();
      faults.push(...layoutFaults(element).map((fault) => `${lang} ${size}: ${fault}`));
    }
  }
  expect(faults.join('\n')).to.equal('');
}

describe('from a phone to a desk and in every language, nothing is cut or overlaps', () => {
  const computer = { opponent: 'computer', difficulty: 'medium' };
  const cases = [
    ['sixes-sevens', SIXES_SCENES, 'choosing', { coach: 'on', sound: '' }],
    ['sixes-sevens', SIXES_SCENES, 'aiThinking', { coach: 'after', strategy: 'pass at 20' }],
    ['sixes-sevens', SIXES_SCENES, 'won', {}],
    ['sixes-sevens', SIXES_SCENES, 'realDice', { coach: 'on' }],
    ['yahtzee-game', YAHTZEE_SCENES, 'realDice', { rules: 'triple', coach: 'on', players: 'A, B, C, D, E, F' }],
    ['yahtzee-game', YAHTZEE_SCENES, 'aiThinking', { ...computer, sound: '' }],
    ['yahtzee-game', YAHTZEE_SCENES, 'aiThinking', { ...computer, players: 'Red, Blue' }],
    ['yahtzee-game', YAHTZEE_SCENES, 'choosing', { ...computer, players: 'A, B, C, D, E, F' }],
    ['yahtzee-game', YAHTZEE_SCENES, 'choosing', { rules: 'triple', coach: 'after' }],
    ['yahtzee-game', YAHTZEE_SCENES, 'won', { ...computer, players: 'Red' }],
  ];
  for (const [tag, scenes, scene, attributes] of cases) {
    it(`in <${tag}>, ${scene}, with ${JSON.stringify(attributes)}`, async () => {
      const element = await mountScene(tag, scenes[scene], attributes);
      await solved(element);
      await sweep(element);
    });
  }

  for (const { tag, scenes } of GAMES) {
    it(`in <${tag}>, while its solver works`, async () => {
      const element = await mountScene(tag, scenes.choosing, { goal: 200, difficulty: 'easy' });
      element.coach = 'on';
      await sweep(element);
      expect(part(element, 'progress')).to.not.equal(null);
    });
  }
});

describe('the rows of Yahtzee’s card', () => {
  const named = (element) => findAll(element, '.row th div').every((name) => name.offsetWidth > 1);

  for (const players of ['Red, Blue', 'Red, Blue, Green']) {
    it(`keep their names from a phone to a desk, for ${players}`, async () => {
      const element = await mount('yahtzee-game', { players });
      const nameless = [];
      for (const [fit, heights] of [
        ['auto', [360, 553, 1024]],
        ['fill', [360, 600, 768, 1024]],
      ]) {
        element.fit = fit;
        await element.updateComplete;
        for (const height of heights) {
          for (let width = height < 500 ? 552 : 304; width <= 1024; width += 32) {
            resize(`${width}x${height}`);
            if (!named(element)) nameless.push(`${fit} ${width}x${height}`);
          }
        }
      }
      expect(nameless.join()).to.equal('');
    });
  }

  it('have signs in Triple on a phone that are no sums or multipliers, and point to their key', async () => {
    stage.style.width = '344px';
    const element = await mount('yahtzee-game', { rules: 'triple' });
    const signs = (within) => findAll(element, `${within} .sign`).map((sign) => sign.outerHTML);
    const lower = signs('table + table tbody');
    expect([named(element), new Set(lower).size]).to.eql([false, 7]);
    expect(lower.join()).to.not.match(/[Σ×]/);
    expect([textOf(find(element, '.to-key')), find(element, '.to-key').offsetWidth > 0]).to.eql(['Rules', true]);
    stage.style.width = '752px';
    expect([named(element), find(element, '.to-key').offsetWidth]).to.eql([true, 0]);
    await openPanel(element, 'rules');
    expect(signs('.panel')).to.eql(lower);
  });

  it('show a rival’s upper sum on a phone as a part of 63, and not as a bonus', async () => {
    stage.style.width = '344px';
    const element = await mount('yahtzee-game', { players: 'Red, Blue' });
    expect(find(element, '.sum .other').innerText.trim()).to.equal('0/63');
    const figure = Object.assign(find(element, '.sum .other > span'), { innerHTML: '62<small>/63</small>' });
    expect(figure.offsetWidth).to.be.at.most(figure.parentElement.offsetWidth);
  });
});
