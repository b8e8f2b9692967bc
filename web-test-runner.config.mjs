// `npx wtr`, with `--watch` or `--files` as usual. BROWSERS=firefox,webkit chooses others than Chromium.
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS } from './scripts/lib/browsers.mjs';
import { ensureProgram } from './scripts/lib/programs.mjs';

const isCI = !!process.env.CI;
const defaultViewport = { width: 1000, height: 1300 };

const LAUNCHERS = {
  chromium: async () =>
    chromeLauncher({
      launchOptions: { executablePath: await ensureProgram('chromium'), args: CHROME_ARGS, defaultViewport },
    }),
  async firefox() {
    const launchOptions = { browser: 'firefox', executablePath: await ensureProgram('firefox'), defaultViewport };
    return Object.assign(chromeLauncher({ puppeteer, launchOptions }), { name: 'Firefox' });
  },
  webkit: async () => (await import('./scripts/lib/webkit.mjs')).webkitLauncher(),
};

const names = (process.env.BROWSERS ?? 'chromium').split(',');
const browsers = [];
for (const name of names) {
  if (!LAUNCHERS[name]) throw new Error(`BROWSERS has "${name}". It takes: ${Object.keys(LAUNCHERS).join(', ')}.`);
  browsers.push(await LAUNCHERS[name]());
}

/** Seeds, WebAssembly, `Intl` and the order of tasks may differ between engines. The other unit tests run only in Node. */
const ENGINE_DEPENDENT = 'tests/unit/{dice,deal,yahtzee-solver,translator,locales,slices}.test.ts';

export default {
  files: [ENGINE_DEPENDENT, 'tests/browser/*.test.ts'],
  browsers,
  // For "localhost" or "127.0.0.1", spelt exactly so, the runner would listen on every interface.
  hostname: 'LOCALHOST',
  nodeResolve: { exportConditions: ['default'] },
  // Focus and localStorage belong to the whole browser.
  concurrency: 1,
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.build.json' })],
  filterBrowserLogs: ({ type }) => type !== 'warn',
  browserStartTimeout: 90_000,
  testsStartTimeout: 90_000,
  testsFinishTimeout: 600_000,
  // A file that runs out of time reports nothing, so in CI each stops at its first failure, and names it.
  testFramework: { config: { timeout: 120_000, bail: isCI, forbidOnly: isCI } },
};
