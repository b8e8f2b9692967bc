import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readJson, readText } from '../../scripts/lib/project.mjs';
import { SITE } from '../../scripts/lib/site.mjs';
import { axeViolations, gameIn, untilPhase, usePages } from '../support/pages.mjs';
import { PARTY } from './support/party.mjs';

const { url, newPage } = await usePages(SITE, '/some/base/');
const entries = Object.values(readJson('site/storybook/index.json').entries);
const RELEASED = readJson('tests/fixtures/released-names.json');
const phasesShown = { 'sixes-sevens': new Set(), 'yahtzee-game': new Set(), [PARTY]: new Set() };

async function openStory(id, viewMode = 'story') {
  const page = await newPage();
  await page.clock.install();
  // The add-on's own run of axe would collide with ours.
  await page.goto(`${url}storybook/iframe.html?id=${id}&viewMode=${viewMode}&globals=a11y.manual:!true`);
  await page
    .locator(':is(#storybook-root, #storybook-docs) :is(sixes-sevens, yahtzee-game, sixes-sevens-party, game-die)')
    .first()
    .waitFor();
  return page;
}

const setControls = (page, storyId, updatedArgs) =>
  page.evaluate((change) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', change), {
    storyId,
    updatedArgs,
  });

for (const { id } of entries.filter(({ type }) => type === 'story')) {
  test(`${id} opens with no error or axe violation, in its phase, and obeys the goal and opponent controls`, async () => {
    const page = await openStory(id);
    const resting = page.locator('[data-rests-in]');
    if (await resting.count()) {
      await page.locator('[data-at-rest]').waitFor();
      // Long enough for a game that was not at rest to move on.
      await page.clock.runFor(5000);
      const [tag, phase] = await resting.evaluate((game) => [game.localName, game.dataset.restsIn]);
      assert.equal((await gameIn(page, tag)).phase, phase);
      phasesShown[tag].add(phase);
    }
    if (id.startsWith('trainer--')) await page.locator('[data-at-rest]').waitFor({ timeout: 120_000 });
    assert.deepEqual(await axeViolations(page, '#storybook-root'), []);

    // The stories of a daily game, a room and the trainer have no such controls.
    const games = page.locator('#storybook-root :is(sixes-sevens, yahtzee-game):not([daily], [room], [trainer])');
    if (!(await games.count())) return;
    const { goal, names } = await games.evaluate(({ game }) => game);
    const people = goal ? 'human' : 'none';
    const wasComputer = (await games.getAttribute('opponent')) === 'computer' || names.includes('Computer');
    const updatedArgs = { opponent: wasComputer ? people : 'computer', ...(goal && { goal: 77 }) };
    await setControls(page, id, updatedArgs);
    await page.waitForFunction((wanted) => {
      const { game } = document.querySelector('#storybook-root :is(sixes-sevens, yahtzee-game)');
      return game.goal
        ? game.goal === 77 && game.opponent === wanted.opponent
        : game.names.includes('Computer') === (wanted.opponent === 'computer');
    }, updatedArgs);
  });
}

test('the lab’s stories that set a property obey their controls too', async () => {
  for (const { id } of ['League', 'Own Function'].map((story) => entries.find(({ name }) => name === story))) {
    const page = await openStory(id);
    await setControls(page, id, { goal: 33 });
    await page.locator('sixes-sevens-lab[goal="33"]').waitFor();
    const keeps = (lab) => lab.entrants.length > 0 || typeof lab.strategyOne === 'function';
    assert.ok(await page.locator('sixes-sevens-lab').evaluate(keeps), id);
  }
});

test('the online stories show the invitation, waiting, a player away and being offline, with no server', async () => {
  for (const [id, words] of Object.entries({
    invitation: 'KXW4 7MRC',
    waiting: 'Waiting for another player.',
    away: 'Let the computer play',
    offline: 'No connection.',
  }))
    await (await openStory(`online--${id}`)).getByText(words).first().waitFor();
});

test('every phase of both games and of the party has a story', () => {
  const common = ['aiThinking', 'choosing', 'ready', 'rolling', 'won'];
  assert.deepEqual(phasesShown, {
    'sixes-sevens': new Set([...common, 'busted', 'passing']),
    'yahtzee-game': new Set(common),
    [PARTY]: new Set(['busted', 'choosing', 'ready', 'rolling', 'won']),
  });
});

for (const { id } of entries.filter(({ type }) => type === 'docs').filter(({ title }) => title !== 'Party')) {
  test(`${id} has an API table with no private members`, async () => {
    const page = await openStory(id, 'docs');
    const tag = await page
      .locator('#storybook-docs :is(sixes-sevens, yahtzee-game, game-die)')
      .first()
      .evaluate((node) => node.localName);
    const table = page.locator('.docblock-argstable').first();
    await table.getByText('paused', { exact: true }).first().waitFor();
    const listed = await table.locator('tbody td:first-child:not([colspan])').allInnerTexts();
    const released = ['lang', ...Object.values(RELEASED[tag]).flat()];
    assert.ok(listed.includes('roll'));
    assert.deepEqual(
      listed.filter((name) => !released.includes(name)),
      [],
    );
  });
}

test('the party’s API table has only what the manual documents', async () => {
  const table = (await openStory('party--docs', 'docs')).locator('.docblock-argstable').first();
  await table.getByText('rounds', { exact: true }).first().waitFor();
  const listed = await table.locator('tbody td:first-child:not([colspan])').allInnerTexts();
  const manual = readText('docs/api.md');
  assert.ok(listed.includes('stand'));
  assert.deepEqual(
    listed.filter((name) => !new RegExp(`\`:?${name}[\`(]`).test(manual)),
    ['lang'],
  );
});

/** Sets the controls, and gives the game once its scene has been played again. */
async function restsAfter(page, id, controls) {
  const before = await page.locator('[data-at-rest]').elementHandle();
  await setControls(page, id, controls);
  await page.waitForFunction((old) => !old.isConnected, before);
  return gameIn(page, '[data-at-rest]');
}

for (const [story, phase, lowest] of [
  ['ai-thinking', 'aiThinking', 1],
  ['passing', 'passing', 2],
  ['busted-by-seven', 'busted', 1],
  ['choosing', 'choosing', 1],
]) {
  test(`${story} stays in its phase at a low goal, and under other rules`, async () => {
    const id = `sixes-and-sevens--${story}`;
    const page = await openStory(id);
    for (const controls of [{ goal: 35 }, { goal: 5 }, { goal: lowest }, { rules: 'pig' }, { goal: 100 }]) {
      const game = await restsAfter(page, id, controls);
      assert.deepEqual(game, { ...game, ...controls, phase });
    }
  });
}

test('each of the party’s stories shows what its name says', async () => {
  for (const [id, words] of Object.entries({
    'ready-without-names': 'Add names',
    'four-names': 'Sat at',
    'thirty-names': 'Teal',
    'busted-by-six': 'A six! Anyone',
    'busted-by-seven': 'Six and one! Anyone',
    'all-sat': 'would have gone on:',
    'real-dice': 'Tap your name',
    'ending-with-names': 'Median of the totals',
    'ending-with-totals': '22 totals',
    'names-panel': '4 players',
    review: 'Its total:',
  }))
    await (await openStory(`party--${id}`)).locator('[data-at-rest]').getByText(words).first().waitFor();
});

test('a party’s story stays in its phase under other controls, and plays on once it is pressed', async () => {
  const id = 'party--busted-by-seven';
  const page = await openStory(id);
  for (const controls of [{ rules: 'pig' }, { rounds: 1 }, { rounds: 20 }, { rules: 'two-dice-pig' }]) {
    const game = await restsAfter(page, id, controls);
    assert.deepEqual(game, { ...game, ...controls, phase: 'busted' });
  }
  await page.locator('[part=tray]').click();
  await untilPhase(page, ['choosing'], PARTY);
});

test('the party’s diagram has every phase, and follows the game', async () => {
  const page = await openStory('statecharts--party');
  await page.locator('[data-state=ready][aria-current]').waitFor();
  assert.deepEqual(await page.locator('.state .name').allTextContents(), [
    'ready',
    'choosing',
    'rolling',
    'busted',
    'won',
  ]);
  await page.locator(PARTY).evaluate((party) => Object.assign(party, { rollDie: () => 2 }).roll());
  await page.locator('[data-state=choosing][aria-current]').waitFor();
});

test('each rule set of Pig has a story for each of its busts', async () => {
  const shown = [];
  for (const { id } of entries.filter((entry) => /pig-busted/.test(entry.id))) {
    const { rules, dice, scores } = await gameIn(await openStory(id), '[data-at-rest]');
    shown.push([rules, dice, scores[0]]);
  }
  assert.deepEqual(shown, [
    ['pig', [1, 0], 23],
    ['two-dice-pig', [6, 1], 23],
    ['two-dice-pig', [1, 1], 0],
  ]);
});

test('a control changes the live game, and its events reach the Actions panel', async () => {
  const page = await newPage({ viewport: { width: 1300, height: 1100 } });
  await page.goto(`${url}storybook/index.html?path=/story/sixes-and-sevens--ready`);
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.locator('[data-at-rest]').waitFor();
  await page.locator('select[name=opponent], select#control-opponent').selectOption('human');
  await story.getByText('Player 2', { exact: true }).waitFor();
  await page.locator('select[name=rules], select#control-rules').selectOption('two-dice-pig');
  await story.locator('[rules=two-dice-pig][data-at-rest] [part~=roll]').click();
  await page.getByRole('tab', { name: /Actions/ }).click();
  await page.getByText('game-roll', { exact: true }).locator('visible=true').first().waitFor();
});

for (const [id, tag] of [
  ['sixes-and-sevens', 'sixes-sevens'],
  ['yahtzee', 'yahtzee-game'],
]) {
  test(`the diagram of <${tag}> is all in view at 1440 by 900, and lit down to the child state`, async () => {
    const page = await newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${url}storybook/index.html?path=/story/statecharts--${id}&args=pace:step`);
    const story = page.frameLocator('#storybook-preview-iframe');
    const lit = () =>
      story.locator('.state[aria-current]').evaluateAll((states) => states.map(({ dataset }) => dataset.state));
    await story.locator('.state[aria-current]').waitFor();
    assert.deepEqual(await lit(), ['ready']);

    const measure = () =>
      story.locator('figure > svg').evaluate((picture) => {
        const { right, bottom } = picture.getBoundingClientRect();
        const labels = [...picture.querySelectorAll('text')].map((label) => label.getBoundingClientRect().height);
        return { overflow: Math.max(0, right - innerWidth, bottom - innerHeight), labels };
      });
    const { overflow, labels } = await measure();
    assert.equal(overflow, 0);
    assert.ok(labels.length > 20 && Math.min(...labels) >= 13);
    await page.setViewportSize({ width: 1366, height: 650 });
    await page.frames()[1].waitForFunction('innerHeight < 650');
    const onLaptop = await measure();
    assert.equal(onLaptop.overflow, 0);
    assert.ok(Math.round(Math.min(...onLaptop.labels)) >= 10, `${Math.min(...onLaptop.labels)} px`);

    const game = story.locator(tag);
    await game.evaluate((element) => Object.assign(element, { starter: 'one', rollDie: () => 2 }).roll());
    await untilPhase(story, ['choosing'], tag);
    assert.deepEqual(await lit(), ['choosing']);
    await game.evaluate((element) => element.pass?.() ?? element.score('chance'));
    await untilPhase(story, ['aiThinking'], tag);
    assert.deepEqual(await lit(), ['aiThinking', 'aiThinking.announcing', 'aiThinking.announcing.byStep']);
    // This changes the child state, and nothing in `game`.
    await game.evaluate((element) => Object.assign(element, { paused: true, pace: 'slow' }).updateComplete);
    assert.equal((await lit()).at(-1), 'aiThinking.announcing.byClock');
  });
}
