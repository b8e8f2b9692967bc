import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleAlone } from './bundle-alone.mjs';
import { binOf, inProject, readText } from './project.mjs';
import { writeDocs } from './site/docs.mjs';
import { dropInFiles, writeDownloads } from './site/downloads.mjs';
import { writeServiceWorker } from './site/offline.mjs';
import { writePages } from './site/pages.mjs';

export const SITE = inProject('site');

const COPIES = {
  'demo/app/icons': 'icons',
  'demo/app/app.webmanifest': 'app.webmanifest',
  'demo/builder/builder.css': 'builder.css',
  'demo/lesson/lesson.css': 'lesson.css',
};

const SCRIPTS = {
  app: 'demo/app/index.ts',
  builder: 'demo/builder/index.ts',
  die: 'demo/die.ts',
  lesson: 'demo/lesson/index.ts',
  'score-card': 'demo/score-card.ts',
  scorm: 'src/hosts/scorm/index.ts',
};

export const storybookBuild = (folder) => [binOf('storybook'), 'build', '--quiet', '--output-dir', folder];

/**
 * Writes the site, less Storybook, from the last build of the package. Every address in it is relative.
 * It offers online play only if it is given the address of a game `server`.
 */
export async function buildSite(folder, { server } = {}) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of dropInFiles()) cpSync(inProject('dist', file), join(folder, 'dist', file));
  for (const [from, to] of Object.entries(COPIES)) cpSync(inProject(from), join(folder, to), { recursive: true });
  const styles = ['demo/base.css', 'demo/site.css', 'dist/placeholder.css'].map((file) => readText(file));
  writeFileSync(join(folder, 'site.css'), styles.join(''));
  cpSync(inProject('demo/base.css'), join(folder, 'base.css'));
  // Without this, a site that GitHub Pages serves from a branch loses the files whose names begin with "_".
  writeFileSync(join(folder, '.nojekyll'), '');
  writePages(folder, server);
  await writeDocs(folder, server);
  for (const [name, source] of Object.entries(SCRIPTS))
    await bundleAlone(source, join(folder, `${name}.js`), { minify: true });
  await writeDownloads(folder);
  await writeServiceWorker(folder);
}
