import type { KeptGames } from '../trainer/registry.js';
import { collectSeries, mergeSeries, readSeries } from './daily-series.js';
import { pack, unpack } from './text.js';

export interface BackupCounts {
  /** Dates of a daily series, finished or only begun. */
  results: number;
  /** Daily series whose wins or best scores are more than they were. */
  tallies: number;
  /** The trainer's games. */
  games: number;
}

/** What `restore()` did. What was here already is in neither count. */
export interface Restored {
  added: BackupCounts;
  /** For want of storage, or for games, of `trainer.js`. */
  notAdded: BackupCounts;
}

export async function makeBackup(keptGames?: KeptGames): Promise<string> {
  const games = (await keptGames?.exportAll()) ?? [];
  return pack({ daily: collectSeries(), games });
}

/** All of the text is checked before any of it is written. */
export async function restoreBackup(text: string, keptGames?: KeptGames): Promise<Restored> {
  const backups = await unpack(text);
  const series = backups.flatMap((backup) => backup.get('daily').list(0, Infinity, readSeries));
  const games = backups.flatMap((backup) => backup.get('games').list(0, Infinity, (game) => game));
  const { added, failed } = (await keptGames?.importAll(games)) ?? { added: 0, failed: games.length };
  const restored = {
    added: { results: 0, tallies: 0, games: added },
    notAdded: { results: 0, tallies: 0, games: failed },
  };
  for (const one of series)
    mergeSeries(one, (what, wasWritten) => restored[wasWritten ? 'added' : 'notAdded'][what]++);
  return restored;
}
