import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { axeViolations, useFolder, usePages } from '../support/pages.mjs';

const TAG = 'sixes-sevens-lab';
const folder = useFolder();
for (const file of [`${TAG}.js`, 'embed.html', 'placeholder.css'])
  cpSync(inProject('dist', file), join(folder, 'dist', file));
for (const file of ['reveal.js', 'reveal.css'])
  cpSync(inProject('node_modules/reveal.js/dist', file), join(folder, 'dist', file));
const { url, newPage, open, openGame } = await usePages(folder);
const press = (root, name, role = 'button') => root.getByRole(role, { name }).first().click();

test('in a sandboxed frame under a strict CSP, the lab runs, draws, copies and plays', async () => {
  // Real files, since Chromium keeps a sandboxed page that a test made up from loading scripts from loopback.
  const policy = `default-src 'none'; script-src ${url}; require-trusted-types-for 'script'`;
  writeFileSync(
    join(folder, 'outer.html'),
    '<iframe sandbox="allow-scripts" src="lab.html" width="900" height="700"></iframe>',
  );
  writeFileSync(
    join(folder, 'lab.html'),
    `<!doctype html><meta http-equiv="content-security-policy" content="${policy}"><script src="dist/${TAG}.js"></script><${TAG}></${TAG}>`,
  );
  const page = await newPage({ permissions: ['clipboard-read'] });
  await page.goto(`${url}outer.html`);
  const lab = page.frameLocator('iframe');
  await press(lab, 'Run 10 games');
  await press(lab, 'Show the exact chance');
  await lab.getByText('52.95%', { exact: true }).waitFor();
  await press(lab, 'Copy');
  await lab.getByText('Copied.').waitFor();
  assert.match(
    await page.evaluate('navigator.clipboard.readText()'),
    /^Games played,[^]*\n10,\d+,\d+,.*,Pass at 10,50,Sixes and Sevens\s+$/,
  );
  await press(lab, 'Play against this strategy');
  await lab.locator('[part~=roll]').waitFor();
  await press(lab, 'Back to the lab');
  await press(lab, 'Map', 'tab');
  await lab.locator('[part=legend]').waitFor();
  await press(lab, 'League', 'tab');
  await lab.getByLabel('Name').fill('Red');
  await lab.getByLabel('Name').press('Enter');
  await lab.getByLabel('paste a whole class').fill('"Blue",10');
  await press(lab, 'Add the list');
  await lab.locator('[part=league]').getByText('52.95%').waitFor();
});

test("each chart's numbers download as CSV", async () => {
  const page = await openGame(TAG, 'strategy-two="hard" seed="a"');
  await press(page, 'Run 1 game');
  for (const [tab, file, lines, expected] of [
    [
      'Compare',
      'games',
      2,
      /^\ufeffGames played,.*\r\n1,(1,0,1|0,1,0),Pass at 20,Hard \(perfect\),50,Sixes and Sevens\r\n$/,
    ],
    [
      'Best N',
      'pass-at',
      51,
      /Chance to beat B \(0 to 1\)[^]*\r\n20,0\.46590085,Hard \(perfect\),50,Sixes and Sevens\r\n/,
    ],
    [
      'Map',
      'map',
      51,
      /^\ufeff"Sixes and Sevens, goal 50\. Fewest points at risk at which to pass.*,48,49\r\n0,18,/,
    ],
  ]) {
    await page.locator('[part=download]:enabled').waitFor();
    await press(page, tab, 'tab');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
    const text = readFileSync(await download.path(), 'utf8');
    assert.match(text, expected);
    assert.equal(download.suggestedFilename(), `sixes-sevens-goal-50-${file}.csv`);
    assert.equal(text.trim().split('\r\n').length, lines);
  }
});

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

async function swipe(page, [start, ...path]) {
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const point of path)
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('on a phone, a finger that sets off sideways drags over the map with the answer in view, and the page stays still', async () => {
  const page = await openGame(TAG, '', PHONE);
  await page.getByRole('tab', { name: 'Map' }).tap();
  await page.locator('[part=legend]').waitFor();
  const box = await page.locator('[part=map]').boundingBox();
  const over = (own, opponent) => ({
    x: box.x + (box.width * (own + 0.5)) / 50,
    y: box.y + box.height * (1 - (opponent + 0.5) / 50),
  });
  await swipe(page, [over(5, 5), over(12, 5), over(12, 15), over(12, 30), over(12, 40)]);
  await page.getByText('At 12 to 40,').waitFor();
  assert.deepEqual(await page.locator('[part=map]').boundingBox(), box);
  assert.ok((await page.locator('[part=advice]').boundingBox()).y > 0 && box.y + box.height <= 640);
});

for (const tab of ['Best N', 'Map']) {
  test(`a swipe over ${tab} scrolls the page and leaves the answer, and a tap picks`, async () => {
    const page = await openGame(TAG, 'goal="30"', PHONE);
    await page.getByRole('tab', { name: tab }).tap();
    await page.locator('[part=download]:enabled').waitFor();
    const [answer, plot] = [page.locator('.answer'), page.locator('.plot')];
    const first = await answer.innerText();
    const { x, y, width, height } = await plot.boundingBox();
    await plot.tap({ position: { x: width * 0.2, y: height / 2 } });
    await answer.filter({ hasNotText: first.split('\n').findLast((line) => line.includes('%')) }).waitFor();
    const tapped = await answer.innerText();
    await swipe(
      page,
      [0, 5, 30, 60, 90].map((up) => ({ x: x + width * 0.8 + up / 9, y: y + height / 2 - up })),
    );
    await page.waitForFunction('scrollY > 0');
    assert.equal(await answer.innerText(), tapped);
  });
}

test('on a phone, Play opens the game with its buttons on the screen, in a page and in a tall frame', async () => {
  const gap = '<div style="height: 900px"></div>';
  const inPage = `<script src="/dist/${TAG}.js"></script><${TAG}></${TAG}>`;
  const inFrame = '<iframe src="/dist/embed.html?game=lab" style="width: 100%; border: 0" height="1200"></iframe>';
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    for (const html of [inPage, inFrame]) {
      const page = await open(gap + html + gap, { ...PHONE, viewport });
      const root = html === inPage ? page : page.frameLocator('iframe');
      await root.locator('[part=play]').first().tap();
      const roll = root.locator('[part~=roll]');
      const seen = await roll.evaluate(
        (button) =>
          new Promise((done) =>
            new IntersectionObserver(([entry]) => done(entry.intersectionRatio)).observe(button),
          ),
      );
      assert.ok(seen > 0.99, `${seen} of Roll is seen at ${viewport.width} px in ${html}`);
    }
  }
});

test("in reveal.js, the lab's keys turn no slide, and other keys still do", async () => {
  const page = await open(`
    <link rel="stylesheet" href="/dist/reveal.css"><script src="/dist/reveal.js"></script><script src="/dist/${TAG}.js"></script>
    <div class="reveal"><div class="slides">
      <section>One</section><section><${TAG} id="lab" goal="20"></${TAG}></section><section>Three</section>
    </div></div>`);
  await page.evaluate("Reveal.initialize({ transition: 'none' }).then(() => Reveal.slide(1))");
  for (const [selector, ...keys] of [
    ['[part=run]', 'Space'],
    ['#count0', 'ArrowUp', 'ArrowLeft', 'Home', 'End'],
    ['#strategy1', 'ArrowDown'],
    ['#games', 'ArrowRight', 'ArrowRight'],
    ['[part=map]', 'ArrowRight', 'ArrowLeft', 'ArrowRight'],
    ['#map', 'End'],
    ['#entrant', 'n', 'Space', 'p', 'n'],
  ]) {
    await page.locator(selector).first().focus();
    for (const key of keys) {
      await page.keyboard.press(key);
      assert.equal(await page.evaluate('Reveal.getIndices().h'), 1, `${key} on ${selector}`);
    }
  }
  assert.deepEqual(
    [await page.evaluate('lab.strategyOne'), await page.inputValue('#entrant')],
    ['pass at 21', 'n pn'],
  );
  await page.keyboard.press('PageDown');
  assert.equal(await page.evaluate('Reveal.getIndices().h'), 2);
});

test('a reload, Back and a second tab cost a teacher nothing', async () => {
  const html = `<script src="/dist/${TAG}.js"></script><${TAG} id="lab" storage-key="7B"></${TAG}>`;
  const names = (page) => page.evaluate('lab.entrants.map(({ name }) => name).join()');
  async function add(page, list) {
    await page.getByLabel('paste a whole class').fill(list);
    await press(page, 'Add the list');
  }
  const page = await open(html);
  await page.getByLabel('Goal').fill('20');
  await press(page, 'League', 'tab');
  const other = await open(html, { context: page.context() });
  await add(page, 'Red: 9');
  await other.waitForFunction('lab.entrants.length === 1');
  await add(other, 'Blue: 12\nGold: luck');
  await page.locator('[part=league]').waitFor();
  await page.reload();
  await page.goto(`${url}dist/placeholder.css`);
  await page.goBack();
  await page.locator('[part=league]').waitFor();
  await page.getByText('Not playing.').waitFor();
  assert.deepEqual([await names(page), await page.evaluate('lab.goal')], ['Red,Blue', 20]);
});

test('a match that is too long is stopped with the reason, and its exact chance is still given', async () => {
  const page = await openGame(TAG, 'goal="200" strategy-one="200" strategy-two="200"');
  await press(page, 'Run 10,000 games');
  await page.getByRole('alert').getByText('so seldom reach the goal').waitFor({ timeout: 120_000 });
  await press(page, 'Show the exact chance');
  await page.locator('[part=exact]').getByText('50.00%', { exact: true }).waitFor();
});

for (const theme of ['light', 'dark']) {
  test(`no tab has an axe violation, ${theme}`, async () => {
    const page = await openGame(TAG, `theme="${theme}" goal="40"`);
    assert.deepEqual(await axeViolations(page, TAG), []);
    await page.getByLabel('Strategy A', { exact: true }).selectOption('clauses');
    for (const name of ['Run 10 games', 'Show the exact chance']) await press(page, name);
    for (const tab of ['Compare', 'Best N', 'Map']) {
      await page.locator('[part=progress]').waitFor({ state: 'detached' });
      await press(page, tab, 'tab');
      for (const name of ['Table', 'Copy']) await press(page, name);
      assert.deepEqual(await axeViolations(page, TAG), [], tab);
    }
    await press(page, 'League', 'tab');
    await page.getByLabel('paste a whole class').fill('Red: 20\nBlue: 20\nGreen: 9\nGold: luck');
    for (const name of ['Add the list', 'Change Gold']) await press(page, name);
    await page.locator('[part=entrant]').first().click();
    assert.deepEqual(await axeViolations(page, TAG), [], 'League');
  });
}

test('beside a long Custom strategy, the chart never covers the table or its buttons', async () => {
  const strategy = 'strategy-one="roll when opponent 40; pass at 18 when behind; pass at 14"';
  const page = await openGame(TAG, `${strategy} style="margin-bottom: 100vh"`, {
    viewport: { width: 1280, height: 720 },
  });
  await press(page, 'Run 100 games');
  await page.locator('.figures [aria-expanded]').click();
  await page.locator('.figures table').waitFor();
  const overlap = await page.locator('.figures').evaluate((figures) => {
    figures.scrollIntoView();
    const chart = figures.parentNode.querySelector('.stage');
    return chart.getBoundingClientRect().bottom - figures.getBoundingClientRect().top;
  });
  assert.ok(overlap <= 0, `by ${overlap} px`);
});
