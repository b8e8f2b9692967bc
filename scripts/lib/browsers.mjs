import { ensureProgram, isRoot } from './programs.mjs';

export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Chromium under playwright-core, for work on whole pages. */
export async function launchChromium(args = []) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await ensureProgram('chromium'), args: [...CHROME_ARGS, ...args] });
}
