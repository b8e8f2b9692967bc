// What the builder asks: one field for each attribute, read by the element's own parsers.
import { attributeOf, choice, explained, readOption, type Option } from '../../src/core/options.js';
import { FEATURE_OPTIONS } from '../../src/features/options.js';
import { titleOf } from '../../src/hosts/iframe/titles.js';
import { LAB_OPTIONS } from '../../src/lab/options.js';
import { OPTIONS as SIXES_OPTIONS, startPosition } from '../../src/games/sixes/options.js';
import { RULES } from '../../src/games/sixes/rule-sets.js';
import { OPTIONS as YAHTZEE_OPTIONS } from '../../src/games/yahtzee/options.js';

export interface Field {
  /** The attribute. */
  name: string;
  label: string;
  option: Option<unknown>;
  /** It is folded away under More. */
  rare: boolean;
}

const LANGUAGE = choice(['en', 'es', 'fr', 'de', 'zh', 'ar']);

/** Each tag's options. */
export const GAMES: Record<string, object> = {
  'sixes-sevens': { ...SIXES_OPTIONS, ...FEATURE_OPTIONS },
  'yahtzee-game': { ...YAHTZEE_OPTIONS, ...FEATURE_OPTIONS },
  // With no rules at all, the lab has no menu of them.
  'sixes-sevens-lab': { ...LAB_OPTIONS, rules: { ...LAB_OPTIONS.rules, choices: [null, ...RULES] } },
};

export const PIG_GOAL = '100';

export const isPig = (rules: unknown): boolean => String(rules).endsWith('pig');

/** What was typed, with Pig's usual goal unless another was. */
export function withSuggestions(typed: URLSearchParams): URLSearchParams {
  const filled = new URLSearchParams(typed);
  if (!typed.has('goal') && isPig(readOption(SIXES_OPTIONS.rules, typed.get('rules'))))
    filled.set('goal', PIG_GOAL);
  return filled;
}

const USUAL: Record<string, string> = {
  rules: 'Rules',
  goal: 'Goal',
  daily: 'A new game each day, with a streak',
  'strategy-one': 'Strategy A',
  'strategy-two': 'Strategy B',
  opponent: 'Opponent',
  difficulty: 'Difficulty',
  coach: 'Coach',
  'player-one': 'Player one',
  'player-two': 'Player two',
  players: 'Players, with commas',
  lang: 'Language',
  theme: 'Theme',
};

const RARE: Record<string, string> = {
  strategy: 'The computer’s strategy',
  starter: 'Who starts',
  'start-at': 'Start at these scores',
  pace: 'Pace',
  seed: 'Seed, for the same dice',
  deal: 'Dice from the seed',
  'storage-key': 'My own name for what it saves',
  server: 'Game server, to play online',
  room: 'Room to open in',
  'share-url': 'Page that shared links lead to',
  fit: 'Size',
  wasm: 'WebAssembly',
  sound: 'Play sounds',
  locked: 'Lock the settings',
  retry: 'Offer Try again',
  paused: 'Frozen until my script resumes it',
};

const CHOICES: Record<string, string> = {
  ...Object.fromEntries(RULES.map((rules) => [`rules ${rules}`, titleOf('sixes-sevens', rules)])),
  'rules ': 'Sixes and Sevens, with no menu',
  'opponent human': 'A friend',
  'opponent none': 'People only',
  'coach after': 'After each choice',
  'theme auto': 'As the page',
  'starter one': 'Player one',
  'starter two': 'Player two',
  'pace step': 'Step by step',
  'fit auto': 'From the width',
  'fit fill': 'Fill the screen',
  'deal in-order': 'In order',
  'deal by-turn': 'By turn',
  'wasm auto': 'If allowed',
  'lang en': 'English',
  'lang es': 'Español',
  'lang fr': 'Français',
  'lang de': 'Deutsch',
  'lang zh': '中文',
  'lang ar': 'العربية',
};

/** What a daily game fixes for everyone. */
const NOT_DAILY = [
  'opponent',
  'difficulty',
  'strategy',
  'starter',
  'start-at',
  'retry',
  'deal',
  'storage-key',
  'server',
  'room',
];

export const HINTS: Record<string, string> = {
  strategy: 'pass at 20',
  'start-at': '23 26 10',
  players: 'Red, Blue',
  server: 'https://play.example.org',
  'share-url': 'https://example.org/games',
};

export const choiceLabel = (name: string, value: string): string =>
  CHOICES[`${name} ${value}`] ?? value[0].toUpperCase() + value.slice(1);

export function fieldsOf(tag: string): Field[] {
  const options = new Map<string, Option<unknown>>([['lang', LANGUAGE]]);
  for (const [property, option] of Object.entries(GAMES[tag])) options.set(attributeOf(property), option);
  return Object.entries({ ...USUAL, ...RARE }).flatMap(([name, label]) =>
    options.has(name) ? { name, label, option: options.get(name)!, rare: name in RARE } : [],
  );
}

/** The attributes that differ from their defaults, for each field that cannot be used the reason, and any warning about one that can. */
export function readFields(
  tag: string,
  typed: URLSearchParams,
): { attributes: Record<string, string>; faults: Map<string, string>; warning?: string } {
  const attributes: Record<string, string> = {};
  const faults = new Map<string, string>();
  let warning: string | undefined;
  for (const { name, label, option } of fieldsOf(tag)) {
    const value = readOption(option, typed.get(name)?.trim() || null);
    if (value === undefined) {
      faults.set(
        name,
        name === 'players'
          ? 'Yahtzee has seats for six people.'
          : explained(
              `${name === 'goal' ? 'The goal' : label} must be ${option.accepts}.`,
              option,
              typed.get(name)!,
            ),
      );
    } else if (value !== option.fallback) {
      attributes[name] = value === true ? '' : String(value);
      warning ??= option.warning?.(value);
    }
  }
  const [startAt, goal] = [attributes['start-at'], Number(attributes.goal ?? SIXES_OPTIONS.goal.fallback)];
  if (startAt && !startPosition({ startAt, goal }))
    faults.set('start-at', `The scores to start at must be below the goal of ${goal}.`);
  const ignored = fieldsOf(tag).filter(({ name }) => name in attributes && NOT_DAILY.includes(name));
  if ('daily' in attributes && ignored.length)
    warning ??= `A daily game is the same for everyone, so it ignores: ${ignored.map(({ label }) => label).join(', ')}.`;
  return { attributes, faults, warning };
}
