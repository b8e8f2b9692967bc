// The site as an app: installed, offline, and updated.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DAILY_GAMES, GAMES } from '../../demo/directory.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { SITE } from '../../scripts/lib/site.mjs';
import { writeServiceWorker } from '../../scripts/lib/site/offline.mjs';
import { gameIn, untilPhase, useFolder } from '../support/pages.mjs';
import { PARTY, rollFours } from './support/party.mjs';
import { useSite } from './support/site.mjs';

const { visit, url } = await useSite(/Failed to load resource|integrity|bad HTTP response code/i);
const folder = useFolder();
const GAME = 'main :is(sixes-sevens, yahtzee-game)';

/** Makes the folder a release in which a page and its script each say which release they are from. */
async function publish(name) {
  for (const file of readdirSync(SITE).filter((each) => each !== 'storybook'))
    cpSync(join(SITE, file), join(folder, file), { recursive: true });
  appendFileSync(join(folder, 'index.html'), `<script>pageRelease = '${name}'</script>`);
  appendFileSync(join(folder, 'dist/sixes-sevens.js'), `;scriptRelease = '${name}'`);
  await writeServiceWorker(folder);
}

/** One visit to the front page of a host of its own, until the worker has the whole site. */
async function install(t, options) {
  await publish('first');
  // Away from the other tests' ports. A server that took this one once it closed would make the worker leave.
  const host = await serve(folder, { base: '/dice/', port: 8467 });
  t.after(() => host.close());
  const page = await visit(host.url, { serviceWorkers: 'allow', ...options });
  await page.waitForFunction('navigator.serviceWorker.controller');
  return { host, page };
}

const releasesIn = (page) => page.evaluate('[pageRelease, scriptRelease]');

/** Brings the page back into view, as a phone does, and gives the state in which the new worker ends its install. */
const untilInstalled = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    document.dispatchEvent(new Event('visibilitychange'));
    if (registration.waiting) return 'installed';
    if (!registration.installing) await found;
    const worker = registration.installing;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test('the app has a name, and icons of the sizes that it claims, all under its own path', async () => {
  const page = await visit();
  const address = await page.locator('link[rel=manifest]').evaluate(({ href }) => href);
  const { name, display, start_url, icons, shortcuts } = await (await fetch(address)).json();
  assert.deepEqual([name, display, new URL(start_url, address).href], ['Sixes and Sevens', 'standalone', url]);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(new URL(src, address))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  assert.deepEqual(
    icons.map(({ sizes, purpose }) => purpose ?? sizes),
    ['192x192', '512x512', 'maskable'],
  );
  for (const shortcut of shortcuts) assert.ok((await fetch(new URL(shortcut.url, address))).ok);
});

test('after one visit, every game, the party, the lab and the lesson work with no network', async (t) => {
  const { host, page } = await install(t, { locale: 'fr-CA' });
  const cached = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  assert.deepEqual(
    cached.filter((address) => /\/(storybook|downloads)\//.test(address)),
    [],
  );
  await host.close();

  for (const address of ['?utm_source=x', ...[...GAMES, ...DAILY_GAMES].map(({ href }) => href)]) {
    await page.goto(host.url + address);
    await page.getByText('Vous').first().waitFor();
    await page.locator(GAME).evaluate((game) => game.roll());
    assert.notEqual((await gameIn(page, GAME)).phase, 'ready', address);
  }
  for (const address of ['strategy.html', 'lesson.html?rules=pig#step-3']) {
    await page.goto(host.url + address);
    await page.locator('[part=run]').first().click();
    await page
      .locator('[part=wins]')
      .getByText(/^1\s(win|victoire)$/)
      .waitFor();
  }
  for (const address of ['lesson.html', 'party.html']) {
    await page.goto(host.url + address);
    assert.equal((await rollFours(page)).running, 8, address);
  }
  assert.equal(await page.locator(PARTY).getAttribute('lang'), 'fr-CA');
  await page.waitForFunction('document.querySelector(\'script[src$="locales/fr.js"]\')');
  await page.goto(`${host.url}score-card.html`);
  await page.locator('#start').click();
  await page.locator('[part=pad]').waitFor();
  await page.goto(`${host.url}build.html?game=yahtzee-game`);
  await page.locator('#preview yahtzee-game [part~=roll]').waitFor();
});

test('a new release waits for a game under way and for other tabs, and then arrives whole', async (t) => {
  const { host, page } = await install(t);
  await page.locator(GAME).evaluate((game) => Object.assign(game, { starter: 'one', rollDie: () => 2 }).roll());
  await untilPhase(page, ['choosing'], GAME);
  await page.evaluate('wasNotReloaded = true');
  await publish('second');
  assert.equal(await untilInstalled(page), 'installed');

  const other = await visit(host.url, { context: page.context() });
  // The worker answers its messages in turn, so by its answer to this it has dealt with the page's.
  const [worker] = page.context().serviceWorkers().slice(-1);
  await worker.evaluate('self.asked = new Promise((resolve) => self.addEventListener("message", resolve)); 0');
  await other.reload();
  await worker.evaluate('asked.then(() => clients.matchAll()).then(() => 0)');
  assert.deepEqual([await releasesIn(other), await page.evaluate('wasNotReloaded')], [['first', 'first'], true]);
  assert.equal(
    await page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => waiting.state)'),
    'installed',
  );

  await other.close();
  // A page may have closed, or be reloading, by the time that the worker hears it. The one that is left did not ask.
  const tookOver = await worker.evaluate(async () => {
    const { skipWaiting } = self;
    let [work, hasSkipped] = [null, false];
    self.skipWaiting = async () => (hasSkipped = true);
    const message = { source: { id: 'gone' }, waitUntil: (promise) => (work = promise) };
    self.dispatchEvent(Object.assign(new Event('message'), message));
    await work;
    self.skipWaiting = skipWaiting;
    return hasSkipped;
  });
  assert.equal(tookOver, false);

  await page.reload();
  await page.waitForFunction("window.pageRelease === 'second' && window.scriptRelease");
  assert.deepEqual([await releasesIn(page), (await gameIn(page, GAME)).running], [['second', 'second'], 4]);
});

for (const file of ['index.html', 'dist/sixes-sevens.js']) {
  test(`a release whose ${file} is still the old one is not taken`, async (t) => {
    const { page } = await install(t);
    const old = readFileSync(join(folder, file));
    await publish('second');
    writeFileSync(join(folder, file), old);
    assert.equal(await untilInstalled(page), 'redundant');
    await page.reload();
    assert.deepEqual(await releasesIn(page), ['first', 'first']);
  });
}

test('the worker leaves once its site has gone from that address', async (t) => {
  const { page } = await install(t);
  rmSync(join(folder, 'service-worker.js'));
  await page.reload();
  await page.evaluate(async () => {
    const patience = AbortSignal.timeout(30_000);
    while (await navigator.serviceWorker.getRegistration()) patience.throwIfAborted();
  });
  await page.reload();
  assert.equal(await page.evaluate('navigator.serviceWorker.controller'), null);
});

test('each game is remembered apart, and its first move asks the browser to keep the storage', async () => {
  const page = await visit('daily.html');
  await page.addInitScript('asked = 0; navigator.storage.persist = async () => !!++asked');
  const ids = new Set();
  for (const { href } of GAMES) {
    await page.goto(url + href);
    assert.deepEqual([(await gameIn(page, GAME)).phase, await page.evaluate('asked')], ['ready', 0], href);
    await page.locator('[part~=roll]').click();
    await page.waitForFunction('asked === 1');
    const { id } = await gameIn(page, GAME);
    await page.reload();
    ids.add(id).add((await gameIn(page, GAME)).id);
  }
  assert.equal(ids.size, GAMES.length);
});

test('a game takes the first of the browser’s languages that it speaks', async () => {
  for (const [languages, you] of [
    [['nl', 'es-MX', 'en'], 'Tú'],
    [['en-GB', 'de'], 'You'],
    [['nl'], 'You'],
  ]) {
    const page = await visit('daily.html');
    await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
    await page.goto(url);
    await page.locator('[part=name]').getByText(you, { exact: true }).waitFor();
    assert.equal(await page.locator('html').getAttribute('lang'), 'en');
  }
});
