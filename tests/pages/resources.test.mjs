import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SOLO, TAGS, usePages } from '../support/pages.mjs';

const { open } = await usePages();

/** Holds the page's timers, and counts every way in which its scripts ask to be called again. */
const COUNT_WORK = `<script src="/node_modules/sinon/pkg/sinon.js"></script><script>
  scheduled = 0;
  timers = ['setTimeout', 'setInterval', 'requestAnimationFrame'];
  clock = sinon.useFakeTimers({ toFake: [...timers, 'clearTimeout', 'clearInterval', 'cancelAnimationFrame'] });
  for (const name of [...timers, 'MessageChannel']) {
    window[name] = new Proxy(window[name], {
      apply: (real, _, args) => (scheduled++, real(...args)),
      construct: (Real) => (scheduled++, new Real()),
    });
  }
  workInAMinute = async () => { scheduled = 0; await clock.tickAsync(60_000); return scheduled; };
</script>`;

/** Collects garbage, frame after frame, and gives how many of the `references` are left once none is, or after many. */
const untilCollected = (page, references) =>
  page.evaluate(`(async () => {
    const alive = () => ${references}.filter((reference) => reference.deref()).length;
    for (let rounds = 0; rounds < 30 && alive(); rounds++) {
      await new Promise(requestAnimationFrame);
      await gc({ type: 'major', execution: 'async' });
    }
    return alive();
  })()`);

for (const tag of TAGS) {
  const script = `<script src="/dist/${tag}.js"></script>`;

  test(`1,000 mounts of <${tag}>, removed in the middle of a roll, are all collected`, async () => {
    const page = await open(`${script}<div></div>`);
    await page.evaluate(async (name) => {
      const references = [];
      async function mountAndRemove() {
        const box = document.querySelector('div');
        box.innerHTML = `<${name} storage-key="${references.length % 3}" coach sound pace="slow"></${name}>`;
        const game = box.firstChild;
        game.newGame();
        game.roll();
        await game.updateComplete;
        references.push(new WeakRef(game));
        game.remove();
      }
      for (let mounts = 0; mounts < 1000; mounts++) await mountAndRemove();
      window.references = references;
    }, tag);
    assert.equal(await untilCollected(page, 'references'), 0);
  });

  test(`a <${tag}> that was put in another window is collected while that window lives on`, async () => {
    const page = await open(`${script}<iframe></iframe>`);
    await page.evaluate(async (name) => {
      const game = document.createElement(name);
      frames[0].document.body.append(game);
      await game.updateComplete;
      game.remove();
      window.reference = new WeakRef(game);
    }, tag);
    assert.equal(await untilCollected(page, '[reference]'), 0);
  });

  test(`a hundred idle <${tag}> schedule nothing`, async () => {
    const page = await open(`${COUNT_WORK}${script}${`<${tag}></${tag}>`.repeat(100)}`);
    assert.equal(await page.evaluate('workInAMinute()'), 0);
  });

  test(`a removed <${tag}> stops its timers and its solving, and takes them up again when put back`, async () => {
    const page = await open(`${COUNT_WORK}${script}<${tag} id="game" goal="200" ${SOLO[tag]}></${tag}>`);
    const work = await page.evaluate(async () => {
      const { game, clock, workInAMinute } = window;
      game.coach = 'on';
      game.roll();
      await game.updateComplete;
      game.remove();
      const removed = await workInAMinute();
      document.body.append(game);
      await game.updateComplete;
      return [removed, clock.countTimers() > 0, game.game.phase];
    });
    assert.deepEqual(work, [0, true, 'rolling']);
  });
}
