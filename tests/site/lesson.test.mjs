import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { SITE } from '../../scripts/lib/site.mjs';
import { missingLicences } from '../support/licences.mjs';
import { axeViolations, gameIn, useFolder } from '../support/pages.mjs';
import { addNames, outOfView, PARTY, rollFours, teams } from './support/party.mjs';
import { clipboardOf, finishGame, useSite } from './support/site.mjs';

const { url, visit } = await useSite();
const stick = useFolder();
cpSync(join(SITE, 'downloads/lesson.html'), join(stick, 'my lesson.html'));
const FILE = pathToFileURL(join(stick, 'my lesson.html')).href;

/** The downloaded file, alone in its folder, with no network. */
const openFile = (rest = '', options) => visit(FILE + rest, { offline: true, ...options });
const go = (page, name) => page.locator('#lesson').getByRole('link', { name }).first().click();

test('the file holds its licences', () => {
  assert.deepEqual(missingLicences(readFileSync(new URL(FILE), 'utf8')), []);
});

for (const [where, start] of Object.entries({ site: 'lesson.html', file: FILE })) {
  test(`the ${where}’s lesson opens with a party that fills a projector, and keeps one for each game`, async () => {
    const page = await visit(`${start}?rules=pig`, { viewport: { width: 1280, height: 720 } });
    assert.deepEqual(await outOfView(page), []);
    await addNames(page, teams(30));
    const game = await rollFours(page);
    const { width, height } = await page.locator(`${PARTY} [part=frame]`).boundingBox();
    assert.ok(width > 1200 && height > 540, `${width} by ${height}`);
    assert.deepEqual([game.rules, game.running, await outOfView(page)], ['pig', 4, []]);

    await go(page, 'Sixes and Sevens');
    await page.waitForURL(/rules=sixes/);
    const { rules, phase } = await gameIn(page, PARTY);
    assert.deepEqual([rules, phase], ['sixes-sevens', 'ready']);
    await page.goto(new URL(`${start}?rules=pig`, url).href);
    assert.deepEqual(await gameIn(page, PARTY), game);
  });
}

test('the five steps keep their released addresses, and the notes begin with the party', async () => {
  const page = await openFile();
  for (const [at, name] of ['Play', 'Guess', 'Test', 'Puzzle', 'League'].entries()) {
    await page.goto(`${FILE}#step-${at + 1}`);
    await page.locator('[aria-current=step]', { hasText: `${at + 1} ${name}` }).waitFor();
  }
  await go(page, 'Teacher');
  const notes = page.locator('.notes');
  await notes.first().getByText('not the best chance to come first').waitFor();
  await notes.getByText('Hide names below the top three').waitFor();
  await go(page, 'Pupils');
  await page.locator(PARTY).waitFor();
});

test('pupils get one step at a time, with no answers, and Back keeps their game', async () => {
  const page = await openFile();
  await go(page, 'Next: Play');
  await finishGame(page.locator('#against-computer'));
  for (const name of ['Guess', 'Test', 'Puzzle', 'League']) {
    await go(page, `Next: ${name}`);
    await page.locator('h2:focus').waitFor();
    assert.deepEqual(
      [
        await page.locator('h2:visible').count(),
        await page
          .locator('[aria-current=step]')
          .innerText()
          .then((text) => text.slice(2)),
      ],
      [1, name],
    );
    assert.doesNotMatch(await page.locator('#lesson').textContent(), /52\.95|worked answer|minutes/);
  }
  assert.equal(await page.getByRole('tab', { name: 'League', includeHidden: true }).count(), 1);
  await page.locator('[part=league]').waitFor();
  await page.evaluate('history.go(-4)');
  await page.getByText('Play two games').waitFor();
  assert.equal((await gameIn(page, '#against-computer')).phase, 'won');
});

test('two pupils can play each other, and every pair has the same dice', async () => {
  const games = [];
  for (const page of [await openFile('#step-1'), await openFile('#step-1')]) {
    await page.getByLabel('A partner').check();
    await finishGame(page.locator('sixes-sevens:visible'));
    const { opponent, scores } = await gameIn(page, 'sixes-sevens:visible');
    games.push([opponent, scores]);
  }
  assert.deepEqual(games[0], ['human', games[1][1]]);
});

test('every view passes axe, and fits a narrow phone', async () => {
  const page = await openFile('', { viewport: { width: 320, height: 640 } });
  for (const name of ['Party', 'Play', 'Guess', 'Test', 'Puzzle', 'League', 'Teacher', 'Worksheet']) {
    await go(page, name);
    await page.locator('h2:focus').waitFor();
    assert.deepEqual(
      [await axeViolations(page), await page.evaluate('document.documentElement.scrollWidth')],
      [[], 320],
      name,
    );
  }
});

for (const [name, Pass, chances, sums] of [
  ['Sixes and Sevens', 'Pass', ['58%', '54%'], ['25/36 × 6 = 4.17', '(9 × 10 + 2 × 33)/36 = 4.33']],
  ['Pig', 'Hold', ['44%', '42%'], ['5/6 × 4 = 3.33', '1/6 × 22 = 3.67']],
  ['Two-Dice Pig', 'Hold', ['33%', '31%'], ['25/36 × 8 = 5.56', '(10 × 15 + 1 × 55)/36 = 5.69']],
]) {
  async function openAt(hash) {
    const page = await openFile(hash);
    await go(page, new RegExp(`^${name}$`, 'i'));
    await page.waitForURL(/rules=/);
    return page;
  }

  test(`the puzzle of ${name} gives its answer only after the choice, and it is the worked one`, async () => {
    const page = await openAt('#step-4');
    const puzzle = page.locator('#puzzle');
    assert.equal(await puzzle.locator('[part=coach]').innerText(), 'The coach will comment once you have chosen.');
    await puzzle.locator('[part~=pass]').click();
    await puzzle
      .locator('[part=coach]')
      .getByText(`Roll was better. Chance to win was: Roll ${chances[0]}, ${Pass} ${chances[1]}.`)
      .waitFor();
    await go(page, 'Teacher');
    for (const text of [...sums, `${chances[0]} after Roll and ${chances[1]} after ${Pass}`])
      await page.getByText(text).waitFor();
    assert.deepEqual(await page.locator('sixes-sevens [part=title] b').allTextContents(), Array(4).fill(name));
    const closeCall = (await page.locator('#answer').textContent()).match(/[\d.]+(?=%)/g);
    assert.ok(Math.abs(closeCall[0] - closeCall[1]) < 2, String(closeCall));
    assert.match(await page.locator('#answer').textContent(), /is a close call/);
  });

  test(`the answers of the lesson in ${name} are the lab's`, async () => {
    const page = await openAt('#teacher');
    const answers = await page.locator('#lab-answers').textContent();
    await go(page, 'Test');
    await page.getByRole('button', { name: 'Show the exact chance' }).click();
    const [chance] = /[\d.]+%/.exec(await page.locator('[part=exact] .answer').innerText());
    const [range] = /\d+ to \d+ wins/.exec(await page.locator('[part=exact]').innerText());
    await page.getByRole('tab', { name: 'Best N' }).click();
    const [best] = /\w+ at \d+. wins [\d.]+%/.exec(await page.locator('.with-field [role=status]').innerText());
    for (const figure of [chance, range, best]) assert.ok(answers.includes(figure), figure);
  });
}

test('the worksheet prints on one page, in each game, from the site and from the file', async () => {
  for (const address of ['lesson.html', FILE].flatMap((start) =>
    ['sixes-sevens', 'two-dice-pig'].map((rules) => `${start}?rules=${rules}#worksheet`),
  )) {
    const page = await visit(address, { colorScheme: 'dark' });
    await page.getByText('What I found').waitFor();
    for (const format of ['A4', 'Letter'])
      assert.equal(
        String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length,
        1,
        `${address} on ${format}`,
      );
  }
});

test('a made puzzle is a link and code, and neither is offered while its scores are impossible', async () => {
  const page = await visit('lesson.html#teacher');
  const maker = page.locator('#make');
  const copy = (what) => maker.getByRole('button', { name: `Copy the ${what}` }).click();
  await maker.getByLabel('Player’s score').fill(' 4');
  await maker.getByLabel('Computer’s score').fill('１９');
  await maker.getByLabel('Points at risk').fill('2');
  // The answer waits for the solver.
  const answer = page.locator('#answer', { hasText: 'It is better' });
  assert.match(await answer.textContent(), /^It is better to roll\..* after Pass\.$/);
  await page.evaluate("navigator.clipboard.writeText('mine')");
  for (const [running, warning] of [
    ['48', /below the goal of 50/],
    ['x', /Points at risk: .* 2 to 49/],
  ]) {
    await maker.getByLabel('Points at risk').clear();
    await maker.getByLabel('Points at risk').pressSequentially(running);
    assert.match(await page.locator('#warning').textContent(), warning);
    await copy('code');
    await maker.getByText('Nothing was copied.').waitFor();
    const offered = [
      await page.inputValue('#snippet'),
      await page.inputValue('#link'),
      await page.locator('#preview > *').count(),
    ];
    assert.deepEqual([...offered, await clipboardOf(page)], ['', '', 0, 'mine']);
  }
  await maker.getByLabel('Points at risk').fill('12');
  await copy('code');
  writeFileSync(join(stick, 'pasted.html'), await clipboardOf(page));
  await copy('link');
  const linked = await visit(`${await clipboardOf(page)}.`);
  const pasted = await visit(pathToFileURL(join(stick, 'pasted.html')).href);
  for (const { scores, running } of [
    await gameIn(page, '#preview > *'),
    await gameIn(pasted, 'sixes-sevens'),
    await gameIn(linked, 'sixes-sevens'),
  ])
    assert.deepEqual([...scores, running], [4, 19, 12]);
  assert.equal(await linked.locator('#lesson a').count(), 0);
});

test('the file’s puzzle is a link to the file, and a damaged link says so', async () => {
  const page = await openFile('?rules=pig#teacher');
  await page.getByText('only from the same shared drive').waitFor();
  await page.goto(await page.inputValue('#link'));
  const { rules, scores, running } = await gameIn(page, 'sixes-sevens');
  assert.deepEqual([rules, ...scores, running], ['pig', 10, 55, 29]);
  await (await openFile('?puzzle=10-5')).getByText('This link is damaged').waitFor();
});

test('the league keeps its class for all three games, and step 3 can put A and B back', async () => {
  const page = await openFile('?rules=pig#step-5');
  await page.getByRole('button', { name: 'Entrants' }).click();
  await page.getByLabel('paste a whole class').fill('Red: hold at 15\nBlue: 20 when behind; 12');
  await page.getByRole('button', { name: 'Add the list' }).click();
  await page.goto(`${FILE}?rules=sixes-sevens#step-5`);
  await page.locator('[part=league]').waitFor();
  assert.equal(await page.locator('[part=entrant]').count(), 4);

  await go(page, 'Test');
  const putBack = page.getByRole('button', { name: 'Put them back' });
  assert.equal(await putBack.count(), 0);
  await page.locator('#strategy0').selectOption('easy');
  await putBack.click();
  await putBack.waitFor({ state: 'hidden' });
  assert.equal(await page.locator('#lab').evaluate((lab) => lab.strategyOne), 'pass at 20');
});

test('the first release’s address leads to the lesson, with the classes of both of its leagues', async () => {
  const page = await visit('daily.html');
  await page.evaluate(() => {
    const record = (name) =>
      JSON.stringify({
        version: 1,
        tag: 'sixes-sevens-lab',
        league: { given: [], removed: [], added: [{ name, strategy: 'pass at 9' }] },
      });
    Object.assign(localStorage, { 'demo-league.lab': record('Red'), 'demo-lesson-pig.lab': record('Blue') });
  });
  for (let visits = 0; visits < 2; visits++) {
    await page.goto(`${url}puzzle.html?rules=pig`, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'roll or hold?' }).waitFor();
    assert.deepEqual(await page.locator('#lab').evaluate((lab) => lab.entrants.map(({ name }) => name).slice(2)), [
      'Red',
      'Blue',
    ]);
  }
});
