import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DROP_INS } from '../../scripts/lib/entries.mjs';
import { readText } from '../../scripts/lib/project.mjs';
import { librariesIn, missingLicences } from '../support/licences.mjs';

for (const { dropIn } of DROP_INS) {
  test(`dist/${dropIn}.js names its libraries and no others, and the file that holds their licences`, () => {
    const code = readText(`dist/${dropIn}.js`);
    const [, names, file] = /^\/\*! (.*)\. Licence texts: (\S+) \*\/$/m.exec(code);
    assert.deepEqual(names.match(/[^ ]+(?= \()/g).sort(), ['sixes-sevens', ...librariesIn(code)].sort());
    assert.deepEqual(missingLicences(code, readText('dist', file)), []);
  });
}

for (const file of ['embed.html', 'server.js', 'worker.js']) {
  test(`dist/${file} holds the licences of its libraries in full`, () => {
    const code = readText('dist', file);
    assert.notDeepEqual(librariesIn(code), []);
    assert.deepEqual(missingLicences(code), []);
  });
}
