// Prints what Easy's and Medium's choices cost in a game of Yahtzee, which the trainer shows beside a player's own.
import { reviewGame } from '../src/games/yahtzee/review.js';
import { RULE_SETS } from '../src/games/yahtzee/scoring.js';
import { easy } from '../src/games/yahtzee/strategies/easy.js';
import { medium } from '../src/games/yahtzee/strategies/medium.js';
import { finish } from './finish.js';
import { gameAlone } from './play-alone.js';

const GAMES = 2000;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

for (const rules of RULE_SETS) {
  for (const [level, player] of Object.entries({ easy, medium })) {
    const costs = Array.from({ length: GAMES }, (_, game) =>
      sum(finish(reviewGame(gameAlone(rules, `game ${game}`, player))).map(({ cost }) => cost)),
    );
    const mean = sum(costs) / GAMES;
    const error = Math.sqrt(sum(costs.map((cost) => (cost - mean) ** 2)) / (GAMES - 1) / GAMES);
    console.log(`${rules}, ${level}: mean cost ${mean.toFixed(2)}, standard error ${error.toFixed(2)}`);
  }
}
