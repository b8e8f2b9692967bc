import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readElements } from '../../scripts/lib/manifest.mjs';
import { missingLicences } from '../support/licences.mjs';
import { axeViolations, gameIn, TAGS, untilPhase, useFolder } from '../support/pages.mjs';
import { addNames, PARTY, pressAtOnce, rollFours, teams } from './support/party.mjs';
import { clipboardOf, download, unzip, useSite } from './support/site.mjs';

const site = await useSite();
const { url, newPage } = site;
const outside = useFolder();
const NAME = `"><b a='1'>&amp; Zoë 骰`;
const PHONE = { viewport: { width: 320, height: 700 } };

const visit = (query = '') => site.visit(`build.html${query}`);
const newFolder = () => mkdtempSync(join(outside, 'site-'));

/** The tag that the builder shows, without the key that it has drawn. */
const tagIn = async (page) =>
  (await page.locator('#snippet').inputValue())
    .split('\n')
    .at(-1)
    .replace(/ storage-key="[\w-]+"/, '');

/** Opens `code` as a page of another site. */
function paste(code, folder = newFolder(), options = {}) {
  writeFileSync(join(folder, 'page.html'), code);
  return site.visit(pathToFileURL(join(folder, 'page.html')).href, { ...PHONE, ...options });
}

async function copy(page) {
  await page.locator('#builder').getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByText('Copied.').waitFor();
  return clipboardOf(page);
}

/** Gives what a visitor would get. A ready page may reach nothing else. */
async function take(page, kind) {
  await page.getByLabel(kind).check();
  if (kind === 'a ready page') {
    const file = await download(page.getByRole('button', { name: 'Download', exact: true }), newFolder());
    assert.deepEqual(missingLicences(readFileSync(file, 'utf8')), []);
    return site.visit(pathToFileURL(file).href, { ...PHONE, offline: true });
  }
  const code = await copy(page);
  if (kind === 'a link') return site.visit(code, PHONE);
  return kind === 'a tag' ? paste(code) : (await paste(code)).frameLocator('iframe');
}

for (const kind of ['a ready page', 'a tag', 'an iframe', 'a link']) {
  for (const tag of TAGS) {
    test(`<${tag}> as ${kind} works with no upload, and keeps a name as text`, async () => {
      const page = await visit();
      const form = page.locator('#builder');
      await form.locator('[name=game]').selectOption(tag);
      await form.locator(tag === 'sixes-sevens' ? '[name=player-one]' : '[name=players]').fill(NAME);
      await form.getByLabel('Play against').selectOption('computer');
      await form.getByLabel('Language').selectOption('fr');
      await form.getByLabel('Main colour').fill('#aa0055');
      await page.locator('#preview').getByText('Ordinateur').first().waitFor();
      assert.deepEqual((await gameIn(page, `#preview ${tag}`)).names, [NAME, 'Ordinateur']);

      const root = await take(page, kind);
      assert.deepEqual((await gameIn(root, tag)).names, [NAME, 'Ordinateur']);
      assert.equal(
        await root.locator('[part~=roll]').evaluate((node) => getComputedStyle(node).backgroundColor),
        'rgb(170, 0, 85)',
      );
      if (kind === 'an iframe')
        assert.ok(await root.locator(tag).evaluate((game) => game.offsetHeight <= innerHeight));
      await root.locator('[part~=roll]').click();
      assert.notEqual((await gameIn(root, tag)).phase, 'ready');
    });
  }

  test(`the party as ${kind} works with no upload and outlasts a reload, and only a link has no names`, async () => {
    const page = await visit();
    const form = page.locator('#builder');
    const names = [NAME.replace(';', ''), ...teams(39)];
    await form.locator('[name=game]').selectOption(PARTY);
    await form.getByLabel('Rules').selectOption('pig');
    await form.getByLabel('Rounds').fill('3');
    await form.locator('[name=players]').fill(names.join('\n'));
    await form.getByText('That is 40 players.').waitFor();
    await page.locator('#preview').getByText('Team 39').waitFor();
    assert.equal(await form.getByText('usually played to 100').count(), 0);

    const root = await take(page, kind);
    const game = await rollFours(root);
    assert.deepEqual([game.rules, game.rounds, game.names], ['pig', 3, kind === 'a link' ? [] : names]);
    assert.equal(await root.locator(PARTY).evaluate(() => location.href.includes('Team')), kind === 'an iframe');
    await (root.owner?.().page() ?? root).reload();
    assert.deepEqual(await gameIn(root, PARTY), game);
  });

  test(`the lab as ${kind} works with no upload`, async () => {
    const root = await take(await visit('?game=sixes-sevens-lab&strategy-one=easy'), kind);
    await root.locator('[part~=run]').first().click();
    assert.equal(await root.locator('sixes-sevens-lab').evaluate((lab) => lab.strategyOne), 'easy');
  });
}

test("the lab's iframe shows every button after the reveal, in the longest language, at any width", async () => {
  const frame = await take(await visit('?game=sixes-sevens-lab&rules=sixes-sevens&lang=fr'), 'an iframe');
  await frame.locator('[part=run]').first().click();
  await frame.locator('[part=exact] button').click();
  await frame.locator('.verdict').waitFor();
  const page = frame.owner().page();
  for (const [width, height] of [
    [320, 1200],
    [680, 1200],
    [700, 830],
    [1280, 830],
  ]) {
    await page.setViewportSize({ width, height: 700 });
    await page.frames()[1].waitForFunction((wanted) => innerWidth === wanted, Math.min(960, width - 16));
    const seen = await frame
      .locator('[part=frame]')
      .evaluate((box) => [box.offsetHeight, box.scrollHeight - box.clientHeight]);
    assert.deepEqual(seen, [height, 0], `at ${width} px`);
  }
});

test('the die page’s snippet works with no upload', async () => {
  const code = await (await site.visit('die.html')).locator('#snippet').textContent();
  await (await paste(code)).locator('[part=face]').waitFor();
});

test('the code points at this site, and says that others cannot reach it on loopback', async () => {
  for (const kind of ['tag', 'iframe', 'link']) {
    const page = await visit(`?kind=${kind}`);
    assert.ok((await page.inputValue('#snippet')).includes(`${url}dist/`));
    await page.getByText('others cannot reach it').waitFor();
    await page.getByText('Use my own copy').click();
    await page.getByLabel('The address of that folder').fill('example.org/games');
    assert.match(
      await page.inputValue('#snippet'),
      /https:\/\/example\.org\/games\/(sixes-sevens\.js|embed\.html)/,
    );
    assert.equal(await page.getByText('others cannot reach it').count(), 0);
    await page.getByLabel('The address of that folder').fill('my games');
    await page.locator('#warning').getByText('Your own copy: enter the web address').waitFor();
    assert.equal(await page.inputValue('#snippet'), '');
  }
});

test('a tag and an iframe work from one’s own copy of the zip alone', async () => {
  const page = await visit('?game=yahtzee-game&lang=fr&copy=./games');
  const folder = newFolder();
  unzip(
    await download(page.locator('#builder').getByRole('link', { name: 'sixes-sevens.zip' }), folder),
    join(folder, 'games'),
  );
  await (await paste(await copy(page), folder, { offline: true })).getByText('Vous').first().waitFor();
  await page.getByLabel('an iframe').check();
  await (
    await paste(await copy(page), folder, { offline: true })
  )
    .frameLocator('iframe')
    .getByText('Vous')
    .first()
    .waitFor();
});

const fieldsIn = (page) => page.locator('#builder [name]').evaluateAll((fields) => fields.map(({ name }) => name));

test('the builder offers every attribute, where it applies', async () => {
  for (const { tagName, attributes } of readElements().filter((element) => element.tagName !== 'game-die')) {
    const offered = [];
    for (const query of ['opponent=computer&seed=a&server=example.org', 'opponent=human'])
      offered.push(...(await fieldsIn(await visit(`?game=${tagName}&${query}`))));
    assert.deepEqual(
      attributes.map(({ name }) => name).filter((name) => !offered.includes(name)),
      [],
    );
  }
});

test('a field that does not apply is not shown, and adds nothing', async () => {
  for (const [query, hidden] of [
    ['opponent=human&difficulty=easy&strategy=9', ['difficulty', 'strategy']],
    [
      'game=yahtzee-game&difficulty=easy&deal=by-turn&room=BCDFGH&share-url=/a',
      ['difficulty', 'deal', 'room', 'share-url'],
    ],
    [
      'daily=true&opponent=human&start-at=5+5&server=no+address&retry=true',
      ['opponent', 'start-at', 'server', 'retry'],
    ],
    [
      'kind=wordpress&server=example.org&--game-accent=%23aa0055&paused=true',
      ['server', '--game-accent', 'paused'],
    ],
  ]) {
    const page = await visit(`?${query}`);
    const [shown, code] = [await fieldsIn(page), await page.inputValue('#snippet')];
    assert.deepEqual(
      [hidden.filter((name) => shown.includes(name) || code.includes(name)), !!code],
      [[], true],
      query,
    );
  }
  const inPackage = await fieldsIn(await visit('?kind=scorm'));
  assert.deepEqual(
    ['daily', 'remember', 'storage-key', 'server', 'retry'].filter((name) => inPackage.includes(name)),
    [],
  );
});

test('the party has its own fields alone, no SCORM package, and a shortcode', async () => {
  const page = await visit(`?game=${PARTY}&kind=wordpress&rounds=3&players=Red,Blue&goal=9&coach=on&daily=true`);
  assert.equal(await page.inputValue('#snippet'), '[sixes_sevens game="party" rounds="3" players="Red, Blue"]');
  assert.equal(await page.getByLabel('a SCORM package').count(), 0);
  await page.getByLabel('a tag').check();
  const { attributes } = readElements().find(({ tagName }) => tagName === PARTY);
  assert.deepEqual(
    new Set(await fieldsIn(page)),
    new Set([
      ...attributes.map(({ name }) => name),
      'game',
      'kind',
      'lang',
      'remember',
      'copy',
      '--game-accent',
      '--game-second',
    ]),
  );
  assert.deepEqual(await axeViolations(page), []);
  await page.locator('[name=players]').fill(teams(41).join());
  await page.locator('#warning').getByText('up to 40 names').waitFor();
  assert.equal(await page.inputValue('#snippet'), '');
});

test('the preview of a party passes its rounds on to the snippet, but not its names', async () => {
  const page = await visit(`?game=${PARTY}`);
  await addNames(page, teams(3));
  await pressAtOnce(page.locator('#preview [part=settings]'));
  await page.locator('#preview #rounds').fill('2');
  await page.locator('#preview #rounds').blur();
  assert.equal(await tagIn(page), `<${PARTY} rounds="2"></${PARTY}>`);
  assert.doesNotMatch(page.url(), /Team/);
});

test('the party works from one’s own copy of the zip', async () => {
  const page = await visit(`?game=${PARTY}&copy=./games`);
  const folder = newFolder();
  const zip = await download(page.locator('#builder').getByRole('link', { name: 'sixes-sevens.zip' }), folder);
  unzip(zip, join(folder, 'games'));
  await (await paste(await copy(page), folder, { offline: true })).getByText('Round 1 of 5').waitFor();
});

test('a puzzle is made from three scores, and the lesson is a link or its file', async () => {
  const page = await visit('?game=puzzle&rules=pig');
  await page.getByLabel('Points at risk').fill('95');
  await page.locator('#warning').getByText('below the goal of 100').waitFor();
  await page.getByLabel('Points at risk').fill('15');
  const { scores, running } = await gameIn(await take(page, 'a link'), 'sixes-sevens');
  assert.deepEqual([...scores, running], [10, 55, 15]);

  await page.locator('[name=game]').selectOption('lesson');
  await (await take(page, 'a link')).getByRole('heading', { name: 'roll or hold?' }).waitFor();
  await page.getByLabel('a ready page').check();
  assert.equal(await page.getByRole('link', { name: 'Download' }).getAttribute('href'), 'downloads/lesson.html');
});

test("a change in the preview's own settings reaches the snippet", async () => {
  const page = await visit('?kind=tag');
  await page.locator('#preview [part=settings]').click();
  await page.locator('#preview #goal').fill('75');
  await page.locator('#preview #coach').selectOption('after');
  await page.locator('#preview [part=close]').click();
  assert.match(await tagIn(page), /<sixes-sevens goal="75" coach="after">/);

  await visit('?game=sixes-sevens-lab&kind=tag').then(async (lab) => {
    await lab.locator('#preview #strategy1').selectOption('easy');
    assert.match(await tagIn(lab), /<sixes-sevens-lab strategy-two="easy">/);
    await lab.locator('#preview #strategy1').selectOption('clauses');
    await lab.getByRole('button', { name: 'Remove clause 1' }).click();
    assert.match(await lab.locator('#snippet').inputValue(), /strategy-two="pass at 14"/);
  });
});

test('the builder names a bad goal, and Copy refuses it', async () => {
  const page = await visit('?kind=tag');
  await page.evaluate("navigator.clipboard.writeText('mine')");
  await page.locator('[name=goal]').fill('75');
  await page.locator('[name=goal]').fill('0');
  await page.locator('#warning').getByText('Points to win: enter a whole number from 1 to 1000.').waitFor();
  await page.locator('#preview').getByText('First to 50').waitFor();
  await page.locator('#builder').getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByText('Mend this first.').waitFor();
  assert.deepEqual([await clipboardOf(page), await page.locator('#snippet').inputValue()], ['mine', '']);
});

test('the builder counts Yahtzee names as the game does, whatever the comma', async () => {
  const page = await visit('?game=yahtzee-game');
  for (const comma of ',，、،') {
    const six = [...'ABCDEF'].join(comma);
    await page.locator('[name=players]').fill(six);
    await page.locator('#preview [part=name]').getByText('F', { exact: true }).waitFor();
    assert.equal(await page.locator('#warning').textContent(), '', comma);
    await page.locator('[name=players]').fill(`${six}${comma}G`);
    assert.equal(await page.locator('#warning').textContent(), 'Yahtzee has seats for six people.', comma);
  }
});

test('the design is in the address, for Back and for sharing', async () => {
  const page = await visit('?kind=tag');
  await page.locator('[name=goal]').pressSequentially('0');
  await page.locator('[name=coach]').selectOption('on');
  const snippet = await page.locator('#snippet').inputValue();
  assert.equal(await (await visit(new URL(page.url()).search)).locator('#snippet').inputValue(), snippet);
  await page.goBack();
  assert.deepEqual(
    [await page.locator('[name=coach]').inputValue(), await page.locator('#snippet').inputValue()],
    ['off', snippet.replace(' coach="on"', '')],
  );
});

test('any colour is readable in each theme that a visitor may get, and a readable one is kept', async () => {
  const colours = '--game-accent=%23aa0055&--game-second=%23ffee00&player-one=Red&start-at=5+5&coach=on';
  const page = await visit(`?${colours}`);
  assert.deepEqual(
    [await page.locator('#warning').textContent(), await page.getByLabel('Second colour').inputValue()],
    ['', '#ffee00'],
  );
  const alone = await take(page, 'a ready page');
  const roll = () => alone.locator('[part~=roll]').evaluate((node) => getComputedStyle(node).backgroundColor);
  assert.equal(await roll(), 'rgb(170, 0, 85)');
  assert.deepEqual(await axeViolations(alone, 'sixes-sevens'), []);
  await alone.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await alone.reload();
  const [red, green, blue] = (await roll()).match(/\d+/g).map(Number);
  assert.ok(red > 170 && red > blue && blue > green, 'a lighter shade of the same colour');
  assert.deepEqual(await axeViolations(alone, 'sixes-sevens'), []);

  const frame = await take(await visit(`?${colours}&theme=dark`), 'an iframe');
  assert.equal(
    await frame.locator('[part~=roll]').evaluate((node) => getComputedStyle(node).backgroundColor),
    await roll(),
  );
});

/** Failed requests are logged as errors, which would fail the test. */
async function visitWhileFailing(address, file, fail) {
  const page = await newPage();
  page.removeAllListeners('console').removeAllListeners('pageerror');
  await page.route(`**/${file}`, fail);
  await page.goto(`${url}build.html${address}`);
  return page;
}

const FAILURES = {
  'is not found': (route) => route.fulfill({ status: 404, body: 'Not found' }),
  'is cut off': (route) => route.abort(),
  'gives a page instead': (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }),
};

for (const [what, fail] of Object.entries(FAILURES)) {
  test(`when a language ${what}, the preview goes on, nothing is saved, and both recover`, async () => {
    const page = await visitWhileFailing('?kind=page&lang=fr&goal=60', 'locales/fr.js', fail);
    const saved = [];
    page.on('download', (download) => saved.push(download));
    await page.locator('#warning').getByText('The preview could not load locales/fr.js').waitFor();
    await page.locator('[name=goal]').fill('75');
    await page.locator('#preview').getByText('First to 75').waitFor();
    await page.locator('#builder').getByRole('button', { name: 'Download' }).click();
    await page.locator('#copied').getByText('Nothing was saved: dist/locales/fr.js could not be fetched').waitFor();
    assert.deepEqual(saved, []);

    await page.unrouteAll();
    await page.locator('[name=goal]').fill('80');
    await page.locator('#preview').getByText('Ordinateur').first().waitFor();
    assert.equal(await page.locator('#warning').textContent(), '');
    assert.equal((await gameIn(await take(page, 'a ready page'), 'sixes-sevens')).names[0], 'Vous');
  });
}

test('when a game does not load, the preview does not show another in its place', async () => {
  const page = await visitWhileFailing('?game=yahtzee-game', 'yahtzee-game.js', FAILURES['is cut off']);
  await page.locator('#warning').getByText('The preview could not load yahtzee-game.js').waitFor();
  assert.equal(await page.locator('#preview [part~=roll]').count(), 0);
});

test('"Fill the screen" fills it in each kind', async () => {
  for (const kind of ['a tag', 'an iframe']) {
    const root = await take(await visit('?fit=fill'), kind);
    assert.equal((await root.locator('sixes-sevens').boundingBox()).height, 630, kind);
  }
});

test('a ready page takes R without a click', async () => {
  const alone = await take(await visit(), 'a ready page');
  await alone.keyboard.press('r');
  assert.notEqual((await gameIn(alone, 'sixes-sevens')).phase, 'ready');
});

test("Pig is offered by name, with goal 100 unless the goal is one's own", async () => {
  const page = await visit('?kind=tag');
  const choose = (label) => page.locator('[name=rules]').selectOption({ label });
  await choose('Pig');
  assert.equal(await tagIn(page), '<sixes-sevens rules="pig" goal="100"></sixes-sevens>');
  assert.equal(await page.locator('[name=goal]').inputValue(), '100');
  await choose('Sixes and Sevens');
  assert.equal(await tagIn(page), '<sixes-sevens></sixes-sevens>');
  await page.locator('[name=goal]').fill('30');
  await choose('Two-dice Pig');
  assert.equal(await tagIn(page), '<sixes-sevens rules="two-dice-pig" goal="30"></sixes-sevens>');
  await page.getByText('Pig is usually played to 100.').waitFor();
  const frame = await take(page, 'an iframe');
  assert.equal((await gameIn(frame, 'sixes-sevens')).rules, 'two-dice-pig');
  assert.equal(await frame.owner().getAttribute('title'), 'Two-dice Pig');
});

test("the lab's menu of rules can be left out, or start at any rules", async () => {
  const page = await visit('?game=sixes-sevens-lab&kind=tag');
  for (const [label, attributes] of [
    ['Sixes and Sevens', ' rules="sixes-sevens"'],
    ['Pig', ' rules="pig" goal="100"'],
    ['Sixes and Sevens only', ''],
  ]) {
    await page.locator('[name=rules]').selectOption({ label });
    assert.equal(await tagIn(page), `<sixes-sevens-lab${attributes}></sixes-sevens-lab>`);
  }
});

test('a number in place of names gets a warning', async () => {
  const page = await visit('?game=yahtzee-game&players=2');
  assert.match(await page.locator('#warning').textContent(), /one player called "2"/);
});

test('the builder has a switch for the daily game', async () => {
  const page = await visit();
  const form = page.locator('#builder');
  await form.getByLabel('A new game each day').check();
  assert.equal((await gameIn(await take(page, 'an iframe'), 'sixes-sevens')).daily.counts, true);
  assert.match(await clipboardOf(page), /allow="web-share; clipboard-write"/);
});

for (const kind of ['a ready page', 'a tag', 'an iframe']) {
  test(`a game and a league that were taken as ${kind} outlast a reload`, async () => {
    const reload = (root) => (root.owner?.().page() ?? root).reload();
    const game = await take(await visit('?goal=2&starter=one&seed=a&pace=instant'), kind);
    await game.locator('[part~=roll]').click();
    await untilPhase(game, ['won'], 'sixes-sevens');
    const won = await gameIn(game, 'sixes-sevens');
    await reload(game);
    assert.deepEqual(await gameIn(game, 'sixes-sevens'), won);

    const lab = await take(await visit('?game=sixes-sevens-lab'), kind);
    await lab.getByRole('tab', { name: 'League' }).click();
    await lab.locator('[part=class-list]').fill('Red: 20\nBlue: 10');
    await lab.locator('[part=add-list]').click();
    await reload(lab);
    await lab.locator('[part=league]').getByText('52.95%').waitFor();
  });
}

test('each design has a key of its own, which stays through a change of colour and a later visit', async () => {
  const keyIn = async (page) => /storage-key="(.*?)"/.exec(await page.locator('#snippet').inputValue())?.[1];
  const [page, other] = [await visit('?kind=tag'), await visit('?kind=tag')];
  const key = await keyIn(page);
  assert.notEqual(await keyIn(other), key);
  await page.getByLabel('Main colour').fill('#aa0055');
  await page.reload();
  assert.equal(await keyIn(page), key);

  await page.getByLabel('Remember').uncheck();
  assert.equal(await keyIn(page), undefined);
  await page.getByLabel('Remember').check();
  assert.equal(await keyIn(page), key);
  await page.getByRole('button', { name: 'Make a second game' }).click();
  assert.notEqual((await keyIn(page)) ?? key, key);
  await page.getByLabel('A new game each day').check();
  assert.deepEqual([await keyIn(page), await page.getByLabel('Remember').count()], [undefined, 0]);
});

test('a static site’s own address is refused as a game server', async () => {
  const page = await visit('?kind=iframe');
  await page.getByText('More', { exact: true }).click();
  await page.locator('[name=server]').fill(page.url());
  await page.locator('#warning').getByText('it is no game server').waitFor();
  assert.equal(await page.inputValue('#snippet'), '');
});

test('a shortcode leaves its key to the plugin, unless it is named or not to remember', async () => {
  const codes = [];
  for (const query of ['', '&storage-key=club', '&remember=false'])
    codes.push(await (await visit(`?kind=wordpress${query}`)).inputValue('#snippet'));
  assert.deepEqual(
    codes,
    ['', ' storage-key="club"', ' storage-key=""'].map((key) => `[sixes_sevens game="sixes-sevens"${key}]`),
  );
});
