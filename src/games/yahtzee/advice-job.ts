import type { SolverJob } from '../../core/definition.js';
import { isComputer } from '../../core/seats.js';
import { activeSheet, type Game } from './game.js';
import { tableOptions, type Options } from './options.js';
import type { Card } from './scoring.js';
import { Adviser } from './solver/adviser.js';
import { isFirstTurn } from './solver/first-turn.js';
import { maskOf } from './solver/table.js';

/** The cards of everyone who is coached or plays `hard`, and those on which the coach still owes a verdict. */
function cardsToSolve(game: Game, { coach }: Options, willReview: boolean): Card[] {
  const { board, seats, history } = game;
  // A review judges every turn, from the empty card on.
  if (willReview && game.started) return [{}];
  const needsTable = (seat: number): boolean =>
    seats[seat] === 'person' ? coach !== 'off' : seats[seat] === 'hard';
  const cards = board.sheets.flatMap((sheet, seat) => (needsTable(seat) ? sheet.cards : []));
  const judged =
    coach === 'after' && history.findLast(({ before }) => before.dice && !isComputer(game, before.active));
  const earlier = judged ? activeSheet(judged.before).cards : [];
  return isFirstTurn(earlier) ? cards : [...cards, ...earlier];
}

/** First turns need no table. It is solved while they are played, so that they hide the wait for it. */
export function adviceJob(
  { phase, game }: { phase: string; game: Game },
  options: Options,
  known: Adviser | null,
  willReview = false,
): SolverJob<Adviser> | null {
  const { rules, board } = game;
  const cards = cardsToSolve(game, options, willReview);
  if (phase === 'won' || !cards.length || known?.covers(rules, cards)) return null;
  const ahead = isFirstTurn(activeSheet(board).cards) || (willReview && options.coach === 'off');
  if (!known) return { key: `first turns ${ahead}`, ahead, start: () => Adviser.prepare(rules) };
  return {
    key: `${rules} ${options.wasm} ${cards.map(maskOf)} ${ahead}`,
    ahead,
    start: () => Adviser.solve(rules, cards, tableOptions(options)),
  };
}
