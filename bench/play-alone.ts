import { throwDice } from '../src/core/dice.js';
import { readInput } from '../src/core/options.js';
import {
  isOver,
  landDice,
  offerAt,
  openGame,
  withHeldDice,
  writeCell,
  type Game,
} from '../src/games/yahtzee/game.js';
import { OPTIONS } from '../src/games/yahtzee/options.js';
import { sheetTotal } from '../src/games/yahtzee/rules.js';
import type { Rules } from '../src/games/yahtzee/scoring.js';
import type { Choice } from '../src/games/yahtzee/solver/plan.js';

export type Player = (game: Game) => Choice;

export const solitaire = (rules: Rules, seed: string): Game => openGame(readInput(OPTIONS, { rules, seed }));

/** Plays one seeded game through the real rules. */
export function gameAlone(rules: Rules, seed: string, player: Player): Game {
  let game = solitaire(rules, seed);
  while (!isOver(game)) {
    const { offer, hold = game.held } = game.board.dice ? player(game) : {};
    if (offer) {
      game = writeCell(game, offerAt(game, offer)!);
    } else {
      const [fresh, stream] = throwDice(game.stream, hold.filter((held) => !held).length);
      game = { ...game, held: hold, stream };
      game = landDice(game, withHeldDice(game, fresh));
    }
  }
  return game;
}

/** The score of such a game. */
export const playAlone = (rules: Rules, seed: string, player: Player): number =>
  sheetTotal(gameAlone(rules, seed, player).board.sheets[0]);
