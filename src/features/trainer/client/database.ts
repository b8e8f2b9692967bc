// The kept games in IndexedDB. Every function rejects if storage is blocked or full. An entry that cannot be read is
// passed over, and left as it is.
import { createStore, promisifyRequest as result } from 'idb-keyval';
import { lazy } from '../../../core/once.js';
import type { Reader } from '../../../core/reader.js';
import { trainerRegistry } from '../registry.js';
import { shell } from './borrowed.js';
import {
  readFigures,
  readMoves,
  TAGS,
  VERSION,
  type GameFigures,
  type GameMoves,
  type KeptGame,
} from './kept-game.js';

/** For each tag. Older games keep their figures and lose their moves. */
export const GAMES_WITH_MOVES = 2000;
/** A finished game may still be on a table, and must not be kept again when that page next opens. */
const DELETIONS_REMEMBERED = 200;

type Key = (string | number)[];

const figuresKey = ({ tag, id }: GameFigures): Key => ['figures', tag, id];
/** These sort oldest first. */
const movesKey = ({ tag, at, id }: GameFigures): Key => ['moves', tag, at, id];
/** An array sorts after any text or number. */
const under = (...start: Key): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

const database = lazy(() => createStore(trainerRegistry().database, 'games'));

/** Gives what `work` gives, once all that it wrote is stored. */
const transact = async <Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> =>
  database()(mode, async (store) => (await Promise.all([work(store), result(store.transaction)]))[0]);

function readOrSkip<Value>(value: unknown, read: (part: Reader) => Value): Value | undefined {
  try {
    return read(new shell.Reader(value));
  } catch {
    return undefined;
  }
}

/** Oldest first. */
export async function listGames(tag: string): Promise<GameFigures[]> {
  const values = await transact('readonly', async (store) => result(store.getAll(under('figures', tag))));
  return values.flatMap((value) => readOrSkip(value, readFigures) ?? []).sort((a, b) => a.at - b.at);
}

/** In the order of `games`. */
export async function movesOf(games: GameFigures[]): Promise<(GameMoves | undefined)[]> {
  const values = await transact('readonly', async (store) =>
    Promise.all(games.map((game) => result(store.get(movesKey(game))))),
  );
  return values.map((value) => readOrSkip(value, readMoves));
}

function put(store: IDBObjectStore, { figures, moves }: KeptGame): void {
  if (moves) store.put(moves, movesKey(figures));
  store.put(figures, figuresKey(figures));
}

/** Gives how many were new. One transaction looks and writes, so two tabs cannot both add a game. */
export const addGames = (games: KeptGame[], { evenIfDeleted = false } = {}): Promise<number> =>
  transact('readwrite', async (store) => {
    let added = 0;
    for (const game of games) {
      const { tag, id } = game.figures;
      const stored = await result(store.get(figuresKey(game.figures)));
      if (stored?.version > VERSION || readOrSkip(stored, readFigures)) continue;
      if (!evenIfDeleted && (await deletedIds(store, tag)).includes(id)) continue;
      put(store, game);
      added++;
    }
    for (const tag of added ? TAGS : []) {
      const surplus = (await result(store.count(under('moves', tag)))) - GAMES_WITH_MOVES;
      if (surplus > 0)
        for (const key of await result(store.getAllKeys(under('moves', tag), surplus))) store.delete(key);
    }
    return added;
  });

/** Does nothing if the game has been deleted meanwhile. */
export const updateGame = (game: KeptGame): Promise<void> =>
  transact('readwrite', async (store) => {
    if (await result(store.count(figuresKey(game.figures)))) put(store, game);
  });

async function deletedIds(store: IDBObjectStore, tag: string): Promise<unknown[]> {
  return [(await result(store.get(['deleted', tag]))) ?? []].flat();
}

/** With `andTheRest`, all else of that tag goes too, whether it can be read or not. */
export const deleteGames = (tag: string, games: GameFigures[], andTheRest: boolean): Promise<void> =>
  transact('readwrite', async (store) => {
    const ids = [...(await deletedIds(store, tag)), ...games.map(({ id }) => id)];
    const keys = andTheRest
      ? [under('figures', tag), under('moves', tag), under('solved', tag)]
      : games.flatMap((game) => [figuresKey(game), movesKey(game), under('solved', tag, game.id)]);
    for (const key of keys) store.delete(key);
    store.put(ids.slice(-DELETIONS_REMEMBERED), ['deleted', tag]);
  });

/** A mistake of a kept game: the tag, the game's id, and the place in its history. */
export type MistakeKey = [tag: string, id: string, at: number];

/** How often in a row each mistake has been put right as a puzzle. */
export const timesSolved = (mistakes: MistakeKey[]): Promise<number[]> =>
  transact('readonly', async (store) =>
    Promise.all(mistakes.map(async (key) => Number(await result(store.get(['solved', ...key]))) || 0)),
  );

export const saveTimesSolved = (mistake: MistakeKey, times: number): Promise<unknown> =>
  transact('readwrite', async (store) => store.put(times, ['solved', ...mistake]));
