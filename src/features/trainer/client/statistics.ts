// What the kept games say of one player.
import type { Terms } from '../../../core/definition.js';
import { shell } from './borrowed.js';
import type { GameFigures, KeptGame, KeptMistake, PersonFigures } from './kept-game.js';
import { isHabit, type Habit } from './messages.js';

/** The figure and the habits come from this many of the latest games, so that they follow a player who improves. */
export const RECENT_GAMES = 50;
/** A change is looked for between two sets of at least ten games. */
export const GAMES_FOR_A_TREND = 20;
/** In standard errors. Players look after every game, so chance must reach it only rarely. */
const CLEAR_CHANGE = 3;
/** A mistake that was made less often is no habit. */
const TIMES_FOR_A_HABIT = 3;
const HABITS_NAMED = 3;

/** One person's part in one game. */
export interface Result {
  game: GameFigures;
  person: PersonFigures;
}

/** Whose games are counted together, and on which terms. */
export interface Player {
  name: string | null;
  /** Counted from 1. Only for people with no name who shared a screen, since either may be the one who plays alone. */
  number?: number;
  terms: Terms;
}

export interface Group extends Player {
  key: string;
  /** Oldest first. */
  results: Result[];
}

export function emptyGroup(name: string | null, seat: number, people: number, { rules, goal }: Terms): Group {
  const number = !name && people > 1 ? seat + 1 : undefined;
  const key = JSON.stringify([name && shell.fold(name), number, rules, goal]);
  return { key, name, number, terms: { rules, ...(goal && { goal }) }, results: [] };
}

/** The `present` player's group comes first, and then those who played last. */
export function groupsOf(games: GameFigures[], present: Group): Group[] {
  const groups = new Map<string, Group>([[present.key, { ...present, results: [] }]]);
  for (const game of games.toReversed()) {
    for (const person of game.people) {
      const group = emptyGroup(person.name, person.seat, game.people.length, game);
      if (!groups.has(group.key)) groups.set(group.key, group);
      groups.get(group.key)!.results.push({ game, person });
    }
  }
  for (const { results } of groups.values()) results.reverse();
  return [...groups.values()];
}

/** A game that a stand-in played most of says too little about its player. */
export const counts = ({ game, person }: Result): boolean =>
  !game.coached && !game.isExercise && person.share >= 0.5;

export const hasFigure = (result: Result): boolean => counts(result) && result.person.cost !== null;

/** Scaled up for the choices that a stand-in made, which would otherwise pass for perfect ones. */
export const costOf = ({ person }: Result): number => person.cost! / person.share;

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function squaredError(values: number[]): number {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/** Compares the latest `costs` with all those before, by Welch's t statistic. */
export function trendOf(costs: number[]): 'tooFewGames' | 'gettingBetter' | 'gettingWorse' | 'noChange' {
  if (costs.length < GAMES_FOR_A_TREND) return 'tooFewGames';
  const cut = costs.length - Math.min(RECENT_GAMES, Math.floor(costs.length / 2));
  const [earlier, latest] = [costs.slice(0, cut), costs.slice(cut)];
  const gain = mean(earlier) - mean(latest);
  if (Math.abs(gain) <= CLEAR_CHANGE * Math.sqrt(squaredError(earlier) + squaredError(latest)) + 1e-9)
    return 'noChange';
  return gain > 0 ? 'gettingBetter' : 'gettingWorse';
}

/** A mistake, with the game that it was made in. */
export type OwnMistake = KeptMistake & { kept: Required<KeptGame> };

/** The mistakes of the people in `results`, costliest first. */
export function mistakesIn(results: Result[], games: Required<KeptGame>[]): OwnMistake[] {
  const isOwn = ({ figures }: KeptGame, seat: number): boolean =>
    results.some(({ game, person }) => game.id === figures.id && person.seat === seat);
  return games
    .flatMap((kept) =>
      kept.moves.mistakes.flatMap((mistake) => (isOwn(kept, mistake.seat) ? { ...mistake, kept } : [])),
    )
    .sort((a, b) => b.cost - a.cost);
}

export interface HabitFound {
  habit: Habit;
  /** In a game. */
  cost: number;
  /** Costliest first. */
  mistakes: OwnMistake[];
}

/** The costliest habits in so many `games`, of those that cost at least `leastCost` in a game. */
export function habitsIn(all: OwnMistake[], games: number, leastCost: number): HabitFound[] {
  return [...new Set(all.map(({ habit }) => habit))]
    .filter(isHabit)
    .map((habit) => {
      const mistakes = all.filter((mistake) => mistake.habit === habit);
      return { habit, mistakes, cost: (mean(mistakes.map(({ cost }) => cost)) * mistakes.length) / games };
    })
    .filter(({ cost, mistakes }) => cost >= leastCost && mistakes.length >= TIMES_FOR_A_HABIT)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, HABITS_NAMED);
}
