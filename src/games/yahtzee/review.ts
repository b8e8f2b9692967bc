import { isComputer } from '../../core/seats.js';
import type { Work } from '../../core/slices.js';
import type { Game, Move } from './game.js';
import { Adviser, type Judgement } from './solver/adviser.js';
import type { TableOptions } from './solver/table.js';

export type JudgedMove = Judgement & { move: Move };

/** Every choice that a person made, costliest first, with a lost chance to win above any points. It judges one at a time, so as not to block the page. */
export function* reviewGame(game: Game, options?: TableOptions): Work<JudgedMove[]> {
  const adviser = yield* Adviser.solve(game.rules, [{}], options);
  const judged: JudgedMove[] = [];
  for (const move of game.history) {
    const judgement = !isComputer(game, move.before.active) && adviser.judge(game.rules, move);
    if (judgement) judged.push({ ...judgement, move });
    yield 1;
  }
  return judged.sort((a, b) => b.chanceLost - a.chanceLost || b.cost - a.cost);
}
