// The licence texts of what is bundled, read from the packages that the bundlers say they took code from.
import { readdirSync } from 'node:fs';
import { inProject, readJson, readText } from './project.mjs';

/** The file in dist/ that holds the texts for the drop-in files, which have no room for them. */
export const LICENCES_FILE = 'LICENSES.txt';

/** From the first `node_modules` to the package in the last. */
const PACKAGE_FOLDER = /node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/;

function readPackage(folder) {
  const { name, license } = readJson(folder, 'package.json');
  const files = readdirSync(inProject(folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return {
    name,
    license,
    text: files.map((file) => readText(folder, file).replaceAll('\r', '').trim()).join('\n\n'),
  };
}

/** This package, and then those that the files at `paths` belong to. */
function packagesOf(paths) {
  const folders = paths.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'))?.[0] ?? []);
  return ['.', ...new Set(folders.sort())].map(readPackage);
}

/** In a file that Rollup made. */
export const packagesInChunk = ({ modules }) =>
  packagesOf(Object.keys(modules).filter((path) => modules[path].renderedLength));

/** In the files that esbuild made. */
export const packagesInMetafile = ({ outputs }) =>
  packagesOf(Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)));

/** Each text once, under the names of the packages that have it. */
export function licenceTexts(packages) {
  const namesWith = (text) => [...new Set(packages.filter((each) => each.text === text).map(({ name }) => name))];
  return [...new Set(packages.map(({ text }) => text))]
    .map((text) => `=== ${namesWith(text).join(', ')} ===\n\n${text}\n`)
    .join('\n');
}

export const banner = (packages) =>
  `/*! ${packages.map(({ name, license }) => `${name} (${license})`).join(', ')}. Licence texts: ${LICENCES_FILE} */`;
