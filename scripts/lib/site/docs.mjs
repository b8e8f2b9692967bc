// The manual, as pages of the site.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { inProject, readText } from '../project.mjs';
import { inLayout } from './pages.mjs';

/** As GitHub makes them, so that a link to a heading works in both places. */
const idOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-');

const pageOf = (file) =>
  file === 'README.md' ? 'index.html' : posix.basename(file).toLowerCase().replace(/md$/, 'html');

async function render(file, files) {
  // Imported late, because `npm start` may have only just installed it.
  const { Marked } = await import('marked');
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${idOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      if (/^(https?:|#)/.test(href)) return false;
      const [path, hash] = href.split(/(?=#)/);
      const [target, text] = [posix.join(posix.dirname(file), path), this.parser.parseInline(tokens)];
      // The source code is not on the site.
      return files.includes(target) ? `<a href="${pageOf(target)}${hash ?? ''}">${text}</a>` : text;
    },
  };
  return new Marked({ renderer })
    .parse(readText(file))
    .replace('src="docs/', 'src="')
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

export async function writeDocs(folder, server) {
  const pages = readdirSync(inProject('docs')).filter((name) => name.endsWith('.md'));
  const files = ['README.md', 'CHANGELOG.md', 'JOURNAL.md', ...pages.map((name) => `docs/${name}`)];
  mkdirSync(join(folder, 'docs'));
  cpSync(inProject('docs/screenshot.png'), join(folder, 'docs/screenshot.png'));
  for (const file of files) {
    const path = `docs/${pageOf(file)}`;
    writeFileSync(join(folder, path), inLayout(path, `<article>${await render(file, files)}</article>`, server));
  }
}
