import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { serve } from '../../scripts/lib/serve.mjs';
import { buildSite } from '../../scripts/lib/site.mjs';
import { NodeHost } from '../server/support/hosts.mjs';
import { gameIn, TAGS, untilPhase, useFolder } from '../support/pages.mjs';
import { useSite } from './support/site.mjs';

const { newPage, visit } = await useSite();
const folder = useFolder();
await buildSite(folder, { server: '.' });
const host = await new NodeHost().start();
const demo = await serve(folder, { gameServer: host.url });
after(() => demo.close());

const untilSeated = (root, tag) =>
  root.locator(tag).evaluate(async (element) => {
    while (!element.game.online?.present.every(Boolean))
      await new Promise((resolve) => element.addEventListener('game-change', resolve, { once: true }));
  });

for (const tag of TAGS) {
  test(`the demo’s <${tag}> plays online as npm start serves it, with no further step`, async () => {
    const pages = [await newPage(), await newPage()];
    await pages[0].goto(demo.url);
    await pages[0].getByRole('link', { name: 'Play online' }).first().click();
    await pages[0].waitForURL(/online/);
    await pages[1].goto((await pages[0].locator(tag).evaluate((game) => game.invite())).url);
    for (const page of pages) await untilSeated(page, tag);
    await pages[(await gameIn(pages[0], tag)).active].locator(`${tag} [part~=roll]`).click();
    for (const page of pages) await untilPhase(page, ['choosing'], tag);
    assert.deepEqual((await gameIn(pages[1], tag)).dice, (await gameIn(pages[0], tag)).dice);
  });
}

async function snippetFor(server, kind) {
  const page = await visit(`build.html?${new URLSearchParams({ server, kind, goal: 30 })}`);
  return { page, code: await page.inputValue('#snippet') };
}

test('with a server, the builder’s tag brings online.js, and its iframe is the server’s own page', async () => {
  for (const server of ['wss://play.example.org', 'play.example.org', ' “HTTPS://Play.Example.org/?x” ']) {
    const { page, code } = await snippetFor(server, 'tag');
    await page.locator('#preview [part~=play-online]').waitFor();
    assert.match(code, /dist\/online\.js"[^]*server="https:\/\/play\.example\.org\/"/);
    assert.match(
      (await snippetFor(server, 'iframe')).code,
      /src="https:\/\/play\.example\.org\/\?game=sixes-sevens&amp;goal=30&amp;storage-key=[\w-]+".*web-share/,
    );
  }
});

for (const [name, server] of Object.entries({
  'a server with no scheme': new URL(host.url).host,
  'npm start': demo.url,
})) {
  test(`the builder’s iframe plays online with the address of ${name}`, async () => {
    // The demo's own worker must not answer in the game server's place.
    const page = await visit(demo.url, { serviceWorkers: 'allow' });
    await page.waitForFunction('navigator.serviceWorker.controller');
    await page.setContent((await snippetFor(server, 'iframe')).code);
    const frame = page.frameLocator('iframe');
    await frame.getByText('First to 30').waitFor();
    const guest = await visit((await frame.locator('sixes-sevens').evaluate((game) => game.invite())).url);
    for (const root of [frame, guest]) await untilSeated(root, 'sixes-sevens');
    assert.equal((await gameIn(guest, 'sixes-sevens')).goal, 30);
  });
}

test('the builder refuses a server that is no address', async () => {
  for (const server of ['my server', '.', 'javascript:alert(1)']) {
    const { page, code } = await snippetFor(server, 'iframe');
    assert.deepEqual(
      [code, await page.locator('#warning').textContent()],
      ['', 'My game server, to play online: enter a web address, such as play.example.org.'],
    );
  }
});
