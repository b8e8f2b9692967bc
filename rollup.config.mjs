// scripts/build-bundles.mjs runs these: first the modules, and then the drop-in files.
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from '@swc/core';
import { transformSync } from 'esbuild';
import { rollup } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';
import { DROP_INS, ENTRIES } from './scripts/lib/entries.mjs';
import { banner, packagesInChunk } from './scripts/lib/licences.mjs';
import { inProject } from './scripts/lib/project.mjs';

/** The ES modules of the package. They leave the dependencies to the user's bundler, and import in Node. */
export const modules = {
  input: Object.fromEntries(ENTRIES.map(({ module, source }) => [module, `src/${source}.ts`])),
  external: /^(@?lit|xstate|react|csv-parse|idb-keyval|uqr)(\/|$)/,
  // This only strips the types.
  plugins: [esbuild({ tsconfig: 'tsconfig.build.json', target: 'es2022', sourceMap: false, charset: 'utf8' })],
  output: {
    dir: 'dist/esm',
    chunkFileNames: 'internal/[name]-[hash].js',
    hoistTransitiveImports: false,
    // Next runs a component in the browser only if its file says so.
    banner: ({ name }) => (name.startsWith('react/') ? "'use client';" : ''),
  },
};

/** The template minifier's own CSS pass does not know container queries. */
const minifyStyles = {
  name: 'minify-styles',
  transform: (code) => ({
    code: code.replace(
      /\bcss ?`([^`]*)`/g,
      (_, css) =>
        `css\`${transformSync(css, { loader: 'css', minify: true })
          .code.trim()
          .replace(/([,:]) /g, '$1')}\``,
    ),
    map: null,
  }),
};

/** Chrome then compiles the script as it loads, and not bit by bit in the middle of the first throw. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';

const minifyScript = {
  name: 'minify-script',
  async renderChunk(code, chunk) {
    // Printable ASCII only, with tabs escaped too, for pages that declare no charset.
    const format = { asciiOnly: true, comments: false };
    const minified = await minify(code, { ecma: 2022, compress: true, mangle: true, format });
    const remark = chunk.moduleIds.some((id) => /[\\/]locales[\\/]/.test(id)) ? ['/*! Machine-translated. */'] : [];
    return [COMPILE_AT_ONCE, banner(packagesInChunk(chunk)), ...remark, minified.code.replaceAll('\t', '\\t')].join(
      '\n',
    );
  },
};

/** Gives an entry as a single module. The package's own chunks are cut and ordered anew whenever an entry is added. */
async function wholeModule(module) {
  const { output, input, ...options } = modules;
  const bundle = await rollup({ ...options, input: input[module] });
  return (await bundle.generate({})).output[0].code;
}

/** Makes `module` an entry with no exports, so that the script makes no global variable. */
function sideEffectsOf(module) {
  const [entry, whole] = [`\0${module}`, inProject(`dist/esm/${module}.js`)];
  return {
    name: 'side-effects-only',
    resolveId: (id) => ({ [module]: entry, [whole]: whole })[id],
    load(id) {
      if (id === entry) return `import ${JSON.stringify(whole)};`;
      return id === whole ? wholeModule(module) : null;
    },
  };
}

/** A file that stands alone. */
const standAlone = ({ module, dropIn }) => ({
  input: module,
  // `lit` brings its base elements along, and online.js, which has only templates, uses neither.
  treeshake: { moduleSideEffects: (id) => !/[\\/](lit-element|reactive-element)[\\/]/.test(id) },
  plugins: [
    sideEffectsOf(module),
    nodeResolve({ browser: true }),
    minifyTemplates({
      include: 'dist/**',
      failOnError: true,
      options: {
        // A template whose tag name is an expression is not HTML to the minifier.
        shouldMinify: ({ tag = '', parts }) => /^(html|svg)/.test(tag) && !parts[0].text.endsWith('<'),
        shouldMinifyCSS: () => false,
        minifyOptions: { keepClosingSlash: true, conservativeCollapse: true },
      },
    }),
    minifyStyles,
    minifyScript,
  ],
  output: { file: `dist/${dropIn}.js`, format: 'iife' },
});

export const dropIns = DROP_INS.map(standAlone);
