import { COMMON_OPTIONS, type Fit, type Theme } from '../core/common-options.js';
import { freeText, whole, type Option, type OptionTable } from '../core/options.js';
import { ENTRANTS_EXAMPLE, type Entrant } from '../games/sixes/duel/entrants.js';
import { DEFAULT_RULES, RULES_OPTION, type Rules } from '../games/sixes/rule-sets.js';
import { MAX_SOLVED_GOAL } from '../games/sixes/solver.js';
import { STRATEGY_OPTION, type StrategyOption } from '../games/sixes/strategies.js';

export interface LabOptions {
  rules: Rules | null;
  goal: number;
  strategyOne: StrategyOption;
  strategyTwo: StrategyOption;
  entrants: readonly Entrant[];
  storageKey: string | null;
  seed: string | null;
  theme: Theme;
  fit: Fit;
}

const isObject = (value: unknown): boolean => typeof value === 'object' && !!value;

/** In the lab there is always a strategy, so an empty attribute gives the default. */
const strategyOr = (fallback: string): Option<StrategyOption> => ({
  fallback,
  accepts: STRATEGY_OPTION.accepts,
  parse(text, given) {
    const strategy = STRATEGY_OPTION.parse(text, given);
    return strategy === null ? fallback : strategy;
  },
});

export const LAB_OPTIONS: OptionTable<LabOptions> = {
  // Null means that the page offers no choice of rules. A bare attribute offers one.
  rules: { ...RULES_OPTION, fallback: null, parse: (text) => RULES_OPTION.parse(text.trim() || DEFAULT_RULES) },
  goal: whole(50, 1, MAX_SOLVED_GOAL),
  strategyOne: strategyOr('pass at 20'),
  strategyTwo: strategyOr('pass at 10'),
  entrants: {
    fallback: Object.freeze([]),
    accepts: `a list such as ${ENTRANTS_EXAMPLE}`,
    attribute: false,
    // A faulty entrant is taken, and marked in the lab. Each list is a copy, so that the same one set again counts.
    parse: (_, given) => (Array.isArray(given) && given.every(isObject) ? [...given] : undefined),
  },
  storageKey: freeText,
  seed: COMMON_OPTIONS.seed,
  theme: COMMON_OPTIONS.theme,
  fit: COMMON_OPTIONS.fit,
};
