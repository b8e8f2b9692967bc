// The files that the builder saves: a ready page, and a SCORM package.
import { strToU8, zipSync } from 'fflate';
import { escapeHtml } from '../../scripts/lib/escape-html.mjs';
import { htmlComment } from '../../scripts/lib/html-comment.mjs';
import { inlineScript } from '../../scripts/lib/inline-script.mjs';
import { titleOf } from '../../src/hosts/iframe/titles.js';
import { markup, scriptsOf, written, type Design } from '../snippet.js';
import { PARTY } from './choices.js';

/** The scripts name this file, which holds the licence texts that must go wherever they go. */
const LICENCES = 'dist/LICENSES.txt';

/** A server, or a network that wants a sign-in, may answer with a page of its own. */
async function fetchText(path: string): Promise<string> {
  try {
    const response = await fetch(path);
    if (response.ok && !response.headers.get('content-type')?.includes('html')) return await response.text();
  } catch {
    // To whoever asked, no answer is as bad as a wrong one.
  }
  throw new Error(`${path} could not be fetched.`);
}

const inDist = (design: Design): string[] => scriptsOf(design).map((name) => `dist/${name}`);

function pageOf(
  title: string,
  { attributes: { lang = 'en', theme = 'light dark' } }: Design,
  content: string[],
): string {
  return `<!doctype html>
<html${written({ lang })}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme"${written({ content: theme })}>
<link rel="icon" href="data:,">
<title>${title}</title>
${content.join('\n')}
</html>
`;
}

/** The game is the whole page, so it has the keys from the start. */
const TAKE_THE_KEYS = `const game = document.querySelector('main > *');
game.updateComplete.then(() => game.shadowRoot.querySelector('[part~=frame]').focus({ preventScroll: true }));`;

/** One HTML file that holds the game, its language, its look and its licences. It fails if a part cannot be fetched. */
export async function readyPage(design: Design): Promise<File> {
  const codes = await Promise.all(inDist(design).map(fetchText));
  const page = pageOf(titleOf(design.tag, design.attributes.rules), design, [
    `<main>${markup(design)}</main>`,
    ...[...codes, TAKE_THE_KEYS].map(inlineScript),
    htmlComment(await fetchText(LICENCES)),
  ]);
  return new File([page], `${design.tag}.html`, { type: 'text/html' });
}

function manifest(id: string, title: string, files: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeHtml(title)}</title>
      <item identifier="item" identifierref="page">
        <title>${escapeHtml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** The line of the pupil's score has two lines' room, so that the game does not move as it changes. */
const STANDING_STYLE = `#standing { min-height: 2.6em; max-width: 54rem; margin: 0.4rem auto; font: 0.9rem/1.3 system-ui, sans-serif; text-align: center }
#game { margin: auto; --game-max-height: max(280px, 100svh - 4.25rem) }`;

export type Activity = 'game' | 'puzzle' | 'lesson';

/** A SCORM 1.2 package. For the lesson, `design` is its lab. */
export async function scormPackage(activity: Activity, design: Design): Promise<File> {
  const { tag, attributes } = design;
  const isLesson = activity === 'lesson';
  const rules = attributes.rules ?? 'sixes-sevens';
  const game = titleOf(isLesson ? 'sixes-sevens' : tag, rules);
  const title = activity === 'game' ? game : `${game}: a ${activity}`;
  const styles = isLesson ? ['base.css', 'lesson.css'] : [];
  const scripts = [...inDist(design), ...(isLesson ? [`dist/${PARTY}.js`, 'lesson.js'] : []), 'scorm.js'];
  const page = pageOf(title, design, [
    ...styles.map((href) => `<link rel="stylesheet" href="${href}">`),
    `<style>${STANDING_STYLE}</style>`,
    `<main><p id="standing" role="status" dir="auto" data-activity="${activity}" hidden></p>`,
    isLesson
      ? `<div id="lesson" data-packaged="${rules}"></div>`
      : markup({ ...design, attributes: { id: 'game', ...attributes } }),
    '</main>',
    ...scripts.map((src) => `<script src="${src}"></script>`),
  ]);

  const files: Record<string, Uint8Array> = { 'index.html': strToU8(page) };
  for (const path of [...styles, ...scripts, LICENCES]) files[path] = strToU8(await fetchText(path));
  const name = `${game.toLowerCase().replaceAll(' ', '-')}-${activity}`;
  files['imsmanifest.xml'] = strToU8(manifest(name, title, Object.keys(files)));
  return new File([zipSync(files) as BlobPart], `${name}-scorm.zip`, { type: 'application/zip' });
}
