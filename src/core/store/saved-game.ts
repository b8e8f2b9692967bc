// What `save()` gives and `load()` takes: a record, with the players' names.
import type { GameOf, GameTypes, OptionsOf, Saving, StateOf } from '../definition.js';
import { clip } from '../reader.js';
import { openRecord, readNames, readRecord, writeRecord, type SavedGame } from '../record.js';

export interface OpenedGame<T extends GameTypes> {
  state: StateOf<T>;
  /** By seat, and null where unset. */
  names: (string | null)[];
}

export const namesIn = <T extends GameTypes>(
  { namesOf }: Saving<T>,
  game: GameOf<T>,
  options: OptionsOf<T>,
): (string | null)[] => namesOf(game).map((name) => clip(String(options[name] ?? '')) || null);

export function saveGame<T extends GameTypes>(
  definition: Saving<T>,
  state: StateOf<T>,
  options: OptionsOf<T>,
): SavedGame {
  // A game that is loaded and saved again gives the record that it came from.
  const game = { ...state.game, loaded: undefined };
  return structuredClone({
    ...writeRecord(definition, { ...state, game }),
    names: namesIn(definition, state.game, options),
  });
}

/** Throws an error that names the fault. */
export function openSavedGame<T extends GameTypes>(definition: Saving<T>, source: unknown): OpenedGame<T> {
  const record = openRecord(source);
  const state = readRecord(definition, record);
  const names = readNames(record, definition.namesOf(state.game).length);
  // Out of its series, a dated game is an ordinary one.
  return { state: { ...state, game: { ...state.game, daily: undefined, loaded: true } }, names };
}
