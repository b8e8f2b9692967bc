import { readdirSync } from 'node:fs';
import { inProject, readText } from '../../scripts/lib/project.mjs';

/** Words that only each library's code has. They show what is in a file, without asking the build. */
const SIGNS = {
  'lit-html': 'litHtmlVersions',
  'lit-element': 'litElementVersions',
  '@lit/reactive-element': 'reactiveElementVersions',
  xstate: '"xstate.stop"',
  'csv-parse': 'CSV_QUOTE_NOT_CLOSED',
  'idb-keyval': 'onupgradeneeded',
  uqr: 'Data too long',
  fflate: 'invalid zip data',
  'workbox-core': 'workbox:core',
  'workbox-precaching': 'workbox:precaching',
  limiter: 'exceeds maximum bucket size',
  negotiator: 'preferredEncodings',
  forwarded: 'argument req is required',
  'ipaddr.js': 'ipaddr: ',
};

export const librariesIn = (code) => Object.keys(SIGNS).filter((name) => code.includes(SIGNS[name]));

function licenceOf(name) {
  const folder = name === 'sixes-sevens' ? '.' : `node_modules/${name}`;
  const file = readdirSync(inProject(folder)).find((each) => /^licen[cs]e/i.test(each));
  return readText(folder, file).replaceAll('\r', '').trim();
}

/** Of this package and the libraries in `code`, those whose whole licence is not in `texts`. */
export const missingLicences = (code, texts = code) =>
  ['sixes-sevens', ...librariesIn(code)].filter((name) => !texts.includes(licenceOf(name)));
