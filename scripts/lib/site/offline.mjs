import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleAlone } from '../bundle-alone.mjs';
import { filesUnder } from '../project.mjs';

/** A player needs none of these, and they are large. */
const NOT_CACHED = /^(storybook\/|downloads\/|dist\/embed\.html$|docs\/screenshot\.png$|service-worker\.js$|\.)/;

const sha256 = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/** Names the release in each page of the finished site, and writes the worker that keeps that release. */
export async function writeServiceWorker(folder) {
  const urls = filesUnder(folder).filter((url) => !NOT_CACHED.test(url));
  const contentOf = (url) => readFileSync(join(folder, url));
  const release = sha256(urls.map((url) => url + sha256(contentOf(url), 'hex')).join(), 'hex').slice(0, 16);

  const files = urls.map((url) => {
    if (url.endsWith('.html')) {
      const page = String(contentOf(url)).replace(
        '<title>',
        `<meta name="release" content="${release}" />\n    $&`,
      );
      writeFileSync(join(folder, url), page);
    }
    const hash = sha256(contentOf(url), 'base64');
    return { url, revision: hash, ...(/\.(js|css)$/.test(url) && { integrity: `sha256-${hash}` }) };
  });
  await bundleAlone('demo/app/service-worker.ts', join(folder, 'service-worker.js'), {
    minify: true,
    define: { FILES: JSON.stringify(files), RELEASE: JSON.stringify(release) },
  });
}
