import { COMMON_OPTIONS, COMPUTER_ALIASES, type CommonOptions } from '../../core/common-options.js';
import {
  choice,
  ignoredMessage,
  flag,
  fold,
  freeText,
  parseWhole,
  unwrap,
  whole,
  type OptionTable,
} from '../../core/options.js';
import { clip } from '../../core/reader.js';
import { DIFFICULTIES, type Difficulty } from '../../core/seats.js';
import { RULES_OPTION, type Rules } from './rule-sets.js';
import { isInPlay, MAX_GOAL, perSeat, type Pair, type Position } from './rules.js';
import { STRATEGY_OPTION, type StrategyOption } from './strategies.js';

export const OPPONENTS = ['computer', 'human'] as const;
const STARTERS = ['random', 'one', 'two'] as const;

export type Opponent = (typeof OPPONENTS)[number];
export type Starter = (typeof STARTERS)[number];

export interface Options extends CommonOptions {
  rules: Rules;
  goal: number;
  opponent: Opponent;
  difficulty: Difficulty;
  strategy: StrategyOption | null;
  starter: Starter;
  startAt: string | null;
  /** Not an option of its own: the page's `start-at` does not fit the goal. */
  startIgnored?: boolean;
  retry: boolean;
  playerOne: string | null;
  playerTwo: string | null;
  /** A setting alone: the page's `playerTwo`, unless a player has typed a name for the computer. */
  computerName?: string | null;
}

function parseStart(text: string): string | null | undefined {
  const bare = unwrap(text).normalize('NFKC');
  if (!bare) return null;
  // "1,000" is one number, and too large; "23,26" is two.
  const scores = bare.split(/\s*,(?!0\d\d)\s*|\s+/).map((part) => parseWhole(part, 0, MAX_GOAL - 1));
  return [2, 3].includes(scores.length) && !scores.includes(undefined) ? scores.join(' ') : undefined;
}

/** A page may give both games the same attributes, and that is no fault. */
const isMeantForYahtzee = (rules: string): boolean => ['official', 'house', 'triple'].includes(fold(rules));

export const OPTIONS: OptionTable<Options> = {
  ...COMMON_OPTIONS,
  rules: {
    ...RULES_OPTION,
    parse: (text) => (isMeantForYahtzee(text) ? RULES_OPTION.fallback : RULES_OPTION.parse(text)),
  },
  goal: whole(50, 1, MAX_GOAL),
  opponent: choice(OPPONENTS, COMPUTER_ALIASES),
  difficulty: choice(DIFFICULTIES),
  strategy: STRATEGY_OPTION,
  starter: choice(STARTERS),
  startAt: {
    fallback: null,
    accepts: 'two scores and, if wanted, a running score, as in "23 26 10"',
    parse: parseStart,
  },
  retry: flag('retry'),
  playerOne: freeText,
  playerTwo: freeText,
};

/** The position that `start-at` names, unless there is none, or it is already won at this goal. */
export function startPosition({ startAt, goal }: Pick<Options, 'startAt' | 'goal'>): Position | null {
  if (!startAt) return null;
  const [own, opponent, running = 0] = startAt.split(' ').map(Number);
  const position = { own, opponent, running };
  return isInPlay(position, goal) ? position : null;
}

/** A name that a player has typed for a friend is not the computer's. */
export const namesAgainst = ({
  opponent,
}: Pick<Options, 'opponent'>): ['playerOne', 'playerTwo' | 'computerName'] => [
  'playerOne',
  opponent === 'computer' ? 'computerName' : 'playerTwo',
];

/** The names that `options` give to the seats of `game`, null where unset. */
export const namesFor = (game: Pick<Options, 'opponent'>, options: Options): Pair<string | null> =>
  perSeat((seat) => clip(options[namesAgainst(game)[seat]] ?? '') || null);

/** A `start-at` that is already won at this goal gives way to the last one that was not. */
export function validate(options: Options, before: Options): { options: Options; warning?: string } {
  const { startAt, goal } = options;
  if (!startAt || startPosition(options)) return { options };
  return {
    options: { ...options, startAt: before.startAt, startIgnored: true },
    warning: ignoredMessage(
      'start-at',
      startAt,
      `a position not yet won, with both totals below the goal of ${goal}`,
    ),
  };
}
