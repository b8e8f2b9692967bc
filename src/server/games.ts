import type { Definition, GameTypes } from '../core/definition.js';
import { SIXES } from '../games/sixes/definition.js';
import { YAHTZEE } from '../games/yahtzee/definition.js';

/** A room treats both alike, and hands each only its own games. */
const DEFINITIONS = [SIXES, YAHTZEE] as unknown as Definition<GameTypes>[];

export const definitionOf = (tag: unknown): Definition<GameTypes> | undefined =>
  DEFINITIONS.find((definition) => definition.tag === tag);
