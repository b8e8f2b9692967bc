// Draws the app's PNG icons from icon.svg. They are committed, so that building the site needs no browser.
import { launchChromium } from './lib/browsers.mjs';
import { inProject, readText } from './lib/project.mjs';

const icon = readText('demo/app/icons/icon.svg');
/** A phone cuts its own shape out of a full square, so the pips keep to the middle. */
const STYLES = { icon: 'margin: 0', full: 'margin: 14%; background: #0b6a61' };

const browser = await launchChromium();
for (const name of ['icon-192', 'icon-512', 'full-180', 'full-512']) {
  const [style, size] = name.split('-');
  const page = await browser.newPage({ viewport: { width: Number(size), height: Number(size) } });
  await page.setContent(`<body style="${STYLES[style]}">${icon}`);
  await page.screenshot({ path: inProject('demo/app/icons', `${name}.png`), omitBackground: true });
}
await browser.close();
