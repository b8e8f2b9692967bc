// All that a room must know of each game, beside its machine and its record. None of it is a rule of play.
import type { Definition, GameOf, GameTypes, Saving } from '../core/definition.js';
import type { PlayEvent, Terms } from '../features/online/protocol.js';
import { turnOf } from '../games/sixes/computer.js';
import { SIXES, type Sixes } from '../games/sixes/definition.js';
import { canPass, SEATS } from '../games/sixes/rules.js';
import { medium as sixesMedium } from '../games/sixes/strategies.js';
import { YAHTZEE, type Yahtzee } from '../games/yahtzee/definition.js';
import { MAX_PEOPLE } from '../games/yahtzee/options.js';
import { medium as yahtzeeMedium } from '../games/yahtzee/strategies/medium.js';

export interface OnlineGame<T extends GameTypes = GameTypes> {
  definition: Pick<Definition<T>, 'machine' | 'resultOf'> & Saving<T>;
  mostSeats: number;
  /** The machine's input for a game between people. */
  inputFor(terms: Terms, seats: number): object;
  /** What `medium` would press next, in the place of the player to move. */
  mediumPresses(game: GameOf<T>): PlayEvent[];
}

const sixes: OnlineGame<Sixes> = {
  definition: SIXES,
  mostSeats: SEATS.length,
  inputFor: ({ rules, goal }) => ({ rules, goal, opponent: 'human' }),
  mediumPresses(game) {
    const passes = canPass(game.board) && sixesMedium(game.rules)(turnOf(game)) === 'pass';
    return [{ type: passes ? 'PASS' : 'ROLL' }];
  },
};

const yahtzee: OnlineGame<Yahtzee> = {
  definition: YAHTZEE,
  mostSeats: MAX_PEOPLE,
  // Names belong to the seats, since they can change in the middle of a game.
  inputFor: ({ rules }, seats) => ({ rules, players: Array.from({ length: seats }, (_, seat) => `${seat + 1}`) }),
  mediumPresses(game) {
    if (!game.board.dice) return [{ type: 'ROLL' }];
    const { offer, hold } = yahtzeeMedium(game);
    if (offer) return [{ type: 'SCORE', row: offer.row, column: offer.column }];
    const toggled = [...hold.keys()].filter((index) => hold[index] !== game.held[index]);
    return [...toggled.map((index): PlayEvent => ({ type: 'HOLD', index })), { type: 'ROLL' }];
  },
};

/** A room treats both alike, and hands each only its own games. */
const GAMES = [sixes, yahtzee] as unknown as OnlineGame[];

export const gameTagged = (tag: unknown): OnlineGame | undefined =>
  GAMES.find(({ definition }) => definition.tag === tag);
