import { levelToMove } from '../../core/seats.js';
import { solved, type GameContext } from '../../core/statechart.js';
import { activeSheet, type Game } from './game.js';
import { tableOptions, type Options } from './options.js';
import { Adviser } from './solver/adviser.js';
import { isFirstTurn } from './solver/first-turn.js';
import type { Choice } from './solver/plan.js';
import { easy } from './strategies/easy.js';
import { medium } from './strategies/medium.js';

/** A move that has been decided on. With `forTheWin`, it was chosen for the result rather than for points. */
export type Intent = Choice & { forTheWin?: boolean };

type Asking = { input: GameContext<Options, Game>; signal: AbortSignal };

/** The move of the computer's seat, once it has dice. */
export async function chooseMove({ input: { game, options, host }, signal }: Asking): Promise<Intent> {
  const level = levelToMove(game);
  if (level !== 'hard') return { easy, medium }[level](game);
  const { cards } = activeSheet(game.board);
  if (isFirstTurn(cards)) return new Adviser().suggest(game)!;
  const work = Adviser.solve(game.rules, cards, tableOptions(options));
  return (await solved(work, host, signal)).suggest(game)!;
}
