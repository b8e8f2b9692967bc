// Writes docs/api.md from the manifest. With --check, fails if that page is stale.
import { writeFileSync } from 'node:fs';
import { readElements } from './lib/manifest.mjs';
import { inProject, readText } from './lib/project.mjs';

/** What these have in common is listed once, under "Both games". The party names what it has of that. */
const GAMES = ['sixes-sevens', 'yahtzee-game'];
/** By tag: the file that declares the interface of its `game`, to be shown in full. */
const GAME_TYPES = {
  'sixes-sevens': 'src/games/sixes/summary.ts',
  'yahtzee-game': 'src/games/yahtzee/summary.ts',
  'sixes-sevens-party': 'src/games/party/summary.ts',
};
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties', 'cssStates'];

const code = (text) => `\`${text}\``;
const unquoted = (text) => text.replaceAll("'", '');
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const oneLine = (text) => text.replace(/\s*\n\s*/g, ' ');
const bold = (name) => `**${code(name)}**`;
const titled = (title, items, lines) => (items.length ? [`### ${title}`, lines.join('\n')] : []);

/** `label` gives all that stands before an item's description. */
function list(title, items, label = ({ name }) => bold(name)) {
  return titled(
    title,
    items,
    items.map((item) => `- ${label(item)}: ${oneLine(item.description)}`),
  );
}

/** What an attribute takes, and its default, in the terms of the page's introduction. */
function valuesOf({ type, default: fallback }) {
  const types = type.text.split(' | ').filter((text) => text !== 'null');
  if (types.every((text) => text.startsWith("'"))) {
    const choices = either.format([...new Set([fallback ?? [], types].flat())].map(unquoted).map(code));
    return fallback ? choices : `${choices}; no default`;
  }
  if (types[0] === 'boolean') return 'flag';
  const kind = types[0] === 'number' ? 'number' : 'text';
  return fallback ? `${kind}; default ${code(unquoted(fallback))}` : kind;
}

function attributeTable(attributes) {
  const row = (cells) => `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  const nameOf = ({ name, fieldName }) =>
    fieldName === camelCase(name) ? code(name) : `${code(name)} (property ${code(fieldName)})`;
  return titled('Attributes', attributes, [
    row(['Attribute', 'Takes', 'Meaning']),
    '|---|---|---|',
    ...attributes.map((item) => row([nameOf(item), valuesOf(item), item.description])),
  ]);
}

function member({ kind, name, type, parameters = [], return: result, static: isStatic }) {
  if (kind === 'field') return bold(`${name}: ${type.text}`);
  const given = parameters.map(
    (parameter) => `${parameter.name}${parameter.optional || parameter.default ? '?' : ''}: ${parameter.type.text}`,
  );
  const returns = result.type.text === 'void' ? '' : `: ${result.type.text}`;
  return bold(`${isStatic ? 'static ' : ''}${name}(${given.join(', ')})${returns}`);
}

function event({ name, type }) {
  const fields = /\{ (.*) \}/.exec(type?.text)?.[1];
  return fields ? `${bold(name)} (${code(fields)})` : bold(name);
}

function listsOf({ attributes, members, events, slots, cssParts, cssProperties, cssStates }) {
  return [
    ...attributeTable(attributes),
    ...list(
      'Properties and methods',
      members.filter((item) => !item.attribute),
      member,
    ),
    ...list('Events', events, event),
    ...list('Slots', slots, ({ name }) => (name ? bold(name) : "The tag's children")),
    ...list('Parts', cssParts),
    ...list('CSS properties', cssProperties),
    ...list('Custom states', cssStates),
  ];
}

function gameType({ tagName, members }) {
  if (!GAME_TYPES[tagName]) return [];
  const { type } = members.find(({ name }) => name === 'game');
  const [source] = new RegExp(`interface ${type.text} \\{[^]*?\n\\}`).exec(readText(GAME_TYPES[tagName]));
  // The description of `game` says once that all of it is read-only.
  return ['### `game`', `\`\`\`ts\n${source.replaceAll('readonly ', '')}\n\`\`\``];
}

const elements = readElements();
const games = elements.filter(({ tagName }) => GAMES.includes(tagName));
const inBoth = (key, item) =>
  games.every((game) => game[key].some((other) => JSON.stringify(other) === JSON.stringify(item)));
const only = (game, shared) =>
  Object.fromEntries(LISTS.map((key) => [key, game[key].filter((item) => inBoth(key, item) === shared)]));
const section = (element, lists) => [
  `## \`<${element.tagName}>\``,
  element.description,
  ...listsOf(lists),
  ...gameType(element),
];

function otherSection(element) {
  if (!GAME_TYPES[element.tagName]) return section(element, element);
  const names = Object.values(only(element, true)).map((items) =>
    items.filter((item) => !item.attribute).map(({ name }) => name),
  );
  const [attributes, members, events, , parts, , states] = names.map((list) => list.map(code).join(', '));
  const shared = `As in [both games](#both-games), it has the attributes ${attributes}; the members ${members}; the events ${events}; the parts ${parts}; the states ${states}; and the slot and CSS properties.`;
  return [...section(element, only(element, false)), shared];
}

const page = [
  '# API',
  '<!-- Generated by `npm run docs` from the comments on the classes. -->',
  'Set an attribute in HTML, as in `player-one="Red"`, or its camelCase property, as in `element.playerOne`. ' +
    'The first value listed is the default, and a flag is off unless it is present. ' +
    "The fields of an event's `detail` are in brackets. [Embedding](embedding.md) has examples. " +
    '`<sixes-sevens>` and `<yahtzee-game>` also have all that is under [Both games](#both-games).',
  ...games.flatMap((game) => section(game, only(game, false))),
  '## Both games',
  ...listsOf(only(games[0], true)),
  ...elements.filter((element) => !games.includes(element)).flatMap(otherSection),
].join('\n\n');

if (!process.argv.includes('--check')) writeFileSync(inProject('docs/api.md'), `${page}\n`);
else if (readText('docs/api.md').replaceAll('\r', '') !== `${page}\n`) {
  console.error('docs/api.md is stale. Run: npm run docs');
  process.exitCode = 1;
}
