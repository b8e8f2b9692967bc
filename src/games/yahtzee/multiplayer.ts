import type { Multiplayer } from '../../core/definition.js';
import { nextThrow, type Game } from './game.js';
import { MAX_PEOPLE, splitNames, type Options } from './options.js';
import type { Cell } from './rules.js';
import { medium } from './strategies/medium.js';

type Press = { type: 'ROLL' } | { type: 'HOLD'; index: number } | ({ type: 'SCORE' } & Cell);

export const MULTIPLAYER: Multiplayer<Options, Game, Press> = {
  slug: 'yahtzee',
  mostSeats: MAX_PEOPLE,
  // The players are numbered. Names belong to the seats, since they can change in the middle of a game.
  optionsFor: (seats) => ({
    opponent: 'none',
    players: Array.from({ length: seats }, (_, seat) => seat + 1).join(', '),
  }),
  nameIn: ({ players }) => splitNames(players)[0] ?? null,
  diceToThrow: (game) => nextThrow(game).places.length,
  mediumPresses(game) {
    if (!game.board.dice) return [{ type: 'ROLL' }];
    const { offer, hold } = medium(game);
    if (offer) return [{ type: 'SCORE', row: offer.row, column: offer.column }];
    const toggled = [...hold.keys()].filter((index) => hold[index] !== game.held[index]);
    return [...toggled.map((index): Press => ({ type: 'HOLD', index })), { type: 'ROLL' }];
  },
};
