import type { Multiplayer } from '../../core/definition.js';
import { turnOf } from './computer.js';
import type { Game } from './game.js';
import type { Options } from './options.js';
import { RULE_SETS } from './rule-sets.js';
import { canPass, SEATS } from './rules.js';
import { medium } from './strategies.js';

export const MULTIPLAYER: Multiplayer<Options, Game, { type: 'ROLL' } | { type: 'PASS' }> = {
  slug: 'sixes-sevens',
  mostSeats: SEATS.length,
  optionsFor: () => ({ opponent: 'human', strategy: null, startAt: null, retry: false }),
  nameIn: ({ playerOne }) => playerOne,
  diceToThrow: ({ rules }) => RULE_SETS[rules].dice,
  mediumPresses(game) {
    const passes = canPass(game.board) && medium(game.rules)(turnOf(game)) === 'pass';
    return [{ type: passes ? 'PASS' : 'ROLL' }];
  },
};
