import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { serve } from '../../scripts/lib/serve.mjs';
import { SITE } from '../../scripts/lib/site.mjs';
import { NodeHost } from '../server/support/hosts.mjs';
import { gameIn, TAGS, untilPhase, usePages } from '../support/pages.mjs';

const { newPage } = await usePages(SITE);
const demo = await serve(SITE, { gameServer: (await new NodeHost().start()).url });
after(() => demo.close());

for (const tag of TAGS) {
  test(`the demo’s <${tag}> plays online as npm start serves it, with no further step`, async () => {
    const pages = [await newPage(), await newPage()];
    await pages[0].goto(`${demo.url}online.html`);
    await pages[1].goto((await pages[0].locator(tag).evaluate((game) => game.invite())).url);
    for (const page of pages)
      await page.waitForFunction(`document.querySelector('${tag}').game.online?.present.every(Boolean)`);
    await pages[(await gameIn(pages[0], tag)).active].locator(`${tag} [part~=roll]`).click();
    for (const page of pages) await untilPhase(page, ['choosing'], tag);
    assert.deepEqual((await gameIn(pages[1], tag)).dice, (await gameIn(pages[0], tag)).dice);
  });
}

test('with a server, the builder’s tag brings online.js, and its iframe is the server’s own page', async () => {
  const page = await newPage();
  await page.goto(`${demo.url}?server=wss://play.example.org&goal=30`);
  await page.locator('#preview [part~=play-online]').waitFor();
  const snippet = async (kind) => {
    await page.getByLabel(kind).check();
    return page.locator('#builder :is(textarea, pre)').evaluate((box) => box.value ?? box.textContent);
  };
  assert.match(await snippet('a tag'), /src="online\.js"[^]*server="wss:\/\/play\.example\.org"/);
  assert.match(
    await snippet('an iframe'),
    /src="https:\/\/play\.example\.org\/\?goal=30&amp;storage-key=[\w-]+".*web-share/,
  );
});
