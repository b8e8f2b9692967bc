// The plugin in a real WordPress. Every post is an author's: an administrator may post any HTML, which proves nothing.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { readElements } from '../../scripts/lib/manifest.mjs';
import { SITE } from '../../scripts/lib/site.mjs';
import { NodeHost } from '../server/support/hosts.mjs';
import { gameIn, untilPhase } from '../support/pages.mjs';
import { PARTY, rollFours, teams } from './support/party.mjs';
import { useSite } from './support/site.mjs';
import { PASSWORD, useWordPress } from './support/wordpress.mjs';

const { newPage, visit } = await useSite();
const { url, root, php } = await useWordPress();
const gameServer = await new NodeHost().start();
const NAME = `"><b a='1'> [gallery] & Zoë \\n 骰`;

async function logIn(user, path) {
  const page = await newPage({ viewport: { width: 1280, height: 900 } });
  // WordPress's own screens log errors when they cannot reach the internet.
  page.removeAllListeners('console').removeAllListeners('pageerror');
  await page.route(
    (address) => address.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.request.get(`${url}/wp-login.php`);
  await page.request.post(`${url}/wp-login.php`, { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
  await page.goto(url + path);
  return page;
}

/** Publishes through the filters that an author's post meets, and gives its address. */
function publish(content) {
  const text = `base64_decode('${Buffer.from(content).toString('base64')}')`;
  return php(`
    wp_set_current_user(get_user_by('login', 'author')->ID);
    kses_init();
    echo get_permalink(wp_insert_post(wp_slash(['post_title' => 'A game', 'post_status' => 'publish', 'post_content' => ${text}])));`);
}

const attributesIn = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((games) =>
      games.map((game) => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]))),
    );

const pluginFilesIn = async (address) =>
  Array.from(
    (await (await fetch(address)).text()).matchAll(/plugins\/sixes-sevens\/([^?'"]+)/g),
    ([, file]) => file,
  ).sort();

async function setServer(text) {
  const page = await logIn('admin', '/wp-admin/options-general.php');
  await page.getByLabel('Dice games’ server').fill(text);
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await page.locator('.settings-error').first().waitFor();
  return page;
}

before(async () => {
  const page = await logIn('admin', '/wp-admin/plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles(join(SITE, 'downloads/sixes-sevens-wordpress.zip'));
  await page.locator('#install-plugin-submit').click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
});

test('an author’s script, tag and iframe are deleted, so the test is of an author', async () => {
  const page = await visit(
    publish('<script src="x.js"></script><sixes-sevens></sixes-sevens><iframe src="x"></iframe>'),
  );
  assert.equal(await page.locator('sixes-sevens, iframe, script[src="x.js"]').count(), 0);
});

/** A new post of an author's, with the block in it and its options on show. */
async function addBlock() {
  // The editor would remember its welcome and its sidebar from the last test.
  php(`delete_user_meta(get_user_by('login', 'author')->ID, $GLOBALS['wpdb']->prefix . 'persisted_preferences');`);
  const editor = await logIn('author', '/wp-admin/post-new.php');
  await editor
    .getByRole('dialog')
    .getByRole('button', { name: /^Close/ })
    .click();
  await editor.getByRole('button', { name: 'Toggle block inserter' }).click();
  await editor.getByRole('searchbox').fill('dice');
  await editor.getByRole('option', { name: 'Dice game' }).click();
  const preview = editor.frameLocator('[title="Preview of the game"]');
  await preview.getByText('First to 50').waitFor();
  await editor.getByRole('button', { name: 'Settings', exact: true }).click();
  return { editor, preview };
}

async function publishAndVisit(editor) {
  await editor.getByRole('button', { name: 'Publish', exact: true }).click();
  await editor.locator('.editor-post-publish-panel').getByRole('button', { name: 'Publish', exact: true }).click();
  const link = editor.locator('.post-publish-panel__postpublish-buttons').getByRole('link', { name: 'View Post' });
  return visit(await link.getAttribute('href'));
}

test('an author adds the block, sees it change, and publishes a game that plays and remembers', async () => {
  const { editor, preview } = await addBlock();
  await editor.getByLabel('Game', { exact: true }).selectOption('pig');
  await preview.getByText('First to 100').waitFor();
  await editor.getByLabel('Play against').selectOption('human');
  assert.equal(await editor.getByLabel('Difficulty').count(), 0);
  await preview.getByText('Player 2').first().waitFor();

  const page = await publishAndVisit(editor);
  await page.locator('[part~=roll]').click();
  await page.waitForFunction("document.querySelector('sixes-sevens').game.dice");
  await untilPhase(page, ['choosing'], 'sixes-sevens');
  const game = await gameIn(page, 'sixes-sevens');
  assert.deepEqual([game.rules, game.goal, game.opponent], ['pig', 100, 'human']);
  await page.reload();
  assert.deepEqual(await gameIn(page, 'sixes-sevens'), game);
});

test('the block makes a party of forty, and drops the options of the game that it was', async () => {
  const { editor, preview } = await addBlock();
  await editor.getByLabel('A new game each day').check();
  await editor.getByLabel('Game', { exact: true }).selectOption('party');
  await editor.getByLabel('Rules', { exact: true }).selectOption('pig');
  await editor.getByLabel('Rounds').fill('3');
  await editor.getByLabel('Names', { exact: true }).fill(teams(40).join('\n'));
  await preview.getByText('Team 40').waitFor();
  assert.equal(await editor.getByLabel(/Points to win|Coach|Play against|each day/).count(), 0);

  const page = await publishAndVisit(editor);
  const { rules, rounds, names } = await gameIn(page, PARTY);
  assert.deepEqual([rules, rounds, names], ['pig', 3, teams(40)]);
  assert.doesNotMatch(await (await editor.request.get(page.url())).text(), /Only editors see this/);
});

test('a party’s shortcode keeps forty names, and its game under the plugin’s prefix', async () => {
  const address = publish(
    `[sixes_sevens game="party" rounds="3" players="${teams(40).join(', ')}" storage-key="7b"]`,
  );
  assert.deepEqual(await pluginFilesIn(address), ['dist/placeholder.css', `dist/${PARTY}.js`]);
  const page = await visit(address);
  const game = await rollFours(page);
  assert.deepEqual([game.rounds, game.names], [3, teams(40)]);
  assert.equal(await page.locator(PARTY).getAttribute('storage-key'), 'sixes-sevens.wordpress.1.named.7b');
  await page.reload();
  assert.deepEqual(await gameIn(page, PARTY), game);
});

test('the contract’s shortcode plays, and its result links to the post', async () => {
  const address = publish('[sixes_sevens game="yahtzee" daily coach="after"]');
  const page = await visit(address);
  await page.locator('[part~=roll]').click();
  await untilPhase(page, ['choosing'], 'yahtzee-game');
  assert.deepEqual(await attributesIn(page, 'yahtzee-game'), [
    { coach: 'after', daily: '', lang: 'en-US', 'share-url': address },
  ]);
});

test('only a page with a game loads files, and only those that it needs', async () => {
  assert.deepEqual(
    await pluginFilesIn(publish('No game here. [[sixes_sevens]]')).then((files) =>
      files.filter((file) => file.endsWith('.js')),
    ),
    [],
  );
  assert.deepEqual(await pluginFilesIn(publish('No game here.')), []);
  assert.deepEqual(await pluginFilesIn(publish('[sixes_sevens game=lab] [sixes_sevens game="Lab"]')), [
    'dist/placeholder.css',
    'dist/sixes-sevens-lab.js',
  ]);
});

test('every documented attribute gets through, and no other', async () => {
  for (const [game, tag] of [
    ['', 'sixes-sevens'],
    ['yahtzee', 'yahtzee-game'],
    ['party', PARTY],
    ['lab', 'sixes-sevens-lab'],
  ]) {
    const names = readElements()
      .find(({ tagName }) => tagName === tag)
      .attributes.map(({ name }) => name);
    const given = [...names, 'onclick', 'style', 'id', 'class', 'is'].map((name) => `${name}="off"`).join(' ');
    const source = await (await fetch(publish(`[sixes_sevens game="${game}" ${given}]`))).text();
    const written = Array.from(
      new RegExp(`<${tag} (.*?)>`).exec(source)[1].matchAll(/([\w-]+)="/g),
      ([, name]) => name,
    );
    assert.deepEqual(written.sort(), [...names.filter((name) => name !== 'server'), 'lang'].sort());
  }
});

test('a name stays text, from the builder’s shortcode and from a block', async () => {
  const builder = await visit('build.html?kind=wordpress');
  await builder.locator('[name=player-one]').fill(NAME);
  const block = JSON.stringify({ 'player-one': 'A [sixes_sevens] & "B"', onclick: 'alert(1)', goal: ['x'] });
  const page = await visit(
    publish(
      `<!-- wp:shortcode -->${await builder.inputValue('#snippet')}<!-- /wp:shortcode --><!-- wp:sixes-sevens/game ${block} /-->`,
    ),
  );
  const games = await attributesIn(page, 'sixes-sevens');
  assert.deepEqual(
    games.map((game) => [game['player-one'], game.onclick]),
    [
      [NAME, undefined],
      ['A [sixes_sevens] & "B"', undefined],
    ],
  );
});

test('a shortcode from a word processor is read as a clean one', async () => {
  const page = await visit(
    publish("[sixes_sevens GAME=“Yahtzee” players=“Red Team, Blue” Locked share_url='/games']"),
  );
  assert.deepEqual((await gameIn(page, 'yahtzee-game')).names, ['Red Team', 'Blue']);
  const [{ locked, 'share-url': shareUrl }] = await attributesIn(page, 'yahtzee-game');
  assert.deepEqual([locked, shareUrl], ['', '/games']);
});

test('a sloppy shortcode gives the game that was meant', async () => {
  const meant = {
    '[sixes_sevens game="yahtzee", daily, coach="after"]': ['yahtzee-game', { daily: '', coach: 'after' }],
    '[sixes_sevens yahtzee players="Red, Blue", locked]': ['yahtzee-game', { players: 'Red, Blue', locked: '' }],
    '[sixes_sevens game="yahtzee coach="after"]': ['yahtzee-game', { coach: 'after' }],
    '[sixes_sevens game="yahtzee" - locked six]': ['yahtzee-game', { locked: '' }],
    '[sixes_sevens party rounds=3 goal=9]': [PARTY, { rounds: '3' }],
    '[sixes_sevens game="Pig Party"]': [PARTY, { rules: 'Pig' }],
    '[sixes_sevens - lab]': ['sixes-sevens-lab', {}],
    '[sixes_sevens game="Triple Yahtzee"]': ['yahtzee-game', { rules: 'triple' }],
    '[sixes-sevens pig goal = 100, player-one=‘O’Neil’ /]': [
      'sixes-sevens',
      { rules: 'pig', goal: '100', 'player-one': 'O’Neil' },
    ],
  };
  const page = await visit(publish(Object.keys(meant).join('\n\n')));
  const games = await page
    .locator('.sixes-sevens-game > *')
    .evaluateAll((all) => all.map((game) => game.localName));
  const attributes = await attributesIn(page, '.sixes-sevens-game > *');
  for (const each of attributes) for (const name of ['lang', 'storage-key', 'share-url']) delete each[name];
  assert.deepEqual(
    games.map((tag, at) => [tag, attributes[at]]),
    Object.values(meant),
  );
});

test('only an editor is told of a word that means nothing', async () => {
  const address = publish(
    '[sixes_sevens dificulty="easy" lang="French"]<!-- wp:sixes-sevens/game {"align":"wide","game":"[gallery]"} /-->',
  );
  const notices = (page) => page.getByText('Only editors see this').allInnerTexts();
  assert.deepEqual(await notices(await visit(address)), []);
  assert.match(
    (await notices(await logIn('author', address.slice(url.length)))).join('|'),
    /^[^|]*“dificulty”\.\|[^|]*“French”[^|]*\|[^|]*“\[gallery\]”[^|]*$/,
  );
});

test('a feed links to the game', async () => {
  const address = publish('[sixes_sevens]');
  assert.ok(
    (await (await fetch(`${url}/?feed=rss2`)).text()).includes(`<a href="${address}">Play the dice game</a>`),
  );
});

test('each game has a key of its own, and no key reaches the site’s entries', async () => {
  const content =
    '[sixes_sevens] [sixes_sevens] [sixes_sevens game=pig] [sixes_sevens storage-key="cart" starter="one"] [sixes_sevens storage-key=""]';
  const page = await visit(publish(content));
  const keysIn = async (of) => (await attributesIn(of, 'sixes-sevens')).map((game) => game['storage-key']);
  const [keys, others] = [await keysIn(page), await keysIn(await visit(publish(content)))];
  assert.equal(keys.pop(), undefined);
  assert.equal(new Set([...keys, ...others.slice(0, 3)]).size, 7);
  await page.evaluate("localStorage.cart = 'socks'");
  await page.locator('[part~=roll]').nth(3).click();
  assert.deepEqual(
    await page.evaluate('[localStorage.cart, Object.keys(localStorage).filter((key) => /cart/.test(key)).sort()]'),
    ['socks', ['cart', 'sixes-sevens.wordpress.1.named.cart']],
  );
});

for (const theme of ['classic', 'twentytwentythree']) {
  test(`in the ${theme} theme, a game has its space before any script runs, and its usual key`, async () => {
    php(`switch_theme('${theme}');`);
    const address = publish('[sixes_sevens]<!-- wp:sixes-sevens/game {"game":"yahtzee"} /-->');
    const [waiting, loaded] = [await visit(address, { javaScriptEnabled: false }), await visit(address)];
    assert.equal(await waiting.locator('head link[href*="placeholder.css"]').count(), 1);
    for (const tag of ['sixes-sevens', 'yahtzee-game']) {
      await loaded.locator(`${tag} [part~=roll]`).waitFor();
      const [before, later] = [await waiting.locator(tag).boundingBox(), await loaded.locator(tag).boundingBox()];
      assert.ok(Math.abs(before.height - later.height) < 2, `${tag}: ${before.height}, then ${later.height}`);
      assert.equal(
        await loaded.locator(tag).getAttribute('storage-key'),
        `sixes-sevens.wordpress.1.post-${address.split('=')[1]}.${tag}.1`,
      );
    }
  });
}

test('a game is in the site’s language', async (t) => {
  // WordPress would refuse a language whose own files it lacks.
  const setLanguage = (code) =>
    php(
      `remove_all_filters('sanitize_option_WPLANG'); add_filter('sanitize_option_WPLANG', fn() => '${code}'); update_option('WPLANG', '${code}');`,
    );
  t.after(() => setLanguage(''));
  setLanguage('de_DE_formal');
  const page = await visit(publish('[sixes_sevens] [sixes_sevens lang="fr"]'));
  await page.getByText('Ordinateur').first().waitFor();
  assert.deepEqual(
    await page.locator('sixes-sevens').evaluateAll((games) => games.map(({ game }) => game.names[0])),
    ['Du', 'Vous'],
  );
});

test('only an administrator names the server, and `online` turns it on', async () => {
  const address = publish(
    '[sixes_sevens online server="https://elsewhere.example"] [sixes_sevens game=pig server="https://elsewhere.example"]',
  );
  const servers = async () =>
    (await attributesIn(await visit(address), 'sixes-sevens')).map(({ server }) => server);
  assert.deepEqual(await servers(), [undefined, undefined]);
  const author = await logIn('author', address.slice(url.length));
  await author.getByText('an administrator must name a game server').waitFor();
  assert.equal((await author.goto(`${url}/wp-admin/options-general.php`)).status(), 403);

  await setServer(gameServer.url);
  await (await setServer('javascript:alert(1)')).getByText('server was not changed').waitFor();
  assert.deepEqual(await servers(), [gameServer.url, undefined]);

  const host = await visit(address);
  const guest = await visit(
    (
      await host
        .locator('sixes-sevens')
        .first()
        .evaluate((game) => game.invite())
    ).url,
  );
  for (const page of [host, guest])
    await page.waitForFunction("document.querySelector('sixes-sevens').game.online?.present.every(Boolean)");
});

test('PHP has logged nothing about the plugin', () => {
  const log = join(root, 'debug.log');
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  assert.deepEqual(
    lines.filter((line) => /sixes.sevens/.test(line)),
    [],
  );
});
