import type { GameOf, GameTypes } from '../../../core/definition.js';
import type { Reader } from '../../../core/reader.js';
import type { Work } from '../../../core/slices.js';
import type { EndedGame, KeptGames, TrainerContext } from '../registry.js';
import { shell } from './borrowed.js';
import { addGames, listGames, movesOf, updateGame } from './database.js';
import { judged, unjudged } from './judge.js';
import { readKeptGame, TAGS, type GameFigures, type GameMoves, type KeptGame } from './kept-game.js';
import type { OwnMistake } from './statistics.js';
import type { Analysis } from './subject.js';

/** The games that any element of the page is still storing or judging. */
const underWay = new Set<Promise<unknown>>();

/** One tag's kept games. A fault of storage goes to `onFault`, and no method rejects for it. */
export class GameLog<T extends GameTypes> implements KeptGames {
  readonly #context: TrainerContext<T>;
  readonly #analysis: Analysis<T>;
  readonly #onFault: (error: unknown) => void;

  constructor(context: TrainerContext<T>, analysis: Analysis<T>, onFault: (error: unknown) => void) {
    this.#context = context;
    this.#analysis = analysis;
    this.#onFault = onFault;
  }

  /** Stores the game first and judges it afterwards, so that a page which closes meanwhile loses nothing. */
  keep(ended: EndedGame<T>): void {
    const game = unjudged(this.#context.definition, this.#analysis, ended);
    if (!game) return;
    const work = this.safely(addGames([game])).then((added) => (added ? this.#judge(game) : undefined));
    underWay.add(work);
    void work.then(() => underWay.delete(work));
  }

  /** Oldest first, as they stand. */
  async list(): Promise<GameFigures[]> {
    const games = await this.safely(listGames(this.#context.definition.tag));
    return games?.filter(this.#analysis.knowsTerms) ?? [];
  }

  /** Oldest first, once all are judged. A page that closed too soon may have left some that were not. */
  async listJudged(): Promise<GameFigures[]> {
    await Promise.all(underWay);
    const games = await this.list();
    const waiting = await this.withMoves(games.filter(({ isJudged }) => !isJudged));
    for (const game of waiting) await this.#judge(game);
    return waiting.length ? this.list() : games;
  }

  /** Those of `games` that still have their moves. */
  async withMoves(games: GameFigures[]): Promise<Required<KeptGame>[]> {
    const moves = games.length ? await this.safely(movesOf(games)) : [];
    return games.flatMap((figures, at) => (moves?.[at] ? { figures, moves: moves[at] } : []));
  }

  /** Null if the record is damaged. */
  open({ record }: GameMoves): GameOf<T> | null {
    try {
      const game = this.#context.readGame(record);
      return this.#context.definition.phasesOf(game).some((phase) => phase === 'won') ? game : null;
    } catch {
      return null;
    }
  }

  /** The game in which `mistake` was made. Null unless that has a choice at its place. */
  openAt({ kept, at }: OwnMistake): GameOf<T> | null {
    const game = this.open(kept.moves);
    return game?.history[at] && this.#analysis.isChoice(game.history[at].before) ? game : null;
  }

  solve(game: GameOf<T>): Work<T['advice'] | null> {
    return this.#context.definition.solveAll(game, this.#context.view().options);
  }

  async exportAll(): Promise<KeptGame[]> {
    await Promise.all(underWay);
    const games = (await this.safely(Promise.all(TAGS.map(listGames))))?.flat() ?? [];
    const moves = await this.safely(movesOf(games));
    return games.map((figures, at) => ({ figures, moves: moves?.[at] }));
  }

  async importAll(parts: Reader[]): Promise<{ added: number; failed: number }> {
    const games = parts.map(readKeptGame);
    const added = games.length ? await this.safely(addGames(games, { evenIfDeleted: true })) : 0;
    return added === undefined ? { added: 0, failed: games.length } : { added, failed: 0 };
  }

  /** Gives `undefined` if storage fails. */
  safely<Result>(access: Promise<Result>): Promise<Result | undefined> {
    return access.catch((error: unknown) => void this.#onFault(error));
  }

  /** A game that cannot be judged is left for another time. */
  async #judge(kept: Required<KeptGame>): Promise<void> {
    const game = this.open(kept.moves);
    if (!game) return;
    try {
      const advice = await shell.inSlices(this.solve(game));
      await this.safely(updateGame(await shell.inSlices(judged(this.#analysis, kept, game, advice))));
    } catch (error) {
      console.warn('The trainer could not judge a game.', error);
    }
  }
}
