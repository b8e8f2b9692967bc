import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { licenceTexts, packagesInMetafile } from './licences.mjs';
import { ROOT } from './project.mjs';

/** Bundles a script that has no size budget, and so ends with the full licence texts of what is in it. */
export async function bundleAlone(source, file, options = {}) {
  // Imported late, because `npm start` may have only just installed it.
  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [source],
    outfile: file,
    bundle: true,
    target: 'es2022',
    metafile: true,
    legalComments: 'none',
    ...options,
  });
  const packages = packagesInMetafile(metafile);
  appendFileSync(resolve(ROOT, file), `/*!\n${licenceTexts(packages).replaceAll('*/', '* /')}*/\n`);
}
