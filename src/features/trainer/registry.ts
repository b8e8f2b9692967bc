// Where a game and trainer.js meet. They are separate files, and share nothing else.
import type { GameOf, GameTypes, OptionsOf } from '../../core/definition.js';
import { onePerPage } from '../../core/once.js';
import type { Reader } from '../../core/reader.js';
import type { SavedGame } from '../../core/record.js';
import type { Seating } from '../../core/store/backend.js';
import type { PluginContext } from '../../element/plugin.js';
import type { Extensions, View } from '../../ui/view.js';
import type { Rulebook, Toolkit } from './toolkit.js';

/** One person's part in one kept game. */
export interface ProgressEntry {
  /** The game's. */
  id: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  /** Null for a player with no name. */
  name: string | null;
  rules: string;
  score: number;
  /** Nobody scored more. */
  won: boolean;
  coached: boolean;
  /** How often the person had a choice. */
  choices: number;
  /** The sum of the person's costs in `review()`, and null where that is null. */
  cost: number | null;
}

export interface TrainerProgress {
  games: ProgressEntry[];
}

/** A game that has ended at this screen. */
export interface EndedGame<T extends GameTypes> {
  game: GameOf<T>;
  options: OptionsOf<T>;
  record: SavedGame;
  at: number;
  coached: boolean;
  seating?: Seating;
}

/** What a game gives to trainer.js. */
export interface TrainerContext<T extends GameTypes> extends PluginContext<T, { trainer: boolean }> {
  /** Throws an error that names the fault. */
  readGame(record: unknown): GameOf<T>;
  toolkit: Toolkit;
  rulebook: Rulebook;
}

/** What trainer.js gives back. */
export interface TrainerClient<T extends GameTypes> {
  keep(ended: EndedGame<T>): void;
  progress(): Promise<TrainerProgress>;
  extensions(view: View<T>): Extensions;
  onChange(view: View<T>): void;
  readonly keptGames: KeptGames;
}

/** The kept games of both tags, for a backup. */
export interface KeptGames {
  exportAll(): Promise<unknown[]>;
  /** Rejects, with nothing written, if any of `games` is faulty. Those that are kept already are in neither count. */
  importAll(games: Reader[]): Promise<{ added: number; failed: number }>;
}

interface Registry {
  start?<T extends GameTypes>(context: TrainerContext<T>): TrainerClient<T>;
  /** The name of the IndexedDB database. */
  database: string;
  watchers: Set<() => void>;
}

/** trainer.js may load before the games or after them. */
export const trainerRegistry = (): Registry =>
  onePerPage<Registry>('trainer', () => ({ database: 'sixes-sevens.trainer', watchers: new Set() }));
