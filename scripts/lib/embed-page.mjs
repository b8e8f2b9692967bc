import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { htmlComment } from './html-comment.mjs';
import { inlineScript } from './inline-script.mjs';
import { licenceTexts, packagesInMetafile } from './licences.mjs';
import { inProject, readText } from './project.mjs';

/** The lab brings Sixes and Sevens with it, and each game brings the die. */
const LEFT_OUT = ['dist/game-die.js', 'dist/sixes-sevens.js', 'dist/online.js'];

/** Writes dist/embed.html from the drop-in files. People copy it alone, so it holds their licence texts too. */
export function writeEmbedPage(packagesByFile) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [inProject('src/hosts/iframe/index.ts')],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
  });
  const files = Object.keys(packagesByFile).filter((file) => !LEFT_OUT.includes(file));
  const scripts = [...files.map((file) => readText(file)), outputFiles[0].text].map(inlineScript);
  const packages = [...files.flatMap((file) => packagesByFile[file]), ...packagesInMetafile(metafile)];
  const content = [...scripts, htmlComment(licenceTexts(packages))].join('\n');
  writeFileSync(
    inProject('dist/embed.html'),
    readText('src/hosts/iframe/embed.html').replace('<!-- scripts -->', () => content),
  );
}
