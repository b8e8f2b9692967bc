import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject, readText } from '../../scripts/lib/project.mjs';
import { librariesIn, missingLicences } from '../support/licences.mjs';

const filesIn = (folder, ending) => readdirSync(inProject(folder)).filter((name) => name.endsWith(ending));

test("the site's own scripts hold the licences of their libraries", () => {
  for (const file of filesIn('site', '.js')) assert.deepEqual(missingLicences(readText('site', file)), [], file);
});

test('each zip holds the licences of its scripts', () => {
  for (const name of ['sixes-sevens.zip', 'sixes-sevens-wordpress.zip']) {
    const files = Object.entries(unzipSync(readFileSync(inProject('site/downloads', name))));
    const textOf = (ending) =>
      files.flatMap(([file, bytes]) => (file.endsWith(ending) ? strFromU8(bytes) : [])).join('');
    assert.ok(librariesIn(textOf('.js')).includes('xstate'));
    assert.deepEqual(missingLicences(textOf('.js'), textOf('LICENSES.txt')), [], name);
  }
});

test('Storybook has the licences of the libraries in its stories', () => {
  const folder = 'site/storybook/assets';
  const code = filesIn(folder, '.js')
    .map((file) => readText(folder, file))
    .join('');
  assert.ok(librariesIn(code).includes('lit-html'));
  // Ours is with the games.
  assert.deepEqual(missingLicences(code, readText('site/storybook/LICENSES.txt')), ['sixes-sevens']);
});
