// Who may enter a league. Each error names the entrant.
import { fold, textOf } from '../../../core/options.js';
import type { Work } from '../../../core/slices.js';
import type { Terms } from '../rule-sets.js';
import type { StrategyOption } from '../strategies.js';
import { shown } from './arguments.js';
import { Matches, standings } from './league.js';
import { readContender } from './players.js';
import { eachInTurn, stage } from './progress.js';

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 60;
export const ENTRANTS_EXAMPLE = "[{ name: 'Red', strategy: 'pass at 20' }, { name: 'Blue', strategy: 'hard' }]";

export interface Entrant {
  name: string;
  strategy: StrategyOption;
}

export interface League {
  /** Best first, and equals in the order given. `share` is the mean chance against the others. */
  table: { name: string; share: number }[];
  /** `chances[i][j]` is the chance that entrant i beats entrant j, with a random starter. */
  chances: number[][];
}

/** Names that differ only in case or spacing are one name. */
export const nameKey = (name: string): string => fold(name).replace(/\s+/g, ' ');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : textOf(error));

function blamed({ name }: Entrant, cause: unknown): Error {
  const GameTypes = [RangeError, TypeError].find((kind) => cause instanceof kind) ?? Error;
  return new GameTypes(`Entrant ${shown(name)}: ${messageOf(cause)}`, { cause });
}

export function checkEntrants(entrants: readonly Entrant[]): void {
  if (!Array.isArray(entrants))
    throw new TypeError(`The entrants must be a list, such as ${ENTRANTS_EXAMPLE}; got ${shown(entrants)}`);
  if (entrants.length < MIN_ENTRANTS || entrants.length > MAX_ENTRANTS)
    throw new RangeError(`A league takes ${MIN_ENTRANTS} to ${MAX_ENTRANTS} entrants; got ${entrants.length}`);
  const names = new Set<string>();
  for (const [index, entrant] of entrants.entries()) {
    const name: unknown = entrant?.name;
    if (typeof name !== 'string' || !nameKey(name))
      throw new TypeError(
        `Entrant ${index + 1} must be { name, strategy }, with text as its name; got ${shown(name)}`,
      );
    if (names.has(nameKey(name))) throw new RangeError(`Two entrants are called ${shown(name)}`);
    names.add(nameKey(name));
    try {
      readContender(entrant.strategy);
    } catch (cause) {
      throw blamed(entrant, cause);
    }
  }
}

export function* playLeague(entrants: Entrant[], terms: Terms): Work<League> {
  const matches = new Matches(terms);
  const contenders = entrants.map(({ strategy }) => readContender(strategy));
  function* admit(entrant: Entrant, index: number): Work<void> {
    try {
      yield* matches.admit(contenders[index]);
    } catch (cause) {
      throw blamed(entrant, cause);
    }
  }
  yield* stage(0, 0.1, eachInTurn(entrants, admit));
  const chances = yield* stage(0.1, 1, matches.allPlayAll(contenders));
  return { table: standings(chances).map(({ index, share }) => ({ name: entrants[index].name, share })), chances };
}
