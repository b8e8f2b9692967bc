import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { gameIn, TAGS, untilPhase, usePages } from '../support/pages.mjs';
import { snippetsIn } from '../support/snippets.mjs';

const { url, open, newPage } = await usePages();

async function embed(query, { width = 360, height = 500, ...options } = {}) {
  const page = await open(
    '<script>posted = []; onmessage = ({ data }) => posted.push(data)</script><body>',
    options,
  );
  const [warnings, requests] = [[], []];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  await page.evaluate(
    (attributes) => {
      const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), attributes));
      frame.style.border = 0;
    },
    { src: `${url}dist/embed.html?${query}`, width, height },
  );
  const frame = page.frameLocator('iframe');
  await frame.locator('[part~=frame]').waitFor();
  const style = (selector, property) =>
    frame.locator(selector).evaluate((node, name) => getComputedStyle(node)[name], property);
  return { page, frame, warnings, requests, style };
}

for (const tag of TAGS) {
  test(`<${tag}> fills its frame, and posts its events and the height that suits the width`, async () => {
    const { page, frame } = await embed(`game=${tag}&starter=one&pace=instant&rules=triple`);
    const box = await frame.locator('[part~=frame]').boundingBox();
    assert.deepEqual([box.width, box.height], [360, 500]);
    await frame.locator('[part~=roll]').click();
    await untilPhase(frame, ['choosing'], tag);
    await page.waitForFunction("posted.some(({ type }) => type === 'game-roll')");
    const posted = await page.evaluate('posted');
    const { source, detail } = posted.find(({ type }) => type === 'game-roll');
    assert.deepEqual([source, detail.dice], ['sixes-sevens', detail.game.dice]);
    const heights = () =>
      page.evaluate("posted.filter(({ type }) => type === 'game-resize').map(({ detail }) => detail.height)");
    assert.deepEqual(await heights(), [tag === 'sixes-sevens' ? 544 : 632]);
    await page.locator('iframe').evaluate((node) => (node.width = 280));
    await page.waitForFunction("posted.filter(({ type }) => type === 'game-resize').length === 2");
    assert.equal((await heights())[1], tag === 'sixes-sevens' ? 580 : 964);
  });
}

test('the frame is light for a dark-mode visitor, unless its address asks for a theme', async () => {
  const papers = [];
  for (const query of ['', 'theme=auto']) {
    const { style } = await embed(query, { colorScheme: 'dark' });
    papers.push(await style('[part~=frame]', 'backgroundColor'));
    assert.equal(await style('html', 'colorScheme'), 'normal');
  }
  assert.deepEqual(papers, ['rgb(255, 253, 248)', 'rgb(26, 28, 35)']);
});

test('the address is read as people write it', async () => {
  for (const accent of ['yellow', 'ff0', 'FFFF00', '%23ff0', '#ff0', 'rgb(255 255 0)']) {
    const { frame, style, warnings } = await embed(
      `Goal=75&amp;playerOne=Red&--game-accent=${accent}&amp;--game-radius=3&game_font_size=20px`,
    );
    const { goal, names } = await gameIn(frame, 'sixes-sevens');
    const roll = await Promise.all(
      ['backgroundColor', 'color', 'borderTopLeftRadius'].map((name) => style('[part~=roll]', name)),
    );
    assert.deepEqual(
      [goal, names[0], ...roll, warnings],
      [75, 'Red', 'rgb(255, 255, 0)', 'rgb(0, 0, 0)', '3px', []],
      accent,
    );
    assert.equal(await style('.root', 'fontSize'), '20px');
  }
});

test("nothing is lost after WordPress's &#038; or a # in a name", async () => {
  const { frame, warnings } = await embed('player-one=Team#1&#038;goal=75');
  const { goal, names } = await gameIn(frame, 'sixes-sevens');
  assert.deepEqual([goal, names[0], warnings], [75, 'Team#1', []]);
});

test('a language is taken in quotes or by name, and one that is not there gets a warning', async () => {
  for (const [lang, tag, name, warned = 0] of [
    ['"fr"', 'fr', 'Vous'],
    ['German', 'de', 'Du'],
    ['it', 'en', 'You', 1],
  ]) {
    const { frame, warnings } = await embed(`lang=${lang}`);
    const { names } = await gameIn(frame, 'sixes-sevens');
    const marked = await frame.locator('html').getAttribute('lang');
    assert.deepEqual([marked, names[0], warnings.length], [tag, name, warned], lang);
  }
});

test('a frame that changes while hidden posts its height once it is shown, and never 0', async () => {
  const { page } = await embed('game=yahtzee', { width: 280 });
  const heights = "posted.filter(({ type }) => type === 'game-resize').map(({ detail }) => detail.height)";
  await page.waitForFunction(`${heights}.length`);
  await page.locator('iframe').evaluate((frame) => {
    frame.hidden = true;
    frame.contentDocument.querySelector('yahtzee-game').rules = 'triple';
  });
  await page.waitForFunction("posted.some(({ detail }) => detail.game?.rules === 'triple')");
  await page.locator('iframe').evaluate((frame) => (frame.hidden = false));
  await page.waitForFunction(`${heights}.length > 1`);
  const [official, triple] = await page.evaluate(heights);
  assert.ok(triple > official, `${official} and then ${triple}`);
});

for (const tag of TAGS) {
  test(`<${tag}> takes R at once as the whole page, and takes no focus in a frame`, async () => {
    const whole = await newPage();
    await whole.goto(`${url}dist/embed.html?game=${tag}`);
    await whole.keyboard.press('r');
    assert.notEqual((await gameIn(whole, tag)).phase, 'ready');
    const { page } = await embed(`game=${tag}`);
    assert.equal(await page.evaluate('document.activeElement.localName'), 'body');
  });
}

test('the documented iframe may copy a result from another origin', async (t) => {
  const { code } = snippetsIn('docs/embedding.md').find((snippet) => snippet.code.startsWith('<iframe'));
  const elsewhere = await serve(ROOT);
  t.after(elsewhere.close);
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(`${url}dist/placeholder.css`);
  await page.setContent(code.replace('src="', `src="${elsewhere.url}`));
  const frame = page.frameLocator('iframe');
  await frame
    .locator('sixes-sevens')
    .evaluate((game) => window.scenes.playScene(game, window.scenes.SIXES_SCENES.won));
  await frame.locator('[part~=review]').dispatchEvent('click');
  await frame.locator('[part~=copy]').click();
  assert.match(await frame.locator('.share [aria-live]').filter({ hasText: /./ }).textContent(), /^Copied/);
  assert.match(await page.evaluate('navigator.clipboard.readText()'), /^Sixes and Sevens/);
});

test('what is ignored gets a warning, and no value loads anything or sets another property', async () => {
  const ignored = [
    'game=chess',
    'colour=red',
    'style=color:red',
    `--game-surface=url(${url}x.png)`,
    '--game-text=red;display:none',
    '--game-accent=var(--x)',
    '--game-radius=1px 2px',
    '--game-font=a;b',
  ];
  const { frame, warnings, requests } = await embed(ignored.join('&'));
  assert.deepEqual(
    [warnings.length, requests.length, await frame.locator('sixes-sevens').getAttribute('style')],
    [ignored.length, 1, null],
  );
});

test('the address takes Pig as rules or as a game, and the page is named for it', async () => {
  for (const [query, rules, title] of [
    ['rules=Pig', 'pig', 'Pig'],
    ['game=two-dice-pig', 'two-dice-pig', 'Two-dice Pig'],
  ]) {
    const { frame, warnings } = await embed(query);
    const shown = await frame.locator('sixes-sevens').evaluate(({ game }) => [game.rules, document.title]);
    assert.deepEqual([...shown, warnings], [rules, title, []]);
  }
});

test('game=lab gives the lab to a sandboxed frame', async () => {
  const page = await open(
    `<iframe sandbox="allow-scripts" width="360" height="640" src="${url}dist/embed.html?game=lab&strategyOne=easy"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await frame.locator('[part~=run]').first().click();
  assert.deepEqual(await frame.locator('sixes-sevens-lab').evaluate((lab) => [lab.strategyOne, lab.offsetHeight]), [
    'easy',
    640,
  ]);
});

test('game=party takes the party’s attributes, is named for its rules, and posts its events and height', async () => {
  const { page, frame, warnings } = await embed(
    'game=party&rules=pig&rounds=2&players=Red,Blue&seed=a&real-dice&pace=instant&theme=dark&sound&locked',
  );
  const party = frame.locator('sixes-sevens-party');
  const box = await frame.locator('[part~=frame]').boundingBox();
  assert.deepEqual([box.width, box.height, warnings], [360, 500, []]);
  await party.evaluate((element) => element.roll([4]) && element.pass(0));
  await page.waitForFunction("posted.some(({ type }) => type === 'game-pass')");
  const { player, game } = await page.evaluate("posted.find(({ type }) => type === 'game-pass').detail");
  assert.deepEqual([player, game.rounds, game.names, game.scores], [0, 2, ['Red', 'Blue'], [4, 0]]);
  assert.equal(await party.evaluate(() => document.title), 'Pig Party');

  const heights = "posted.filter(({ type }) => type === 'game-resize').map(({ detail }) => detail.height)";
  await page.locator('iframe').evaluate((node) => (node.width = 1250));
  await page.waitForFunction(`${heights}.length === 2`);
  assert.deepEqual(await page.evaluate(heights), [592, 675]);
});

test('a party is kept under the frame’s prefix, and has no link that could carry its names', async () => {
  const { page, frame, warnings } = await embed(
    'game=two-dice-pig-party&players=Red,Blue&storage-key=7b&share-url=/',
  );
  const party = frame.locator('sixes-sevens-party');
  await party.evaluate((element) => Object.assign(element, { pace: 'instant', rollDie: () => 4 }).roll());
  await untilPhase(frame, ['choosing'], 'sixes-sevens-party');
  assert.deepEqual(await party.evaluate(({ game, shareUrl }) => [game.rules, shareUrl]), [
    'two-dice-pig',
    undefined,
  ]);
  assert.match(warnings.join(), /^embed.html: "share-url" is ignored/);
  assert.deepEqual(await page.evaluate('Object.keys(localStorage)'), ['sixes-sevens.embed.7b']);
});
