import { buildSync } from 'esbuild';
import { inProject } from './project.mjs';

/** A script for a test's or a benchmark's page, which puts the exports of the module at `path` in `window[name]`. */
export const globalScript = (path, name) =>
  buildSync({
    entryPoints: [inProject(path)],
    bundle: true,
    write: false,
    globalName: name,
    // Playwright runs an init script inside a function, where `var` makes no global.
    footer: { js: `window.${name} = ${name};` },
  }).outputFiles[0].text;
