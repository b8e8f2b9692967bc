// The builder's packages, in scorm-again: a public run-time that checks every call against the standard.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inProject, readJson } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { noProgress, readProgress, writeProgress } from '../../src/hosts/scorm/progress.ts';
import { missingLicences } from '../support/licences.mjs';
import { axeViolations, gameIn, untilPhase, useFolder } from '../support/pages.mjs';
import { PARTY, pressAtOnce, rollFours } from './support/party.mjs';
import { download, finishGame, unzip, useSite } from './support/site.mjs';

const { newPage, visit } = await useSite();
const folder = useFolder();
cpSync(inProject('node_modules/scorm-again/dist/scorm12.js'), join(folder, 'scorm12.js'));
writeFileSync(
  join(folder, 'platform.html'),
  '<!doctype html><script src="scorm12.js"></script><iframe width="900" height="700"></iframe>',
);
const platform = await serve(folder);
after(() => platform.close());

async function build(query) {
  const page = await visit(`build.html?kind=scorm&${query}`);
  const home = mkdtempSync(join(folder, 'package-'));
  const files = unzip(await download(page.getByRole('button', { name: 'Download' }), home), home);
  return { home, files, address: `${basename(home)}/index.html` };
}

/** A pupil's visit. `kept` is what the platform has from their last, and only what is committed is kept. */
async function launch({ address }, kept = {}, context) {
  const page = await newPage({ context });
  await page.goto(`${platform.url}platform.html`);
  await page.evaluate(
    ([src, { state = '', status = 'not attempted', score = '' }]) => {
      const api = (window.API = new window.Scorm12API({ logLevel: 5, autocommit: false }));
      api.loadFromJSON({ suspend_data: state, core: { lesson_status: status, score: { raw: score } } });
      window.faults = [];
      const set = api.LMSSetValue.bind(api);
      api.LMSSetValue = (...args) => {
        const answer = set(...args);
        if (answer !== 'true') window.faults.push(args);
        return answer;
      };
      window.kept = { state, status, score };
      api.on('LMSCommit', () => {
        const { suspend_data, core } = JSON.parse(JSON.stringify(api.cmi));
        window.kept = { state: suspend_data, status: core.lesson_status, score: core.score.raw, exit: core.exit };
      });
      api.on('LMSFinish', () => (window.hasFinished = true));
      document.querySelector('iframe').src = src;
    },
    [address, kept],
  );
  const frame = page.frameLocator('iframe');
  const line = frame.locator('#standing');
  await line.getByText(/./).waitFor();
  async function leave() {
    await page.evaluate("document.querySelector('iframe').src = 'about:blank'");
    await page.waitForFunction('window.hasFinished');
    assert.deepEqual(await page.evaluate('faults'), []);
    return page.evaluate('kept');
  }
  return { page, frame, line, leave, game: frame.locator('#game') };
}

/** The first player's best choices and all their choices, as the game's own review shows them. */
async function shownIn(game) {
  // A person's press so soon after a win would be taken for a slip.
  await game.locator('[part~=review]').evaluate((button) => button.click());
  const text = await game
    .locator('[part=panel]')
    .getByText(/best.choices:/i)
    .first()
    .innerText();
  await game.locator('[part=close]').evaluate((button) => button.click());
  return /(\d+)\sof\s(\d+)/.exec(text).slice(1).map(Number);
}

test('a package lists its files, has their licences, and just plays outside a platform', async () => {
  const { home, files } = await build('lang=fr&starter=one');
  const page = await visit(pathToFileURL(join(home, 'index.html')).href, { offline: true });
  const listed = await page.evaluate(
    (xml) => {
      const manifest = new DOMParser().parseFromString(xml, 'text/xml');
      const resource = manifest.querySelector(
        `resource[identifier=${manifest.querySelector('item').getAttribute('identifierref')}]`,
      );
      return {
        version: manifest.querySelector('schemaversion').textContent,
        start: [
          resource.getAttribute('href'),
          resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        ],
        files: [...resource.children].map((file) => file.getAttribute('href')),
      };
    },
    readFileSync(join(home, 'imsmanifest.xml'), 'utf8'),
  );
  assert.deepEqual(listed, {
    version: '1.2',
    start: ['index.html', 'sco'],
    files: files.filter((name) => name !== 'imsmanifest.xml'),
  });
  assert.deepEqual(missingLicences(files.map((name) => readFileSync(join(home, name), 'utf8')).join('')), []);

  await finishGame(page.locator('#game'));
  assert.deepEqual([(await gameIn(page)).names[0], await page.locator('#standing').isVisible()], ['Vous', false]);
});

test('the score is the share of best choices over all games and visits, once there are ten', async () => {
  const made = await build('goal=25&seed=marks&difficulty=easy');
  let [kept, best, choices, visitsWithNoScore] = [{}, 0, 0, 0];
  while (choices < 20) {
    const { game, line, leave } = await launch(made, kept);
    await game.evaluate((element) => element.game.phase === 'won' && element.newGame());
    await finishGame(game, 8);
    const shown = await shownIn(game);
    [best, choices] = [best + shown[0], choices + shown[1]];
    await line
      .getByText(
        choices < 10 ? `In finished games you have made ${choices}.` : `${best} of your ${choices} choices`,
      )
      .waitFor();
    kept = await leave();
    visitsWithNoScore += Number(choices < 10);
    assert.deepEqual(
      [kept.status, kept.exit, kept.score],
      ['completed', 'suspend', choices < 10 ? '' : String(Math.round((100 * best) / choices))],
    );
  }
  assert.ok(visitsWithNoScore > 0 && best > 0 && best < choices, `${best} of ${choices}`);

  // A visit that ends in the middle of a game loses nothing, and that game is there next time.
  const early = await launch(made, kept);
  await early.game.evaluate((element) => {
    Object.assign(element, { pace: 'step', starter: 'one', rollDie: () => 2 }).newGame();
    element.roll();
  });
  await untilPhase(early.frame, ['choosing']);
  const [left, now] = [await gameIn(early.frame), await early.leave()];
  assert.deepEqual([now.status, now.score, left.running], ['completed', kept.score, 4]);
  assert.deepEqual(await gameIn((await launch(made, now)).frame), left);
});

test('a pupil who leaves as Yahtzee ends is marked at the next visit, and only once', async () => {
  const made = await build('game=yahtzee-game&seed=marks');
  const first = await launch(made);
  assert.equal((await first.page.evaluate('kept')).status, 'incomplete');
  await first.game.evaluate((element) =>
    element.ownerDocument.addEventListener('game-won', () => (parent.atTheWin = parent.kept)),
  );
  await finishGame(first.game);
  const atTheWin = await first.page.evaluate('atTheWin');
  assert.deepEqual([atTheWin.status, atTheWin.score], ['completed', '']);
  const [best, choices] = await shownIn(first.game);

  let kept = atTheWin;
  for (let visits = 0; visits < 2; visits++) {
    const { line, leave } = await launch(made, kept);
    await line.getByText(`${best} of your 13 choices`).waitFor();
    kept = await leave();
    assert.equal(kept.score, String(Math.round((100 * best) / choices)));
  }
});

test('a coached game completes, and earns no score', async () => {
  const { game, line, leave } = await launch(await build('coach=on&goal=100&seed=marks'));
  await finishGame(game);
  await line.getByText('A game with the coach earns no score.').waitFor();
  const { status, score, state } = await leave();
  const { choices, unjudged } = readProgress(state);
  assert.deepEqual([status, score, choices, unjudged], ['completed', '', 0, []]);
});

test('a puzzle’s score is its first answer, whatever is tried later', async () => {
  const made = await build('game=puzzle&own-score=23&opponent-score=26&running-score=10');
  for (const [first, later, score] of [
    ['roll', 'pass', '100'],
    ['pass', 'roll', '0'],
  ]) {
    let kept = {};
    for (const answer of [first, later]) {
      const { game, line, leave } = await launch(made, kept);
      await game.locator(`[part~=${answer}]`).click();
      await line.getByText(`Your first answer scored ${score}%.`).waitFor();
      await game.evaluate((element, move) => (element.newGame(), element[move](), element.updateComplete), later);
      kept = await leave();
      assert.deepEqual([kept.status, kept.score], ['completed', score]);
    }
  }
});

test('the lesson is complete after a game and every step, and the next pupil at that computer sees none of it', async () => {
  const made = await build('game=lesson&rules=pig');
  const first = await launch(made);
  const { frame, line } = first;
  assert.equal(await frame.getByRole('link', { name: 'Teacher' }).count(), 0);
  await frame.getByRole('link', { name: 'Next: Play' }).click();
  await finishGame(frame.locator('#against-computer'), 20);
  const [best, choices] = await shownIn(frame.locator('#against-computer'));
  await line.getByText(`To complete the lesson, open every step. Your score is`).waitFor();
  for (const name of ['Guess', 'Test']) await frame.getByRole('link', { name: `Next: ${name}` }).click();
  await frame.locator('#strategy0').selectOption('easy');
  const halfway = await first.leave();
  assert.deepEqual([halfway.status, halfway.score], ['incomplete', String(Math.round((100 * best) / choices))]);

  const other = await launch(made, {}, first.page.context());
  const stateIn = async (root) => [
    (await gameIn(root, '#against-computer')).phase,
    await root.locator('#lab').evaluate((lab) => lab.strategyOne),
  ];
  assert.deepEqual(await stateIn(other.frame), ['ready', 'pass at 20']);
  assert.equal(await other.page.evaluate('localStorage.length'), 0);
  assert.deepEqual(await axeViolations(other.page.frames()[1]), []);

  const again = await launch(made, halfway, first.page.context());
  assert.deepEqual(await stateIn(again.frame), ['won', 'easy']);
  await again.frame.getByRole('link', { name: 'Next: Puzzle' }).click();
  await again.frame.getByRole('link', { name: 'Next: League' }).click();
  await again.line.getByText('You have completed the lesson.').waitFor();
  const { status, score } = await again.leave();
  assert.deepEqual([status, score], ['completed', halfway.score]);
});

test('the lesson opens with a party for one, which is not marked, stored, or needed to complete it', async () => {
  const made = await build('game=lesson&rules=pig');
  const { page, frame, leave } = await launch(made);
  await frame.locator(PARTY).waitFor();
  const { rules, names } = await rollFours(frame);
  await pressAtOnce(frame.locator(PARTY).getByRole('button', { name: 'Player 1' }));
  assert.deepEqual([rules, names, (await gameIn(frame, PARTY)).scores], ['pig', ['Player 1'], [4]]);
  assert.equal(await page.evaluate('localStorage.length'), 0);
  const { games, steps } = readProgress((await leave()).state);
  assert.deepEqual([games, steps], [0, []]);

  const done = await launch(made, { state: writeProgress({ ...noProgress(), games: 1, steps: [1, 2, 3, 4, 5] }) });
  await done.line.getByText('You have completed the lesson.').waitFor();
  await done.frame.getByText('Enter the league').waitFor();
});

test('in the lesson, the puzzle is no finished game, and a partner’s seat is named only while it is on show', async () => {
  const { frame, line, leave } = await launch(await build('game=lesson'));
  await frame.getByRole('link', { name: 'Next: Play' }).click();
  assert.doesNotMatch(await line.innerText(), /Player 1/);
  await frame.getByLabel('A partner').check();
  await line.getByText('Player 1’s choices count as yours.').waitFor();
  await frame.getByRole('link', { name: '4 Puzzle' }).click();
  await finishGame(frame.locator('#puzzle'));
  assert.equal(readProgress((await leave()).state).games, 0);
});

test('progress that cannot be read is left as it is, and a pupil is told when nothing is saved', async () => {
  const made = await build('goal=10');
  const kept = { state: 'damaged', status: 'passed', score: '80' };
  const damaged = await launch(made, kept);
  await finishGame(damaged.game);
  await damaged.line.getByText('Your results are not being saved.').waitFor();
  assert.deepEqual(await damaged.leave(), { ...kept, exit: 'suspend' });

  const refused = await launch(made);
  await refused.page.evaluate("API.LMSCommit = () => 'false'");
  await finishGame(refused.game);
  await refused.line.getByText('Your results are not being saved.').waitFor();
});

test('the builder refuses a game that is too long or too short to mark', async () => {
  for (const goal of [201, 2]) {
    const page = await visit(`build.html?kind=scorm&goal=${goal}`);
    await page.getByRole('button', { name: 'Download' }).click();
    await page.locator('#copied').getByText('choices can be marked only in games to between 10 and 200').waitFor();
  }
});

test('progress always fits the platform’s limit, and keeps its counts', () => {
  const huge = { noise: Array.from({ length: 5000 }, (_, at) => Math.sin(at)) };
  const progress = { ...noProgress(), games: 3, choices: 40, best: 31 };
  for (const extra of [{ tables: { game: huge } }, { unjudged: [huge] }]) {
    const text = writeProgress({ ...progress, ...extra });
    assert.ok(text.length <= 4096);
    assert.deepEqual(readProgress(text), progress);
  }
});

test('progress of format version 1 opens', async () => {
  const { kept, line, scores } = readJson('tests/fixtures/scorm-v1.json');
  const visit = await launch(await build('game=lesson&rules=pig'), kept);
  await visit.line.getByText(line).waitFor();
  assert.deepEqual((await gameIn(visit.frame, '#against-computer')).scores, scores);
});
