// What people take away: the drop-in files, the WordPress plugin and the lesson.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DROP_INS, LOCALES } from '../entries.mjs';
import { htmlComment } from '../html-comment.mjs';
import { inlineScript } from '../inline-script.mjs';
import { LICENCES_FILE } from '../licences.mjs';
import { readElements } from '../manifest.mjs';
import { filesUnder, inProject, readJson, readText } from '../project.mjs';

const PLUGIN = 'src/hosts/wordpress';

/** In dist/: all that a page may load. */
export const dropInFiles = () => [
  ...DROP_INS.map(({ dropIn }) => `${dropIn}.js`),
  'placeholder.css',
  'embed.html',
  LICENCES_FILE,
];

const dropIns = (prefix) => dropInFiles().map((file) => [prefix + file, readFileSync(inProject('dist', file))]);

async function pluginFiles() {
  // Imported late, because `npm start` may have only just installed it.
  const { buildSync } = await import('esbuild');
  const [editor] = buildSync({
    entryPoints: [inProject(PLUGIN, 'editor.ts')],
    bundle: true,
    write: false,
  }).outputFiles;
  const attributes = readElements().map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]);
  const { version } = readJson('package.json');
  return [
    ...filesUnder(inProject(PLUGIN))
      .filter((file) => !file.endsWith('.ts'))
      .map((file) => [file, readText(PLUGIN, file).replace('{{version}}', version)]),
    ['editor.js', editor.text],
    ['games.json', JSON.stringify({ attributes: Object.fromEntries(attributes), locales: LOCALES })],
    ['LICENSE', readText('LICENSE')],
    ...dropIns('dist/'),
  ].map(([file, content]) => [`sixes-sevens/${file}`, content]);
}

function lessonFile(folder) {
  const built = (file) => readFileSync(join(folder, file), 'utf8');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>A lesson</title>
<style>${built('base.css')}${built('lesson.css')}</style>
<main id="lesson"></main>
${['dist/sixes-sevens-lab.js', 'dist/sixes-sevens-party.js', 'lesson.js'].map((file) => inlineScript(built(file))).join('\n')}
${htmlComment(readText('dist', LICENCES_FILE))}
</html>
`;
}

/** `folder` holds the site's own scripts already. */
export async function writeDownloads(folder) {
  const { zipSync } = await import('fflate');
  const zip = (files) => zipSync(Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)])));
  const downloads = {
    'sixes-sevens.zip': zip(dropIns('')),
    'sixes-sevens-wordpress.zip': zip(await pluginFiles()),
    'lesson.html': lessonFile(folder),
  };
  mkdirSync(join(folder, 'downloads'));
  for (const [name, content] of Object.entries(downloads)) writeFileSync(join(folder, 'downloads', name), content);
}
