import { choice, flag, freeText, webLink, YES_OR_NO, type OptionTable } from './options.js';
import { PACES, type Pace } from './pace.js';

export type CoachMode = 'off' | 'on' | 'after';
export type Deal = 'in-order' | 'by-turn';
export type Theme = 'auto' | 'light' | 'dark';
export type Fit = 'auto' | 'fill';

/** The date whose dice a game has, and whether it is the attempt that counts. A record keeps it. */
export interface Day {
  date: string;
  counts: boolean;
  /** The date on which the game was finished. */
  endedOn?: string;
}

export interface CommonOptions {
  coach: CoachMode;
  pace: Pace;
  paused: boolean;
  seed: string | null;
  deal: Deal;
  realDice: boolean;
  /** Not an option of its own: a mode gives it, to date the next game. */
  day?: Day;
  shareUrl: string | null;
  theme: Theme;
  fit: Fit;
  sound: boolean;
  locked: boolean;
  /** Whatever the page gave. A fault in it is reported when a die is thrown. */
  rollDie: unknown;
}

export const COMPUTER_ALIASES = { ai: 'computer', cpu: 'computer', bot: 'computer' } as const;

export const COMMON_OPTIONS: OptionTable<CommonOptions> = {
  coach: choice(['off', 'on', 'after'], { '': 'on', true: 'on', coach: 'on', false: 'off' }),
  pace: choice(PACES),
  paused: flag('paused'),
  seed: freeText,
  deal: choice(['in-order', 'by-turn'], {
    'in order': 'in-order',
    'by turn': 'by-turn',
    inorder: 'in-order',
    byturn: 'by-turn',
    in_order: 'in-order',
    by_turn: 'by-turn',
  }),
  realDice: flag('real-dice', YES_OR_NO),
  shareUrl: webLink,
  theme: choice(['auto', 'light', 'dark']),
  fit: choice(['auto', 'fill']),
  sound: flag('sound'),
  locked: flag('locked'),
  rollDie: { fallback: null, accepts: 'a function', attribute: false, parse: (_, given) => given },
};
