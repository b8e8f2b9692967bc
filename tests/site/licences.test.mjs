import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { inProject, readText } from '../../scripts/lib/project.mjs';
import { librariesIn, missingLicences } from '../support/licences.mjs';

const filesIn = (folder, ending) => readdirSync(inProject(folder)).filter((name) => name.endsWith(ending));

test("the demo's own scripts hold the licences of their libraries", () => {
  for (const file of filesIn('site', '.js')) assert.deepEqual(missingLicences(readText('site', file)), [], file);
});

test('a page that offers a script for download offers its licences too', () => {
  const offering = filesIn('site', '.html').filter((file) => readText('site', file).includes('.js" download'));
  assert.notDeepEqual(offering, []);
  for (const file of offering) assert.match(readText('site', file), /"dist\/LICENSES\.txt" download/, file);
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
