import 'axe-core';
import { expect } from 'chai';
import '../../dist/locales/ar.js';
import '../../dist/locales/de.js';
import '../../dist/locales/es.js';
import '../../dist/locales/fr.js';
import '../../dist/locales/zh.js';
import { playScene } from '../../stories/scenes.js';
import { afterFrame } from '../../src/ui/pacing.js';
import { findViolations } from '../support/axe.js';
import {
  changeSetting,
  find,
  findAll,
  GAMES,
  mount,
  mountScene,
  openPanel,
  part,
  press,
  sleep,
  solved,
  stage,
  textOf,
  until,
} from '../support/page.js';

const violations = (element, options) =>
  findViolations(element, { rules: { 'target-size': { enabled: true } }, ...options });

// What is kept for screen readers alone is one pixel wide.
const isShown = (node) => node.offsetWidth > 1 && getComputedStyle(node).visibility === 'visible';

function smallTargets(element) {
  const targets = findAll(element, 'button, input, select, summary, game-die[holdable]').filter(isShown);
  const least = (node) => (node.part.contains('cell') && element.offsetWidth < 500 ? 40 : 44);
  return targets
    .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < least(node))
    .map((node) => node.outerHTML.slice(0, 80));
}

/** Text that its box cuts off, and anything that sticks out of the frame. */
function clipped(element) {
  const frame = part(element, 'frame').getBoundingClientRect();
  const range = new Range();
  const cutOff = (node) => {
    range.selectNodeContents(node);
    const [text, box] = [range.getBoundingClientRect(), node.getBoundingClientRect()];
    // A font's own ascent and descent may reach a little past a tight line.
    return (
      text.height - box.height > parseFloat(getComputedStyle(node).fontSize) * 0.7 || text.width > box.width + 2
    );
  };
  const sticksOut = (node) =>
    node.getBoundingClientRect().right > frame.right || node.getBoundingClientRect().left < frame.left;
  return [
    ...findAll(element, '.status, .footer, .action, tbody th div, .card td').filter(isShown).filter(cutOff),
    ...findAll(element, '.board').filter((node) => node.scrollHeight > node.clientHeight + 1),
    ...findAll(element, '.points').filter((node) => node.scrollWidth > node.clientWidth),
    ...findAll(element, 'button, game-die, table, .running').filter(isShown).filter(sticksOut),
  ].map((node) => `${node.className}: ${textOf(node)}`);
}

const descriptions = (element) =>
  findAll(element, '[aria-describedby]').map((node) =>
    textOf(find(element, `#${node.getAttribute('aria-describedby')}`)),
  );

/** The panels that are opened from a scene. */
const PANELS = { choosing: ['restart'], won: ['rules', 'settings', 'review'] };

/** From 280 px up, and at 200% text. It leaves the game in English, at its usual size. */
async function expectToFitInEveryLanguage(element) {
  // Points set off a frame late, on a path for the size of that moment. They and the dice are measured at rest.
  await afterFrame(element);
  const ends = ({ effect }) => effect.getComputedTiming().endTime < Infinity;
  for (const animation of element.shadowRoot.getAnimations().filter(ends)) animation.finish();
  for (const lang of ['es', 'fr', 'de', 'zh', 'ar', 'en']) {
    element.lang = lang;
    await until(() => part(element, 'frame').closest('[lang]').lang === lang);
    for (const [width, size] of [
      [280, 16],
      [320, 16],
      [410, 16],
      [600, 16],
      [900, 16],
      [320, 32],
      [900, 32],
    ]) {
      stage.style.cssText = `width: ${width}px; --game-font-size: ${size}px`;
      expect([...clipped(element), ...smallTargets(element)], `${lang} at ${width} px, text ${size} px`).to.eql([]);
    }
  }
  stage.removeAttribute('style');
}

/** A theme changes only colours, so the rules that do not look at them run once. */
async function expectNoViolationInEitherTheme(element, where) {
  for (const [theme, options] of [
    ['light', {}],
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'], rules: {} }],
  ]) {
    element.setAttribute('theme', theme);
    await element.updateComplete;
    expect(await violations(element, options), `${where}, ${theme}`).to.eql([]);
  }
}

for (const { tag, scenes } of GAMES) {
  describe(`<${tag}> for any visitor`, () => {
    // Playing up to a scene costs more than looking at it, so each is played once for all of these.
    for (const [name, scene] of Object.entries(scenes)) {
      it(`in the ${name} scene, shows all its text with targets of 44 px, and gives axe nothing to find`, async () => {
        const element = await mountScene(tag, scene, { coach: 'on', sound: '' });
        await solved(element);
        await expectToFitInEveryLanguage(element);
        await expectNoViolationInEitherTheme(element, name);
        for (const panel of PANELS[name] ?? []) {
          await openPanel(element, panel);
          await solved(element);
          await expectNoViolationInEitherTheme(element, panel);
          await press('Escape');
          await until(() => !part(element, 'panel'));
        }
      });
    }

    // A screen reader speaks a change to the focused control's description, as well as the live region's words.
    it('puts nothing in a description that a live region says', async () => {
      const element = await mount(tag, { ...scenes.won.attributes, starter: 'one' });
      expect(descriptions(element)).to.eql([textOf(part(element, 'status'))]);
      const inPlay = [];
      element.addEventListener('game-change', async () => {
        await element.updateComplete;
        inPlay.push(...descriptions(element));
      });
      await playScene(element, scenes.won);
      await openPanel(element, 'settings');
      expect(inPlay).to.eql([]);
      const before = descriptions(element);
      await changeSetting(element, findAll(element, 'input')[0].id, 'a,b,c,d,e,f,g');
      expect([descriptions(element), findAll(element, '[aria-live].danger').some(textOf)]).to.eql([before, true]);
    });

    for (const width of [280, 900]) {
      it(`keeps its height, and the place of the main button, through a whole game at ${width} px`, async () => {
        stage.style.width = `${width}px`;
        const element = await mount(tag, { ...scenes.won.attributes, opponent: 'computer', coach: 'on' });
        const layouts = new Set();
        // Measured within the game, because opening a panel may scroll the page to it.
        const measure = () => {
          const [game, button] = [element, find(element, '.action')].map((node) => node.getBoundingClientRect());
          layouts.add(
            [game.height, button.x - game.x, button.y - game.y, button.width, button.height].map(Math.round).join(),
          );
        };
        measure();
        element.addEventListener('game-change', () => element.updateComplete.then(measure));
        await playScene(element, scenes.won);
        await sleep();
        await openPanel(element, 'settings');
        measure();
        expect([...layouts], [...layouts].join(' and ')).to.have.length(1);
        expect(smallTargets(element)).to.eql([]);
      });
    }
  });
}

describe('the Yahtzee card on a phone', () => {
  for (const attributes of [{ players: 'A,B,C,D,E,F' }, { players: 'A,B', rules: 'triple' }]) {
    it(`is a usable table with ${Object.values(attributes).join(', ')}`, async () => {
      stage.style.width = '304px';
      const element = await mountScene('yahtzee-game', GAMES[1].scenes.choosing, attributes);
      expect([...clipped(element), ...smallTargets(element), ...(await violations(element))]).to.eql([]);
      expect(findAll(element, 'table tr.row th[scope=row]')).to.have.length(14);
    });
  }
});
