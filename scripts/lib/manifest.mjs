import { writeFileSync } from 'node:fs';
import { ELEMENTS } from './entries.mjs';
import { binOf, inProject, readJson, runNode } from './project.mjs';

const CLASSES = ELEMENTS.map(({ element }) => `src/${element}.ts`);
const SOURCES = [
  'src/features/game-with-features.ts',
  'src/element/game-element.ts',
  'src/element/store-element.ts',
  ...CLASSES,
];
/** By tag: the type of its `game`, which the base class knows only as a parameter. */
const GAME_TYPES = {
  'sixes-sevens': 'SixesGame',
  'yahtzee-game': 'YahtzeeState',
  'sixes-sevens-party': 'PartyGame',
};
/** Lit's and the platform's members, which are not ours to document. */
const PLUMBING = /^#|^styles$|^properties$|Callback$|EventListener$/;

/** What has no comment is the analyzer's guess, not part of the API. */
const isPublic = ({ name, description, privacy = 'public' }) =>
  description && privacy === 'public' && !PLUMBING.test(name);

/** The analyzer gives the names of types. A reader, and Storybook's controls, need their members. */
async function unionsInSource() {
  const { default: ts } = await import('typescript');
  const roots = CLASSES.map((file) => inProject(file));
  const program = ts.createProgram(roots, { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const unions = {};
  for (const root of roots) {
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(root)))) {
      for (const property of checker.getDeclaredTypeOfSymbol(symbol).getProperties()) {
        const { types } = checker.getTypeOfSymbol(property);
        if (!types?.every((type) => type.isStringLiteral())) continue;
        unions[`${symbol.name}.${property.name}`] = types.map(({ value }) => `'${value}'`).join(' | ');
      }
    }
  }
  return unions;
}

/** Writes custom-elements.json from the JSDoc on the classes: one public, flattened entry for each tag. */
export async function writeManifest() {
  runNode([binOf('@custom-elements-manifest/analyzer', 'cem'), 'analyze', '--quiet', '--globs', ...SOURCES]);
  const raw = readJson('custom-elements.json');
  const unions = await unionsInSource();
  const classes = raw.modules.flatMap(({ declarations }) => declarations);
  const ancestorsOf = ({ superclass }) => {
    const parent = classes.find(({ name }) => name === superclass.name);
    return parent ? [...ancestorsOf(parent), parent] : [];
  };

  const modules = ELEMENTS.map(({ tag: tagName, module: file }) => {
    const found = classes.find((declaration) => declaration.tagName === tagName);
    const { name, description } = found;
    // What is the tag's own comes first, and the features last.
    const lineage = [found, ...ancestorsOf(found)];
    const listOf = (key) => {
      const all = lineage.flatMap((each) => each[key]?.filter((item) => !item.inheritedFrom) ?? []);
      return all
        .filter((item, at) => isPublic(item) && all.findIndex((other) => other.name === item.name) === at)
        .map((item) => {
          const union = unions[`${name}.${item.fieldName ?? item.name}`];
          const game = item.name === 'game' && { type: { text: GAME_TYPES[tagName] } };
          return {
            ...item,
            ...(union && /members|attributes/.test(key) && { type: { text: union } }),
            ...game,
          };
        });
    };
    const lists = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties', 'cssStates'].map(
      (key) => [key, listOf(key)],
    );
    const path = `dist/esm/${file}.js`;
    const declaration = { name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [
        { kind: 'class', customElement: true, name, tagName, description, ...Object.fromEntries(lists) },
      ],
      exports: [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ],
    };
  });
  writeFileSync(
    inProject('custom-elements.json'),
    JSON.stringify({ schemaVersion: raw.schemaVersion, modules }, null, 2),
  );
}

export const readElements = () =>
  readJson('custom-elements.json').modules.map(({ path, declarations: [element] }) => ({ ...element, path }));
