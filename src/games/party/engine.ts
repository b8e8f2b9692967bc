import { inSlices } from '../../core/slices.js';
import { checkOptions, checkWhole, readTerms } from '../sixes/duel/arguments.js';
import type { SolveOptions } from '../sixes/engine.js';
import { MAX_ROUNDS } from './rules.js';
import { solveRounds, type PartyPosition, type PartyStrategy } from './solver.js';

export type { PartyPosition, PartyStrategy };

/** Finds the play with the highest mean score in a party of 1 to 20 rounds, without blocking the page. */
export async function solveParty(rounds: number, options: SolveOptions = {}): Promise<PartyStrategy> {
  checkOptions(options, "{ rules: 'pig' }");
  checkWhole('The number of rounds', rounds, MAX_ROUNDS);
  const { rules } = readTerms(rounds, MAX_ROUNDS, options.rules);
  return inSlices(solveRounds({ rules, rounds }), options);
}
