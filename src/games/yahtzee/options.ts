import { COMMON_OPTIONS, COMPUTER_ALIASES, type CommonOptions } from '../../core/common-options.js';
import { choice, fold, uncurl, type OptionTable } from '../../core/options.js';
import { DIFFICULTIES, isSameName, type Difficulty } from '../../core/seats.js';
import { RULE_SETS, type Rules } from './scoring.js';
import type { TableOptions } from './solver/table.js';

export const OPPONENTS = ['none', 'computer'] as const;
export const WASM_MODES = ['auto', 'off'] as const;
export const MAX_PEOPLE = 6;

export type Opponent = (typeof OPPONENTS)[number];
export type WasmMode = (typeof WASM_MODES)[number];

export interface Options extends CommonOptions {
  rules: Rules;
  players: string | null;
  opponent: Opponent;
  difficulty: Difficulty;
  wasm: WasmMode;
}

/** Chinese and Arabic keyboards have commas of their own. */
export const splitNames = (text: string | null): string[] =>
  uncurl(text ?? '')
    .split(/[,\uff0c\u3001\u060c]/)
    .map(uncurl)
    .filter(Boolean);

/** Gives `undefined` for too many names. */
export function parsePlayers(text: string): string | null | undefined {
  const names = splitNames(text);
  return names.length > MAX_PEOPLE ? undefined : names.join(', ') || null;
}

/** Whoever gives a lone number means that many players. */
export const isCount = (names: string): boolean => /^\d+$/.test(fold(names));

export const repeatedName = (names: string): string | undefined =>
  splitNames(names).find((name, at, all) => all.slice(at + 1).some((other) => isSameName(name, other)));

function playersWarning(given: string | null): string | undefined {
  const names = given ?? '';
  if (isCount(names))
    return `players="${names}" is one player called "${names}". It takes names, as in players="Red, Blue".`;
  const name = repeatedName(names);
  return name && `players="${names}" has "${name}" more than once, so they cannot be told apart.`;
}

export const OPTIONS: OptionTable<Options> = {
  ...COMMON_OPTIONS,
  rules: choice(RULE_SETS),
  players: {
    fallback: null,
    accepts: `1 to ${MAX_PEOPLE} names, separated by commas`,
    parse: parsePlayers,
    warning: playersWarning,
  },
  opponent: choice(OPPONENTS, { ...COMPUTER_ALIASES, false: 'none' }),
  difficulty: choice(DIFFICULTIES),
  wasm: choice(WASM_MODES, { '': 'auto', on: 'auto', true: 'auto', false: 'off' }),
};

export const tableOptions = ({ wasm }: Options): TableOptions => ({ wasm: wasm === 'auto' });
