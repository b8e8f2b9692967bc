// The teachers' lesson, under each set of rules.
import { luckRange } from '../../src/lab/compare/luck.js';
import { DEFAULT_RULES, oddsOf, type Terms } from '../../src/games/sixes/rule-sets.js';
import type { Pair, Position } from '../../src/games/sixes/rules.js';

export interface Lesson extends Terms {
  pass: 'pass' | 'hold';
  passes: 'passes' | 'holds';
  howToPlay: string;
  /** What ends a round of the party. */
  partyLoss: string;
  /** Where players A and B pass. They are close enough that a few games cannot tell them apart. */
  limits: Pair;
  /** These take seconds to work out, so they are written down, and a test holds them to the lab's. */
  answers: { chance: number; bestLimit: number; bestChance: number };
  /** Counting points says to pass here, but it is better to roll. */
  puzzle: Position;
  closeCall: Position;
}

export const LESSONS: Lesson[] = [
  {
    rules: 'sixes-sevens',
    goal: 50,
    pass: 'pass',
    passes: 'passes',
    howToPlay:
      'Roll two dice as often as you dare, and pass to bank the points. A six loses this turn’s points. ' +
      'A six with a one loses your banked points too.',
    partyLoss:
      'A six ends the round, and anyone still standing gets nothing. A six with a one takes their banked points too.',
    limits: [20, 10],
    answers: { chance: 0.5295, bestLimit: 16, bestChance: 0.5431 },
    puzzle: { own: 23, opponent: 26, running: 10 },
    closeCall: { own: 2, opponent: 29, running: 32 },
  },
  {
    rules: 'pig',
    goal: 100,
    pass: 'hold',
    passes: 'holds',
    howToPlay: 'Roll one die as often as you dare, and hold to bank the points. A one loses this turn’s points.',
    partyLoss: 'A one ends the round, and anyone still standing gets nothing.',
    limits: [20, 30],
    answers: { chance: 0.5386, bestLimit: 25, bestChance: 0.5464 },
    puzzle: { own: 52, opponent: 74, running: 22 },
    closeCall: { own: 10, opponent: 55, running: 29 },
  },
  {
    rules: 'two-dice-pig',
    goal: 100,
    pass: 'hold',
    passes: 'holds',
    howToPlay:
      'Roll two dice as often as you dare, and hold to bank the points. A one loses this turn’s points. ' +
      'Two ones lose your banked points too.',
    partyLoss:
      'A one ends the round, and anyone still standing gets nothing. Two ones take their banked points too.',
    limits: [20, 30],
    answers: { chance: 0.5283, bestLimit: 23, bestChance: 0.5314 },
    puzzle: { own: 40, opponent: 72, running: 15 },
    closeCall: { own: 15, opponent: 35, running: 21 },
  },
];

export const percent = (chance: number, digits = 2): string => `${(100 * chance).toFixed(digits)}%`;
export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** The points that one more roll gains and risks in the puzzle, as a pupil would work them out. */
function arithmetic({ rules, puzzle: { own, running } }: Lesson): { gain: string; risk: string } {
  const { rolls, sixChance, sevenChance, gains, leastGain } = oddsOf(rules);
  const all = rolls.length;
  const [sixes, sevens] = [sixChance, sevenChance].map((chance) => Math.round(chance * all));
  const safe = all - sixes - sevens;
  const gain = gains.reduce((sum, chance, at) => sum + chance * (leastGain + at), 0);
  const mean = Math.round((gain * all) / safe);
  const risk = (sixChance * running + sevenChance * (own + running)).toFixed(2);
  const lose = (count: number): string => (count > 1 ? `${count} rolls lose` : '1 roll loses');
  return {
    gain: `Of the ${all} rolls, ${safe} are safe. They add ${mean} on average, so a roll gains ${safe}/${all} × ${mean} = ${gain.toFixed(2)} points.`,
    risk: sevens
      ? `${lose(sixes)} the ${running} points, and ${lose(sevens)} all ${own + running}. So a roll risks (${sixes} × ${running} + ${sevens} × ${own + running})/${all} = ${risk} points.`
      : `${lose(sixes)} the ${running} points. So a roll risks ${sixes}/${all} × ${running} = ${risk} points.`,
  };
}

/** The sums that the teacher's answers quote. */
export function answersOf(lesson: Lesson): Record<'wins' | 'luck' | 'games' | 'gain' | 'risk', string> {
  const { answers } = lesson;
  // From this many games on, A's lead over an even share is more than luck gives 19 times in 20.
  const games = (0.98 / (answers.chance - 0.5)) ** 2;
  return {
    wins: String(Math.round(100 * answers.chance)),
    luck: luckRange(100, answers.chance).join(' to '),
    games: games.toLocaleString('en', { maximumSignificantDigits: 2 }),
    ...arithmetic(lesson),
  };
}

/** The attributes that give a game the lesson's rules and goal. */
export const termsOf = ({ rules, goal }: Terms): Record<string, string> =>
  rules === DEFAULT_RULES ? {} : { rules, goal: String(goal) };
