import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { inProject, readText, ROOT } from '../../scripts/lib/project.mjs';
import { gameIn, TAGS, usePages } from '../support/pages.mjs';
import { snippetsIn } from '../support/snippets.mjs';

const { open } = await usePages();
const MANUAL = [
  'README.md',
  ...readdirSync(inProject('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

async function runInPage(html) {
  const page = await open(
    `<script>addEventListener('game-error', ({ detail }) => reportError(new Error(detail.message)))</script>${html}`,
  );
  const root = html.startsWith('<iframe') ? page.frameLocator('iframe') : page;
  const hasPad = html.includes(' real-dice');
  await root
    .locator(hasPad ? '[part=pad]' : 'game-die svg')
    .first()
    .waitFor();
  for (const tag of [...TAGS, 'sixes-sevens-party'].filter((name) => new RegExp(`<${name}[\\s>]`).test(html))) {
    if (hasPad) await page.locator('[part=pad]').pressSequentially('12345');
    else await page.locator(`${tag} [part~=roll]`).first().click();
    assert.notEqual((await gameIn(page, `${tag} >> nth=0`)).phase, 'ready');
  }
  if (html.includes('id="rival"')) {
    await page.evaluate("rival.newGame(); Object.assign(rival, { pace: 'instant', rollDie: () => 1 }).roll()");
    await page.waitForFunction('rival.game.scores[1] === 16');
  }
  if (html.includes('game-won')) {
    await page.evaluate('scenes.playScene(table, scenes.SIXES_SCENES.won)');
  }
  if (html.includes('document.title'))
    await page.waitForFunction('/^(Red won|Blue won|Rolled [1-6]|Scores 23,26)$/.test(document.title)');
}

function runInNode(code) {
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  assert.equal(printed.trim(), /console\.log.*\/\/ (.*)/.exec(code)[1]);
}

test('the README and docs/ come to at most 20,000 words', (t) => {
  const words = MANUAL.flatMap((file) => readText(file).match(/\S+/g)).length;
  t.diagnostic(`${words} words`);
  assert.ok(words <= 20_000, `${words} words`);
});

for (const file of [...MANUAL, 'CHANGELOG.md', 'JOURNAL.md']) {
  test(`the links in ${file} lead somewhere`, () => {
    const targets = Array.from(
      readText(file).matchAll(/(?:\]\(|<img src=")(?!http)([^#)"]+)/g),
      ([, target]) => target,
    );
    assert.deepEqual(
      targets.filter((target) => !existsSync(inProject(dirname(file), target))),
      [],
    );
  });

  snippetsIn(file).forEach(({ language, name, code }, index) => {
    const run = { html: runInPage, js: runInNode }[language];
    // The programs that have a file name are run against the installed package.
    if (run && !name) test(`snippet ${index + 1} of ${file} runs`, () => run(code));
  });
}
