import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DAILY_GAMES } from '../../demo/directory.mjs';
import { filesUnder } from '../../scripts/lib/project.mjs';
import { SITE } from '../../scripts/lib/site.mjs';
import { axeViolations, gameIn } from '../support/pages.mjs';
import { useSite } from './support/site.mjs';

const { url, visit } = await useSite();
const FILES = filesUnder(SITE).filter((file) => /^(docs\/)?[^/]+\.html$/.test(file));
/** puzzle.html only leads on to the lesson. */
const PAGES = FILES.filter((file) => !file.startsWith('docs/') && file !== 'puzzle.html');

for (const name of [...PAGES, 'docs/index.html', 'docs/api.html']) {
  test(`${name} works under a base path, narrow and light or wide and dark, with no axe violation`, async () => {
    for (const [width, colorScheme] of [
      [320, 'light'],
      [900, 'dark'],
    ]) {
      const page = await visit(name, { viewport: { width, height: 700 }, colorScheme });
      for (const href of await page.locator('main a').evaluateAll((links) => links.map((link) => link.href)))
        if (href.startsWith(url)) assert.ok((await fetch(href, { method: 'HEAD' })).ok, href);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width);
      assert.deepEqual(await axeViolations(page), []);
    }
  });
}

test('every address in every page is relative, and leads to a file and to a heading that is there', () => {
  const all = filesUnder(SITE);
  for (const file of FILES) {
    const page = readFileSync(join(SITE, file), 'utf8').replace(/<code[^]*?<\/code>/g, '');
    for (const [, address] of page.matchAll(/ (?:href|src)="(?!https?:)(.*?)"/g)) {
      const { pathname, hash } = new URL(address, `https://site.invalid/base/${file}`);
      const target = pathname.replace(/^\/base\//, '');
      assert.ok(all.includes(target), `${address} in ${file}`);
      if (hash && target.startsWith('docs/'))
        assert.ok(
          readFileSync(join(SITE, target), 'utf8').includes(` id="${hash.slice(1)}"`),
          `${address} in ${file}`,
        );
    }
  }
});

test('on a phone, the menu lists every page and the docs', async () => {
  const page = await visit('', { viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.getByRole('link', { name: 'All pages' }).tap();
  const inView = await page.locator('#all-pages a').evaluateAll((links) =>
    links.flatMap((link) => {
      const { top, bottom, right } = link.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && right <= innerWidth ? link.getAttribute('href') : [];
    }),
  );
  assert.deepEqual(
    [...PAGES, 'docs/index.html'].filter((name) => !inView.includes(name)),
    ['online.html'],
  );
});

test('with no game server, no page offers online play', async () => {
  for (const file of FILES.filter((name) => !name.startsWith('docs/')))
    assert.doesNotMatch(readFileSync(join(SITE, file), 'utf8'), / server=|href="online\.html|online\.js/, file);
  await (await visit('online.html')).getByText('This site has no online games').waitFor();
});

test('Pig’s pages have Pig’s words, and each daily game has an address', async () => {
  for (const rules of ['pig', 'two-dice-pig']) {
    const page = await visit(`${rules}.html`);
    const game = await gameIn(page, 'sixes-sevens');
    assert.deepEqual([game.rules, game.goal], [rules, 100]);
    assert.match(await page.locator('h1 ~ p').nth(1).innerText(), /^A one ends your turn/);
  }
  const series = new Set();
  for (const { href, tag } of DAILY_GAMES) {
    const { rules, daily } = await gameIn(await visit(href), tag);
    if (daily.counts) series.add(rules);
  }
  assert.equal(series.size, 4);
});

test('a design that was bookmarked on the front page opens in the builder, with its key', async () => {
  const page = await visit('daily.html');
  await page.goto(`${url}?game=yahtzee-game&design=abc&kind=tag`, { waitUntil: 'commit' });
  assert.match(await page.inputValue('#snippet'), /<yahtzee-game storage-key="yahtzee-game-abc">/);
});

test('the first screen of a phone is a game that can be played', async () => {
  const page = await visit('', { viewport: { width: 320, height: 640 } });
  const { y, height } = await page.locator('[part~=roll]').boundingBox();
  assert.ok(y + height < 640);
});

test("the builder's menus are wide enough for every choice, at any width", async () => {
  for (const width of [280, 320, 390, 420, 800, 900]) {
    const page = await visit('build.html?seed=a', { viewport: { width, height: 700 } });
    await page.getByText('More', { exact: true }).click();
    const clipped = await page.locator('.fields select').evaluateAll((menus) =>
      menus
        .filter((menu) => {
          const given = menu.offsetWidth;
          menu.style.width = 'max-content';
          return menu.offsetWidth > given;
        })
        .map(({ name }) => name),
    );
    assert.deepEqual(clipped, [], `at ${width} px`);
  }
});

test('the strategy map gives the figures of a cell by keyboard and by pointer, for any goal', async () => {
  const page = await visit('strategy.html');
  const [advice, map] = [page.locator('[part=advice]'), page.locator('[part=map]')];
  await page.getByRole('tab', { name: 'Map' }).click();
  await advice.filter({ hasText: /Pass with 18 to[^]*At 0 to 0, .*52\.4%/ }).waitFor();
  await page.getByLabel('Goal').fill('100');
  await advice.filter({ hasText: /Pass with 17 to[^]*50\.9%/ }).waitFor();
  await map.press('Shift+ArrowRight');
  await map.press('ArrowUp');
  await advice.getByText('At 10 to 1,').waitFor();
  await map.click({ position: { x: 1, y: 1 } });
  await advice.getByText('At 0 to 99,').waitFor();
});

test('the lab’s page keeps its class over a reload', async () => {
  const page = await visit('strategy.html');
  await page.getByRole('tab', { name: 'League' }).click();
  await page.getByLabel('Goal').fill('30');
  await page.getByLabel('paste a whole class').fill('Red: hold at 15\nBlue: 20 when behind; 12');
  await page.getByRole('button', { name: 'Add the list' }).click();
  await page.reload();
  await page.locator('[part=league]').waitFor();
  assert.deepEqual(
    [await page.locator('[part=entrant]').count(), await page.getByLabel('Goal').inputValue()],
    [2, '30'],
  );
});

test('the die page rolls the dice that are not held', async () => {
  const page = await visit('die.html');
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await page.getByText(/^\d \+ 6 \+ \d = \d+$/).waitFor();
});
