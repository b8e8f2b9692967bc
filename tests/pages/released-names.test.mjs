import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readElements } from '../../scripts/lib/manifest.mjs';
import { readJson } from '../../scripts/lib/project.mjs';

/** By tag and kind, every name that a release has had. Names are added here, and never taken out. */
const released = readJson('tests/fixtures/released-names.json');

for (const [tag, kinds] of Object.entries(released)) {
  test(`the released names are all still on <${tag}>`, () => {
    const element = readElements().find(({ tagName }) => tagName === tag);
    for (const [kind, names] of Object.entries(kinds)) {
      const present = element[kind].map(({ name }) => name);
      assert.deepEqual(
        names.filter((name) => !present.includes(name)),
        [],
        kind,
      );
    }
  });
}
