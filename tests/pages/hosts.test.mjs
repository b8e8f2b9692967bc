// The games inside other people's libraries, each the real one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn, SOLO, TAGS, untilPhase, usePages } from '../support/pages.mjs';

const { open, openGame } = await usePages();

/** The WCAG contrast of two computed colours. */
function contrast(...colours) {
  const [a, b] = colours.map((colour) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)
      .map((channel) => (channel <= 10 ? channel / 3294 : ((channel / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

const styleOf = (page, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((node, name) => getComputedStyle(node)[name], property);

for (const tag of TAGS) {
  const script = `<script src="/dist/${tag}.js"></script>`;

  test(`in reveal.js, the keys of <${tag}> play and turn no slide, and other keys still do`, async () => {
    const page = await open(`
      <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css"><script src="/node_modules/reveal.js/dist/reveal.js"></script>${script}
      <div class="reveal"><div class="slides">
        <section>One</section><section><${tag} id="game" ${SOLO[tag]} pace="instant"></${tag}></section><section>Three</section>
      </div></div>`);
    await page.evaluate(
      "Reveal.initialize({ transition: 'none' }).then(() => Reveal.slide(1)).then(() => void (game.rollDie = () => 2))",
    );
    await page.locator('[part~=roll]').focus();
    await page.keyboard.press('Space');
    await untilPhase(page, ['choosing']);
    await page.keyboard.press(tag === 'sixes-sevens' ? 'p' : '1');
    const { scores, held } = await gameIn(page);
    assert.deepEqual([scores?.[0] === 4 || held[0], await page.evaluate('Reveal.getIndices().h')], [true, 1]);
    await page.keyboard.press('ArrowRight');
    assert.equal(await page.evaluate('Reveal.getIndices().h'), 2);
  });

  test(`under Dark Reader, the pips of <${tag}> stand out`, async () => {
    const page = await open(
      `<script src="/node_modules/darkreader/darkreader.js"></script>${script}<body><${tag} id="game" ${SOLO[tag]} pace="instant"></${tag}>`,
    );
    await page.evaluate('DarkReader.enable({}); game.rollDie = () => 3; game.roll()');
    await untilPhase(page, ['choosing']);
    await page.waitForFunction(
      "getComputedStyle(game.shadowRoot.querySelector('.frame')).color !== 'rgb(29, 32, 41)'",
    );
    const ratio = contrast(
      await styleOf(page, '[part=die] circle', 'fill'),
      await styleOf(page, '[part=die] .face', 'fill'),
    );
    assert.ok(ratio > 4.5, `${ratio}`);
  });

  test(`a dark <${tag}> prints dark text`, async () => {
    const page = await openGame(tag, 'theme="dark"');
    await page.emulateMedia({ media: 'print' });
    assert.ok(contrast(await styleOf(page, '[part=status]', 'color'), 'rgb(255, 255, 255)') > 7);
  });

  test(`<${tag}> has dice of its own, and says so, when the page has taken the tag game-die`, async () => {
    const page = await open(`
      <script>warnings = []; console.warn = (text) => warnings.push(text); customElements.define('game-die', class extends HTMLElement {})</script>
      ${script}${script}<${tag} id="game" ${SOLO[tag]} pace="instant"></${tag}>`);
    await page.evaluate('game.rollDie = () => 3; game.roll()');
    await untilPhase(page, ['choosing']);
    const die = page.locator('[part=die]').first();
    assert.deepEqual(
      [await die.locator('[part=face] circle').count(), (await die.boundingBox()).width > 40],
      [3, true],
    );
    assert.match((await page.evaluate('warnings')).join(), /<game-die> is taken/);
  });
}

test('in reveal.js, the arrow keys move between a party’s names, and turn no slide', async () => {
  const page = await open(`
    <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css"><script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script src="/dist/sixes-sevens-party.js"></script>
    <div class="reveal"><div class="slides">
      <section><sixes-sevens-party id="game" players="Red, Blue, Gold, Green" pace="instant"></sixes-sevens-party></section><section>Two</section>
    </div></div>`);
  await page.evaluate("Reveal.initialize({ transition: 'none' }).then(() => void (game.rollDie = () => 2))");
  await page.locator('[part~=roll]').press('Space');
  await untilPhase(page, ['choosing']);
  await page.locator('[part=player]').first().press('ArrowRight');
  await page.keyboard.press('Space');
  assert.deepEqual([(await gameIn(page)).scores, await page.evaluate('Reveal.getIndices().h')], [[0, 4, 0, 0], 0]);
});

for (const tag of [...TAGS, 'sixes-sevens-party', 'sixes-sevens-lab']) {
  test(`placeholder.css holds the exact room of <${tag}> at any width`, async () => {
    const variants = [
      '',
      'rules="Triple"',
      'style="--game-font-size: 20px"',
      'fit="fill" style="height: 300px"',
      'hidden',
    ];
    const boxes = [280, 300, 319, 320, 360, 800, 1250].flatMap((width) =>
      variants.map((more) => `<div style="width: ${width}px"><${tag} ${more}></${tag}></div>`),
    );
    const page = await open(`<link rel="stylesheet" href="/dist/placeholder.css">${boxes.join('')}`);
    const heights = () => page.evaluate("[...document.querySelectorAll('div')].map((box) => box.offsetHeight)");
    const before = await heights();
    await page.addScriptTag({ url: `/dist/${tag}.js` });
    assert.deepEqual(await heights(), before);
  });
}
