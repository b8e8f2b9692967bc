import { expectation, turnsOf } from '../src/games/sixes/duel/exact.js';
import { readContender } from '../src/games/sixes/duel/players.js';
import type { StrategyOption } from '../src/games/sixes/engine.js';
import type { Terms } from '../src/games/sixes/rule-sets.js';
import { finish } from './finish.js';

/** The exact mean number of rolls in a game where both sides play `strategy`. */
export function meanRolls(strategy: StrategyOption, terms: Terms): number {
  const turns = finish(turnsOf(readContender(strategy), terms));
  return finish(expectation([turns, turns], terms, [turns.rolls, turns.rolls]))[0];
}
