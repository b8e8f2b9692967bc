// Sixes and Sevens, and its cousins in the Pig family, as data. All else is counted from this table.
// Under any rules, a `six` is a roll that loses the turn, and a `seven` one that loses the banked points too.
import { choice, fold, type Option } from '../../core/options.js';

export const RULES = ['sixes-sevens', 'pig', 'two-dice-pig'] as const;
export type Rules = (typeof RULES)[number];
export const DEFAULT_RULES = 'sixes-sevens';

/** What a game is played by, and played to. */
export interface Terms {
  readonly rules: Rules;
  readonly goal: number;
}

/** The faces of a roll. One die is `[face, 0]`. */
export type Dice = [number, number];

export interface RuleSet {
  dice: 1 | 2;
  /** This face, on any die, loses the turn's points. */
  bustFace: number;
  /** This face, beside that one, loses the banked points too. */
  wipeFace?: number;
  /** The prefixes of the messages that replace those of Sixes and Sevens. */
  wording: string[];
  passKeys: string[];
  /** The levels' constants, which strategies.ts explains. */
  easy: { mostRolls: number; low: number };
  medium: { reach: number; threat: number; enough: number; perOwn: number; perOpponent: number };
}

export const RULE_SETS: Record<Rules, RuleSet> = {
  'sixes-sevens': {
    dice: 2,
    bustFace: 6,
    wipeFace: 1,
    wording: [],
    passKeys: ['p'],
    easy: { mostRolls: 2, low: 6 },
    medium: { reach: 6, threat: 19, enough: 15, perOwn: 7, perOpponent: 12 },
  },
  pig: {
    dice: 1,
    bustFace: 1,
    wording: ['oneDie', 'pig'],
    passKeys: ['h', 'p'],
    easy: { mostRolls: 4, low: 14 },
    medium: { reach: 11, threat: 26, enough: 21, perOwn: 8, perOpponent: 8 },
  },
  'two-dice-pig': {
    dice: 2,
    bustFace: 1,
    wipeFace: 1,
    wording: ['twoDice', 'pig'],
    passKeys: ['h', 'p'],
    easy: { mostRolls: 2, low: 9 },
    medium: { reach: 11, threat: 27, enough: 20, perOwn: 6, perOpponent: 8 },
  },
};

/** What a roll loses, if anything. */
export function lossBy([first, second]: Dice, rules: Rules): 'six' | 'seven' | null {
  const { bustFace, wipeFace } = RULE_SETS[rules];
  if (first !== bustFace && second !== bustFace) return null;
  return (first === bustFace ? second : first) === wipeFace ? 'seven' : 'six';
}

/** The chances of one roll. */
export interface Odds {
  /** Every roll, each as likely as any other. */
  rolls: Dice[];
  sixChance: number;
  sevenChance: number;
  /** The chance of adding each number of points, from `leastGain` to `mostGain`. */
  gains: Float64Array;
  leastGain: number;
  mostGain: number;
}

const FACES = [1, 2, 3, 4, 5, 6];

function countOdds(rules: Rules): Odds {
  const seconds = RULE_SETS[rules].dice > 1 ? FACES : [0];
  const rolls = FACES.flatMap((first) => seconds.map((second): Dice => [first, second]));
  const results = rolls.map((dice) => lossBy(dice, rules) ?? dice[0] + dice[1]);
  const chanceOf = (wanted: unknown): number => results.filter((result) => result === wanted).length / rolls.length;
  const sums = results.filter((result) => typeof result === 'number');
  const [leastGain, mostGain] = [Math.min(...sums), Math.max(...sums)];
  const gains = Float64Array.from({ length: mostGain - leastGain + 1 }, (_, at) => chanceOf(leastGain + at));
  return { rolls, sixChance: chanceOf('six'), sevenChance: chanceOf('seven'), gains, leastGain, mostGain };
}

const ODDS = new Map(RULES.map((rules) => [rules, countOdds(rules)]));

export const oddsOf = (rules: Rules): Odds => ODDS.get(rules)!;

export const sameTerms = (a: Terms, b?: Terms | null): boolean => a.rules === b?.rules && a.goal === b.goal;
export const keyOf = ({ rules, goal }: Terms): string => `${rules} ${goal}`;

/** So that "Two-Dice Pig", "2 dice pig" and "Sixes & Sevens" are all found. */
const bare = (name: string): string =>
  fold(name)
    .replace(/\band\b|[\s\p{P}]/gu, '')
    .replace(/^2/, 'two');

export const RULES_OPTION: Option<Rules> = {
  ...choice(RULES),
  parse: (text) => RULES.find((rules) => bare(rules) === bare(text)),
};
