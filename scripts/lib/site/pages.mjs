// The site's pages: each file of demo/pages in the layout, with its {{gaps}} filled.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAILY_GAMES, MAIN_LINKS, sections, waysToPlay } from '../../../demo/directory.mjs';
import { escapeHtml } from '../escape-html.mjs';
import { inProject, readText } from '../project.mjs';

const fill = (template, gaps) => template.replace(/\{\{(\w+)\}\}/g, (gap, name) => gaps[name] ?? gap);

/** The pips of each face, as places on a grid of three by three. */
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

function die(face) {
  const pips = PIPS[face].map((at) => `M${8 + 7 * (at % 3)} ${8 + 7 * Math.floor(at / 3)}v.1`).join('');
  return `<svg viewBox="0 0 30 30"><rect width="30" height="30" rx="6"/><path d="${pips}"/></svg>`;
}

function cards(pages, here) {
  const card = ({ href, name, blurb, faces }) =>
    `<li><a href="${href}"><span class="faces" aria-hidden="true">${faces.map(die).join('')}</span><span><b>${name}</b> ${blurb}</span></a></li>`;
  return `<ul class="cards">${pages.flatMap((page) => (page.href === here ? [] : card(page))).join('')}</ul>`;
}

/** `path` is the page's own, from the site's root. */
export function inLayout(path, page, server) {
  const root = '../'.repeat(path.split('/').length - 1);
  const link = ({ href, name }) =>
    `<a href="${root}${href}"${href === path ? ' aria-current="page"' : ''}>${name}</a>`;
  const section = ([heading, pages]) => `<div><h2>${heading}</h2>${pages.map(link).join('')}</div>`;
  const textOf = (pattern) => pattern.exec(page)?.[1].replace(/<.*?>/g, '');
  const title = textOf(/<h1.*?>(.*)<\/h1>/);
  return fill(readText('demo/layout.html'), {
    root,
    page,
    title,
    description: textOf(/<p class="lead">(.*)<\/p>/) ?? title,
    mainLinks: MAIN_LINKS.map(link).join(''),
    allLinks: Object.entries(sections(server)).map(section).join(''),
  });
}

function dailyPage(game) {
  const design = new URLSearchParams({ game: game.tag, daily: true, ...(game.terms && { rules: game.id }) });
  return fill(readText('demo/partials/daily-game.html'), { ...game, builder: escapeHtml(`build.html?${design}`) });
}

export function writePages(folder, server) {
  const pages = Object.fromEntries([
    ...readdirSync(inProject('demo/pages')).map((name) => [name, readText('demo/pages', name)]),
    ...DAILY_GAMES.map((game) => [game.href, dailyPage(game)]),
  ]);
  if (!server) pages['online.html'] = readText('demo/partials/no-server.html');
  for (const [name, template] of Object.entries(pages)) {
    const page = fill(template, {
      server: escapeHtml(server ?? ''),
      games: cards(waysToPlay(server), name),
      dailyGames: cards(DAILY_GAMES, name),
    });
    writeFileSync(join(folder, name), inLayout(name, page, server));
  }
}
