import { ensureProgram, findProgram, isRoot } from './programs.mjs';

export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Gets Chromium, and its headless shell too if that can be had. */
export async function getChromium() {
  await ensureProgram('chromium');
  await ensureProgram('headless-shell').catch(() => {});
}

/** Chromium under playwright-core, for work on whole pages. The headless shell opens a page in half the time. */
export async function launchChromium(args = []) {
  const { chromium } = await import('playwright-core');
  const executablePath = findProgram('headless-shell') ?? (await ensureProgram('chromium'));
  return chromium.launch({ executablePath, args: [...CHROME_ARGS, ...args] });
}
