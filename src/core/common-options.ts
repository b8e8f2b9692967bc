import type { Day } from '../features/daily/days.js';
import { choice, flag, freeText, webLink, type OptionTable } from './options.js';

export const PACES = ['normal', 'slow', 'fast', 'instant', 'step'] as const;

export type Pace = (typeof PACES)[number];
export type CoachMode = 'off' | 'on' | 'after';
export type Deal = 'in-order' | 'by-turn';
export type Theme = 'auto' | 'light' | 'dark';
export type Fit = 'auto' | 'fill';

export interface CommonOptions {
  coach: CoachMode;
  pace: Pace;
  paused: boolean;
  seed: string | null;
  deal: Deal;
  daily: boolean;
  /** Not an option of its own: the daily game that a new game would be. */
  day?: Day;
  storageKey: string | null;
  server: string | null;
  room: string | null;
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
  daily: flag('daily', { 1: true, yes: true, 0: false, no: false }),
  storageKey: freeText,
  server: freeText,
  room: freeText,
  shareUrl: webLink,
  theme: choice(['auto', 'light', 'dark']),
  fit: choice(['auto', 'fill']),
  sound: flag('sound'),
  locked: flag('locked'),
  rollDie: { fallback: null, accepts: 'a function', attribute: false, parse: (_, given) => given },
};
