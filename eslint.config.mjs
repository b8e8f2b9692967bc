import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['dist', 'site', '.demo', 'storybook-static'] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended'], litA11y.configs.recommended],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // .dependency-cruiser.mjs says which files may import which.
  { files: ['src/core/**'], rules: { 'no-restricted-globals': ['error', 'window', 'document'] } },
  {
    files: ['src/games/**'],
    ignores: ['src/games/*/view/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'customElements', 'setTimeout'] },
  },
  {
    files: ['src/**'],
    ignores: ['src/features/storage/{safe-storage,writes}.ts'],
    rules: {
      'no-restricted-syntax': ['error', { selector: 'Identifier[name=localStorage]', message: 'Use SafeStorage.' }],
    },
  },
);
