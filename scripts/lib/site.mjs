import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { bundleAlone } from './bundle-alone.mjs';
import { binOf, inProject, readText } from './project.mjs';

export const SITE = inProject('site');

export const storybookBuild = (folder) => [binOf('storybook'), 'build', '--quiet', '--output-dir', folder];

function inLayout(name, page) {
  return readText('demo/layout.html')
    .replace('<!-- title -->', /<h1>(.*)<\/h1>/.exec(page)[1])
    .replace(`<a href="${name}"`, '$& aria-current="page"')
    .replace('<!-- page -->', () => page);
}

/** Writes the demo pages to site/, with the last build of the package. Every address in them is relative. */
export async function buildDemo() {
  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(SITE);
  cpSync(inProject('dist'), inProject('site/dist'), {
    recursive: true,
    filter: (path) => !['esm', 'server.js', 'worker.js'].some((name) => path === inProject('dist', name)),
  });
  for (const file of ['site.css', 'icon.svg']) cpSync(inProject('demo', file), inProject('site', file));
  cpSync(inProject('demo/builder/builder.css'), inProject('site/builder.css'));
  for (const name of readdirSync(inProject('demo/pages')))
    writeFileSync(inProject('site', name), inLayout(name, readText('demo/pages', name)));
  for (const [name, source] of Object.entries({ builder: 'builder/index', die: 'die', puzzle: 'puzzle' }))
    await bundleAlone(`demo/${source}.ts`, `site/${name}.js`);
}
