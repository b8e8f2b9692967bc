import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { transformSync } from 'esbuild';
import { DROP_INS, ENTRIES } from './scripts/lib/entries.mjs';
import { inProject } from './scripts/lib/project.mjs';

/** The ES modules of the package. They leave the dependencies to the user's bundler, and import in Node. */
const modules = {
  input: Object.fromEntries(ENTRIES.map(({ module, source }) => [module, `src/${source}.ts`])),
  external: /^(@?lit|xstate|react|csv-parse|uqr)(\/|$)/,
  plugins: [
    typescript({
      tsconfig: 'tsconfig.build.json',
      noEmitOnError: true,
      declaration: true,
      outDir: 'dist/esm',
      declarationDir: 'dist/esm/types',
    }),
  ],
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

/** A file that stands alone, made from the module of the same content. */
const standAlone = ({ module, dropIn }) => ({
  input: module,
  // `lit` brings its base elements along, and online.js, which has only templates, uses neither.
  treeshake: { moduleSideEffects: (id) => !/[\\/](lit-element|reactive-element)[\\/]/.test(id) },
  plugins: [
    {
      // An entry with no exports, so that the script makes no global variable.
      name: 'side-effects-only',
      resolveId: (id) => (id === module ? '\0entry' : null),
      load: (id) => (id === '\0entry' ? `import ${JSON.stringify(inProject(`dist/esm/${module}.js`))};` : null),
    },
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
    // ASCII only, for pages that declare no charset.
    terser({
      ecma: 2022,
      compress: { passes: 2 },
      format: { ascii_only: true, comments: false, preamble: `${COMPILE_AT_ONCE}\n${banner(module)}` },
    }),
  ],
  output: { file: `dist/${dropIn}.js`, format: 'iife' },
});

const LIT = 'Lit (BSD-3-Clause, (c) Google LLC)';
const XSTATE = 'XState (MIT, (c) David Khourshid)';
const CSV = 'csv-parse (MIT, (c) Adaltas)';
const UQR = 'uqr (MIT, (c) Project Nayuki and Anthony Fu)';

function banner(module) {
  if (module.startsWith('locales')) return '/*! sixes-sevens (MIT). Machine-translated. */';
  const others = { die: [], lab: [CSV, XSTATE], online: [UQR] }[module] ?? [XSTATE];
  return `/*! sixes-sevens (MIT), with ${[LIT, ...others].join(' and ')} */`;
}

export default [modules, ...DROP_INS.map(standAlone)];
