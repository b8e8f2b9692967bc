// Prints each level's mean score in seeded games. An optional argument sets how many.
import { RULE_SETS, type Rules } from '../src/games/yahtzee/scoring.js';
import { Adviser } from '../src/games/yahtzee/solver/adviser.js';
import { easy } from '../src/games/yahtzee/strategies/easy.js';
import { medium } from '../src/games/yahtzee/strategies/medium.js';
import { finish } from './finish.js';
import { playAlone, solitaire, type Player } from './play-alone.js';

/** Prints the mean score, and gives it with its standard error. */
function report(level: string, rules: Rules, games: number, player: Player): { mean: number; error: number } {
  const scores = Array.from({ length: games }, (_, game) => playAlone(rules, `game ${game}`, player));
  const mean = scores.reduce((total, score) => total + score) / games;
  const error = Math.sqrt(scores.reduce((total, score) => total + (score - mean) ** 2, 0) / (games - 1) / games);
  console.log(`${rules}, ${level}: mean ${mean.toFixed(2)}, standard error ${error.toFixed(2)}, ${games} games`);
  return { mean, error };
}

const GAMES = Number(process.argv[2] ?? 2000);
if (!Number.isInteger(GAMES) || GAMES < 2)
  throw new RangeError('The number of games must be a whole number, 2 or more.');

for (const rules of RULE_SETS) {
  report('easy', rules, GAMES, easy);
  report('medium', rules, GAMES, medium);
  const adviser = finish(Adviser.solve(rules, [{}]));
  const { mean, error } = report('hard', rules, GAMES, (game) => adviser.suggest(game)!);
  const expected = adviser.planFor(rules, solitaire(rules, 'any').board)!.opening;
  console.log(`${rules}, the coach expects ${expected.toFixed(2)}`);
  if (Math.abs(mean - expected) > 3 * error) {
    console.error('The mean is more than three standard errors from what the coach expects.');
    process.exitCode = 1;
  }
}
