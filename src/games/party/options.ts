import { COMMON_OPTIONS, type CommonOptions } from '../../core/common-options.js';
import { choice, fold, whole, type OptionTable } from '../../core/options.js';
import { RULES_OPTION, type Rules } from '../sixes/rule-sets.js';
import { faultInNames, LONGEST_NAME, MAX_PLAYERS, readNames, repeatedName, writeNames } from './names.js';
import { MAX_ROUNDS } from './rules.js';

export interface Options extends CommonOptions {
  rules: Rules;
  rounds: number;
  players: string | null;
}

function playersWarning(players: string | null): string | undefined {
  if (/^\d+$/.test(fold(players ?? '')))
    return `players="${players}" is one player called "${players}". Give names, or leave it out for a class of any size.`;
  const name = repeatedName(readNames(players ?? ''));
  return name && `players has "${name}" more than once, so they cannot be told apart.`;
}

export const OPTIONS: OptionTable<Options> = {
  ...COMMON_OPTIONS,
  // There is no computer to wait for a step.
  pace: choice(['normal', 'slow', 'fast', 'instant'], { step: 'normal' }),
  rules: RULES_OPTION,
  rounds: whole(5, 1, MAX_ROUNDS),
  players: {
    fallback: null,
    accepts: `up to ${MAX_PLAYERS} names of up to ${LONGEST_NAME} characters, with commas or one to a line`,
    takesLongText: true,
    parse: (text) => (faultInNames(text) ? undefined : writeNames(readNames(text))),
    warning: playersWarning,
  },
};

const { coach, paused, deal, shareUrl, ...others } = OPTIONS;

/** Those that a page may set. A party has no coach, no computer and nothing to share. */
export const PAGE_OPTIONS = others;
