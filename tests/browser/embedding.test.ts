import { expect } from 'chai';
import {
  activate,
  changeSetting,
  click,
  create,
  find,
  findAll,
  GAMES,
  heard,
  holdTimers,
  mount,
  mountScene,
  openPanel,
  part,
  phaseOf,
  press,
  rollAndWait,
  sleep,
  stage,
  textOf,
  until,
} from '../support/page.js';

const TEXT_STYLES = [
  ...['color', 'font-family', 'font-size', 'font-style', 'font-weight'],
  ...['line-height', 'letter-spacing', 'text-align', 'text-transform'],
];
const TIMED = ['rolling', 'busted', 'passing', 'aiThinking'];

/** A page of its own, in which the drop-in files have not been loaded. */
async function openFrame(html) {
  const frame = stage.appendChild(
    Object.assign(document.createElement('iframe'), { srcdoc: `<!doctype html>${html}` }),
  );
  await new Promise((resolve) => (frame.onload = resolve));
  await new Promise((resolve) => frame.contentWindow.setTimeout(resolve));
  return frame.contentWindow;
}

/** A list that gains the delay of each timer that `act` sets, if it ever fires. */
function timersFiredFrom(act) {
  const { setTimeout } = window;
  const fired = [];
  window.setTimeout = (fire, ms) => setTimeout(() => fire(fired.push(ms)), ms);
  act();
  window.setTimeout = setTimeout;
  return fired;
}

function look(element) {
  const origin = part(element, 'frame').getBoundingClientRect();
  return findAll(element, '.frame, .frame *').map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const style = getComputedStyle(node);
    return [
      width && [x - origin.x, y - origin.y, width, height].map(Math.round),
      ...TEXT_STYLES.map((name) => style.getPropertyValue(name)),
    ].join();
  });
}

for (const { tag, scenes, solo, dice, setting } of GAMES) {
  describe(`<${tag}> in a stranger’s page`, () => {
    it('has the present values in `game` at once, and leaves the drawing and then the events to Lit', async () => {
      const [name, , other] = setting;
      const element = await mount(tag, { ...solo, pace: 'slow' });
      const drawn = () => part(element, 'frame').outerHTML;
      const [before, drawnAtEvents] = [drawn(), []];
      element.addEventListener('game-change', () => drawnAtEvents.push(drawn()));
      element[name] = other;
      expect(element.game[name]).to.equal(other);
      element.roll();
      const { game } = element;
      expect([game.phase, element.heard, drawn()]).to.eql(['rolling', [], before]);

      await element.updateComplete;
      expect(element.heard.map(({ type, game: { phase } }) => `${type} in ${phase}`)).to.eql([
        'game-change in ready',
        'game-start in rolling',
        'game-change in rolling',
      ]);
      expect(element.heard.at(-1).game).to.equal(game);
      expect(drawnAtEvents.map((html) => html.includes('frame rolling'))).to.eql([true, true]);
    });

    it('sends no more events for having been read', async () => {
      const [name, , other] = setting;
      const element = await mount(tag, solo);
      const usual = element[name];
      element[name] = other;
      expect(element.game[name]).to.equal(other);
      element[name] = usual;
      await element.updateComplete;
      expect(element.heard).to.eql([]);
    });

    it('takes its language from round a shadow root that another window made', async () => {
      const element = await mount(tag, solo);
      element.constructor.registerLocale('nl', { common: { roll: 'Gooi' } });
      const page = await openFrame('<div lang="nl"></div>');
      page.document.querySelector('div').attachShadow({ mode: 'open' }).append(element);
      await element.updateComplete;
      expect(textOf(part(element, 'roll'))).to.contain('Gooi');
    });

    for (const [name, scene] of Object.entries(scenes)) {
      it(`in the ${name} scene, keeps its game when moved, stops when removed, and goes on when put back`, async () => {
        const element = await mountScene(tag, scene);
        const before = element.game;
        expect(element.matches(`:state(${scene.phase})`)).to.equal(true);
        const letTimePass = holdTimers();
        element.paused = false;
        stage.appendChild(document.createElement('div')).append(element);
        element.remove();
        await letTimePass();
        expect([element.game, element.roll()]).to.eql([before, false]);
        stage.append(element);
        if (TIMED.includes(scene.phase)) await until(() => element.game !== before);
        expect(element.game.id).to.equal(before.id);
      });

      it(`in the ${name} scene, opens a new or saved game that no old timer disturbs`, async () => {
        const element = await mountScene(tag, scene);
        const record = element.save();
        // The old game's delay is 0, and the new game's is long. An old timer would end the new one's at once.
        for (const replace of [() => element.newGame(), () => element.load(record)]) {
          const letTimePass = holdTimers();
          element.removeAttribute('start-at');
          Object.assign(element, { pace: 'instant', paused: false, starter: 'one' });
          const fired = timersFiredFrom(() => element.load(record));
          element.pace = 'slow';
          replace();
          element.roll();
          const { phase } = element.game;
          await element.updateComplete;
          element.heard.length = 0;
          await letTimePass(30);
          expect([element.game.phase, element.heard.filter(({ type }) => type !== 'game-change'), fired]).to.eql([
            phase,
            [],
            [],
          ]);
        }
      });
    }

    it('looks and plays the same in another document, whether or not it has been drawn before', async () => {
      const page = await openFrame('<body lang="en">');
      const elsewhere = page.document.body;
      const attributes = { ...solo, pace: 'instant', seed: 'moved', style: 'width: 280px' };
      const [stays, drawn] = [await mount(tag, attributes), await mount(tag, attributes)];
      const moved = [drawn, create(tag, attributes)];
      const lookWithDice = (element) => [
        look(element),
        findAll(element, 'game-die').map((die) => getComputedStyle(find(die, '.face')).fill),
      ];
      for (const parent of [elsewhere, stage]) {
        parent.append(...moved);
        for (const element of [stays, ...moved]) {
          element.newGame();
          expect(await rollAndWait(element)).to.equal(true);
        }
        await until(() => [stays, ...moved].every(({ shadowRoot }) => !shadowRoot.getAnimations().length));
        for (const element of moved) expect(lookWithDice(element)).to.eql(lookWithDice(stays));
      }
    });

    it('refuses moves while paused', async () => {
      const element = await mount(tag, { ...solo, paused: '' });
      expect([element.roll(), part(element, 'roll').getAttribute('aria-disabled')]).to.eql([false, 'true']);
    });

    it('honours properties set before the script loads, and does not mind loading twice', async () => {
      const [name, , other, third] = setting;
      const page = await openFrame(`
        <script>errors = []; onerror = (message) => errors.push(message)</script>
        <${tag} ${name}="${third}"></${tag}>
        <script>
          game = document.querySelector('${tag}');
          Object.assign(game, { ${name}: '${other}', locked: true, rollDie: () => 3, pace: 'instant', starter: 'one' });
          addEventListener('DOMContentLoaded', () => game.roll());
        </script>
        <script src="/dist/game-die.js"></script><script src="/dist/${tag}.js"></script><script src="/dist/${tag}.js" type="module"></script>`);
      await phaseOf(page.game, 'choosing');
      expect([
        page.game.game[name],
        page.game.hasAttribute('locked'),
        `${page.game.game.dice}`,
        page.errors.length,
      ]).to.eql([other, true, `${Array(dice).fill(3)}`, 0]);
    });

    it('lets a property set just after the script loads overrule one set before', async () => {
      const [name, , other, third] = setting;
      const page = await openFrame(`
        <${tag}></${tag}>
        <script>
          game = Object.assign(document.querySelector('${tag}'), { ${name}: '${other}', paused: true });
          customElements.whenDefined('${tag}').then(() => {
            found = [game.${name}, game.paused];
            Object.assign(game, { ${name}: '${third}', paused: false });
          });
        </script>
        <script src="/dist/${tag}.js"></script>`);
      expect([...page.found, page.game.game[name], page.game.paused]).to.eql([other, true, third, false]);
    });

    it('keeps its styles after a stay in another document, in which it was never connected', async () => {
      const element = await mount(tag, solo);
      const before = look(element);
      document.implementation.createHTMLDocument().adoptNode(element);
      stage.append(element);
      await sleep();
      expect(look(element)).to.eql(before);
    });

    it('reads all the attributes of a parsed tag together, whatever their order', async () => {
      const attributes = { 'storage-key': 'k', 'start-at': '60 10', goal: 100, rules: 'house', ...solo };
      const first = await mount(tag, attributes);
      await changeSetting(first, setting[0], tag === 'sixes-sevens' ? 90 : 'triple');
      const markup = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      const page = await openFrame(`
        <script>errors = []; addEventListener('game-error', (event) => errors.push(event.detail.message))</script>
        <script src="/dist/${tag}.js"></script><${tag} ${markup.join(' ')}></${tag}>`);
      expect([...page.errors, page.document.querySelector(tag).game[setting[0]]]).to.eql([first.game[setting[0]]]);
    });

    it('holds an error until a listener further down the page can hear it', async () => {
      const page = await openFrame(`
        <script src="/dist/${tag}.js"></script><${tag} pace="warp"></${tag}>
        <script src="/dist/game-die.js"></script>
        <script type="module">addEventListener('game-error', (event) => (window.code = event.detail.code))</script>`);
      await until(() => page.code === 'attribute');
    });

    it('plays under a strict CSP, beside another Lit, with no violation', async () => {
      const page = await openFrame(`
        <script>violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))</script>
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${location.origin}; require-trusted-types-for 'script'">
        <script src="/dist/sixes-sevens.js"></script><script src="/dist/yahtzee-game.js"></script>`);
      const element = Object.assign(page.document.createElement(tag), { wasm: 'off' });
      page.document.body.append(element);
      element.load(JSON.stringify((await mountScene(tag, scenes.won)).save()));
      await sleep();
      await openPanel(element, 'review');
      await until(() => find(element, '.panel li, .chart'));
      expect(find(element, '.track i').style.width).to.match(/%$/);
      expect(getComputedStyle(part(element, 'frame')).borderTopStyle).to.equal('solid');
      expect([...page.violations]).to.eql([]);
    });

    it('looks the same under resets and inherited text styles', async () => {
      stage.style.width = '500px';
      const element = await mount(tag, solo);
      const before = look(element);
      const style = stage.appendChild(document.createElement('style'));
      style.textContent = `
        html { font-size: 62.5% } * { margin: 0; padding: 0; border: 0; box-sizing: content-box; font: inherit }
        main { font: italic 700 30px/3 serif; color: red; text-transform: uppercase; letter-spacing: 4px; word-spacing: 9px;
               text-align: right; text-indent: 20px; white-space: pre; direction: rtl }`;
      expect(look(element)).to.eql(before);
    });

    it('fits flex rows, grid cells and table cells without collapsing or overflowing', async () => {
      for (const width of [300, 900]) {
        stage.style.width = `${width}px`;
        for (const html of [
          '<div style="display:flex" id=in>',
          '<div style="display:grid;justify-items:start" id=in>',
          '<table><tr><td id=in>',
          '<div style="float:left" id=in>',
        ]) {
          stage.innerHTML = html;
          const element = await mount(tag, {}, stage.querySelector('#in'));
          expect(part(element, 'frame').offsetWidth, html).to.be.within(Math.min(width - 10, 440), width);
        }
      }
    });

    it('honours hidden, and shows its children below the game', async () => {
      const element = await mount(tag);
      const child = element.appendChild(document.createElement('h2'));
      child.textContent = 'The rest of the page';
      expect(child.getBoundingClientRect().top).to.be.at.least(
        part(element, 'frame').getBoundingClientRect().bottom,
      );
      element.hidden = true;
      expect(element.offsetHeight).to.equal(0);
    });

    it('works in a dialog inside another shadow root, where Escape closes its panel first', async () => {
      const host = stage.appendChild(document.createElement('div'));
      const dialog = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('dialog'));
      const element = await mount(tag, solo, dialog);
      dialog.showModal();
      const crossed = new Promise((resolve) => document.addEventListener('game-roll', resolve, { once: true }));
      await click(part(element, 'roll'));
      await crossed;
      await click(part(element, 'rules'));
      await press('Escape');
      expect([dialog.open, part(element, 'panel'), element.shadowRoot.activeElement]).to.eql([
        true,
        null,
        part(element, 'rules'),
      ]);
    });

    it('never submits a form round it, or passes for one of its fields', async () => {
      const form = stage.appendChild(document.createElement('form'));
      const leaked = [];
      for (const type of ['submit', 'input', 'change']) {
        form.addEventListener(type, (event) => {
          event.preventDefault();
          leaked.push(type);
        });
      }
      const element = await mount(tag, solo, form);
      await click(part(element, 'settings'));
      findAll(element, 'input').at(-1).focus();
      for (const key of ['r', 'Enter', 'Escape']) await press(key);
      expect([leaked, element.game.phase, element.game.names.at(-1)]).to.eql([[], 'ready', 'r']);
    });

    it('takes keys only while focused, and never takes focus or scrolls the page', async () => {
      const input = stage.appendChild(document.createElement('input'));
      stage.appendChild(document.createElement('div')).style.height = '3000px';
      scrollTo(0, 0);
      input.focus();
      const element = await mountScene(tag, scenes.won);
      element.newGame();
      await press('r');
      expect([input.value, element.game.phase, document.activeElement, scrollY]).to.eql(['r', 'ready', input, 0]);
    });

    it('keeps a hundred games apart', async () => {
      const games = Array.from({ length: 100 }, () => stage.appendChild(create(tag, { ...solo, pace: 'instant' })));
      await rollAndWait(games[7]);
      expect(games.filter(({ game }) => game.phase !== 'ready')).to.eql([games[7]]);
      expect(new Set(games.map(({ game }) => game.id)).size).to.equal(100);
    });

    it('stays playable when rollDie throws or gives no face', async () => {
      const faults = [
        () => 0,
        () => 7,
        () => 2.5,
        () => '3',
        () => undefined,
        () => JSON.parse('{'),
        'not a function',
      ];
      for (const rollDie of faults) {
        const element = Object.assign(await mount(tag, solo), { rollDie });
        await rollAndWait(element);
        for (const face of heard(element, 'roll')[0].dice) expect(face).to.be.oneOf([1, 2, 3, 4, 5, 6]);
        expect(heard(element, 'error').map(({ code }) => code)).to.eql(Array(dice).fill('dice'));
      }
    });

    it('calls rollDie once for each die, and refuses methods called from inside it', async () => {
      const element = await mount(tag, solo);
      const { id } = element.game;
      const inside = [];
      element.rollDie = () => {
        element.newGame();
        return inside.push(element.roll());
      };
      await rollAndWait(element);
      expect([inside, element.game.id, element.game.dice]).to.eql([
        Array(dice).fill(false),
        id,
        [1, 2, 3, 4, 5].slice(0, dice),
      ]);
    });

    it('stays playable when a listener throws', async () => {
      const page = await openFrame(`<script>onerror = () => true</script><script src="/dist/${tag}.js"></script>
        <${tag} pace="instant" opponent="${solo.opponent ?? 'none'}"></${tag}>
        <script>for (const type of ['game-start', 'game-roll', 'game-change']) addEventListener(type, () => { throw new Error('Mine'); })</script>`);
      const element = page.document.querySelector(tag);
      expect([await rollAndWait(element), await rollAndWait(element)]).to.eql([true, true]);
    });

    it('follows the page’s colour scheme, its theme attribute and its CSS properties', async () => {
      const element = await mount(tag);
      const background = () => getComputedStyle(part(element, 'frame')).backgroundColor;
      const light = background();
      stage.style.colorScheme = 'dark';
      expect(background()).to.equal('rgb(26, 28, 35)');
      element.theme = 'light';
      await sleep();
      expect(background()).to.equal(light);
      stage.style.setProperty('--game-background', 'rgb(1, 2, 3)');
      expect(background()).to.equal('rgb(1, 2, 3)');
    });

    it('inherits its language, and takes up a locale that comes later', async () => {
      const host = stage.appendChild(document.createElement('div'));
      const element = await mount(tag, {}, host.attachShadow({ mode: 'open' }));
      const label = () => part(element, 'rules').title;
      stage.lang = 'ar-EG';
      await import('../../dist/locales/ar.js');
      await until(() => label() === 'القواعد');
      expect([element.game.names[0], getComputedStyle(part(element, 'frame')).direction]).to.eql(['أنت', 'rtl']);
      element.constructor.registerLocale('nl', { common: { rules: 'Regels' } });
      element.lang = 'nl';
      await until(() => label() === 'Regels');
      expect(textOf(part(element, 'name'))).to.equal('You');
    });

    it('makes sound only when asked for, after a press, and not when muted', async () => {
      const { OscillatorNode } = window;
      let tones = 0;
      window.OscillatorNode = new Proxy(OscillatorNode, {
        construct: (Real, args) => ++tones && new Real(...args),
      });
      const sounded = async (element, act) => {
        tones = 0;
        element.newGame();
        await act(part(element, 'roll'));
        await phaseOf(element, 'choosing');
        return tones > 0;
      };
      const [silent, element] = [await mount(tag, solo), await mount(tag, { ...solo, sound: '' })];
      const results = [
        await sounded(silent, click),
        await sounded(element, () => element.roll()),
        await sounded(element, click),
      ];
      await activate(part(element, 'mute'));
      results.push(await sounded(element, click));
      window.OscillatorNode = OscillatorNode;
      expect(results).to.eql([false, false, true, false]);
    });
  });
}
