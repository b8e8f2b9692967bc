// What the builder asks: one field for each attribute, read by the element's own parsers, and shown where it applies.
import { attributeOf, choice, freeText, type Option } from '../../src/core/options.js';
import { FEATURE_OPTIONS } from '../../src/features/options.js';
import { PAGE_OPTIONS as PARTY_OPTIONS } from '../../src/games/party/options.js';
import { OPTIONS as SIXES_OPTIONS } from '../../src/games/sixes/options.js';
import { RULES } from '../../src/games/sixes/rule-sets.js';
import { OPTIONS as YAHTZEE_OPTIONS } from '../../src/games/yahtzee/options.js';
import { titleOf } from '../../src/hosts/iframe/titles.js';
import { LAB_OPTIONS } from '../../src/lab/options.js';
import { readFolder } from '../addresses.js';
import { SCORE_LABELS, SCORE_NAMES } from '../puzzles.js';
import { PARTY, type Kind } from './choices.js';

/** What decides whether a field applies. `values` has those of the fields before it that do. */
export interface Situation {
  product: string;
  kind: Kind;
  values: Record<string, unknown>;
}

interface Question {
  label: string;
  hint?: string;
  /** It is folded away under More. */
  rare?: boolean;
  applies?(situation: Situation): boolean;
}

export interface Field extends Question {
  /** The attribute. */
  name: string;
  option: Option<unknown>;
}

const SERVER: Option<string | null> = {
  fallback: null,
  accepts: 'a web address, such as play.example.org',
  parse: (text) => readFolder(text) ?? undefined,
};

const COMMON = { ...FEATURE_OPTIONS, server: SERVER, lang: choice(['en', 'es', 'fr', 'de', 'zh', 'ar']) };
const SIXES = { ...SIXES_OPTIONS, ...COMMON };
const SCORES = Object.fromEntries(SCORE_NAMES.map((name) => [`${name}Score`, freeText]));

/** Each product's options. */
const OPTIONS: Record<string, object> = {
  'sixes-sevens': SIXES,
  'yahtzee-game': { ...YAHTZEE_OPTIONS, ...COMMON },
  [PARTY]: { ...PARTY_OPTIONS, storageKey: COMMON.storageKey, lang: COMMON.lang },
  puzzle: { rules: SIXES.rules, goal: LAB_OPTIONS.goal, ...SCORES, lang: SIXES.lang, theme: SIXES.theme },
  // With no rules at all, the lab has no menu of them.
  'sixes-sevens-lab': {
    ...LAB_OPTIONS,
    rules: { ...LAB_OPTIONS.rules, choices: [null, ...RULES] },
    lang: COMMON.lang,
  },
  lesson: { rules: SIXES.rules },
};

/** A daily game fixes these for everyone. */
const notDaily = ({ values }: Situation): boolean => !values.daily;
const againstComputer = ({ values }: Situation): boolean => values.opponent === 'computer';
/** A package keeps nothing in the browser, is always locked, and lets no bad game be dropped. */
const notScorm = ({ kind }: Situation): boolean => kind !== 'scorm';
const forScripts = ({ kind }: Situation): boolean => kind === 'tag';
/** A link gets passed on, and a class's names must not go with it. */
const mayHaveNames = ({ product, kind }: Situation): boolean => product !== PARTY || kind !== 'link';

/** In the order in which they are read. The usual ones are shown first. */
const QUESTIONS: Record<string, Question> = {
  rules: { label: 'Rules' },
  goal: { label: 'Points to win' },
  rounds: { label: 'Rounds' },
  ...Object.fromEntries(SCORE_NAMES.map((name) => [`${name}-score`, { label: SCORE_LABELS[name] }])),
  daily: { label: 'A new game each day, with a streak', applies: notScorm },
  'strategy-one': { label: 'Strategy A' },
  'strategy-two': { label: 'Strategy B' },
  opponent: { label: 'Play against', applies: notDaily },
  strategy: { label: 'Make the computer play this way', hint: 'pass at 20', rare: true, applies: againstComputer },
  difficulty: { label: 'Difficulty', applies: (now) => againstComputer(now) && !now.values.strategy },
  'real-dice': {
    label: 'Players throw real dice, and enter them',
    applies: (now) => notDaily(now) && notScorm(now),
  },
  coach: { label: 'Coach' },
  trainer: { label: 'A trainer that keeps players’ games and shows their progress', applies: notScorm },
  'player-one': { label: 'First player’s name' },
  'player-two': { label: 'Second player’s name', applies: ({ values }) => values.opponent === 'human' },
  players: { label: 'Names, with commas', hint: 'Red, Blue', applies: mayHaveNames },
  lang: { label: 'Language' },
  theme: { label: 'Light or dark' },

  'start-at': { label: 'Start each game at these scores', hint: '23 26', rare: true, applies: notDaily },
  starter: { label: 'Who starts', rare: true, applies: (now) => notDaily(now) && !now.values['start-at'] },
  pace: { label: 'Speed', rare: true },
  seed: { label: 'A word that fixes the dice', hint: 'class 7B', rare: true },
  deal: { label: 'Those dice come', rare: true, applies: (now) => notDaily(now) && !!now.values.seed },
  'storage-key': {
    label: 'My own name for what it saves',
    rare: true,
    applies: ({ values }) => !!values.remember && !values.daily,
  },
  server: {
    label: 'My game server, to play online',
    hint: 'play.example.org',
    rare: true,
    // In WordPress, the server is the administrator's setting.
    applies: (now) => notDaily(now) && notScorm(now) && now.kind !== 'wordpress',
  },
  room: { label: 'The code of a room to open in', rare: true, applies: ({ values }) => !!values.server },
  'share-url': {
    label: 'The page that shared links lead to',
    hint: 'https://example.org/games',
    rare: true,
    // An invitation from the server's own page always leads back to it.
    applies: ({ values, kind }) => !!values.daily || (!!values.server && ['tag', 'page'].includes(kind)),
  },
  fit: { label: 'Size', rare: true, applies: ({ kind }) => ['tag', 'iframe', 'page'].includes(kind) },
  wasm: { label: 'Work out moves faster (WebAssembly)', rare: true, applies: forScripts },
  sound: { label: 'Play sounds', rare: true },
  locked: { label: 'Players cannot change the settings', rare: true, applies: notScorm },
  retry: { label: 'Offer Try again', rare: true, applies: (now) => notDaily(now) && notScorm(now) },
  paused: { label: 'Wait until my own script starts it', rare: true, applies: forScripts },
};

const CHOICES: Record<string, string> = {
  ...Object.fromEntries(RULES.map((rules) => [`rules ${rules}`, titleOf('sixes-sevens', rules)])),
  'rules ': 'Sixes and Sevens only',
  'opponent computer': 'The computer',
  'opponent human': 'A friend',
  'opponent none': 'People only',
  'coach after': 'After each choice',
  'theme auto': 'As the page',
  'starter random': 'Either, by chance',
  'starter one': 'The first player',
  'starter two': 'The second player',
  'pace step': 'Step by step',
  'fit auto': 'The usual size',
  'fit fill': 'Fill the screen',
  'deal in-order': 'One after another',
  'deal by-turn': 'Alike in each turn',
  'wasm auto': 'If allowed',
  'wasm off': 'Never',
  'lang en': 'English',
  'lang es': 'Español',
  'lang fr': 'Français',
  'lang de': 'Deutsch',
  'lang zh': '中文',
  'lang ar': 'العربية',
};

/** A frame cannot see its page's colours, and a link has no page to follow. */
export const isAloneInPage = (kind: Kind): boolean => kind === 'iframe' || kind === 'link';

/** Where the default theme is light, a second Light would be the same choice. */
export const isOffered = (name: string, value: unknown, kind: Kind): boolean =>
  !(name === 'theme' && value === 'light' && isAloneInPage(kind));

export function choiceLabel(name: string, value: string, kind: Kind): string {
  if (name === 'theme' && value === 'auto' && isAloneInPage(kind)) return 'Light';
  // With no language of its own, a tag takes its page's.
  if (name === 'lang' && value === 'en' && kind === 'wordpress') return 'As the site';
  return CHOICES[`${name} ${value}`] ?? value[0].toUpperCase() + value.slice(1);
}

/** Every field that `product` may have. */
export function fieldsOf(product: string): Field[] {
  const options = new Map(Object.entries(OPTIONS[product]).map(([key, option]) => [attributeOf(key), option]));
  return Object.entries(QUESTIONS).flatMap(([name, question]) =>
    options.has(name) ? { name, ...question, option: options.get(name)! } : [],
  );
}
