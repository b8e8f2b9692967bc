// The puzzles of one spell of practice, and the order in which they come.
import type { GameOf, GameTypes } from '../../../core/definition.js';
import type { Work } from '../../../core/slices.js';
import type { Seating } from '../../../core/store/backend.js';
import type { MistakeKey } from './database.js';
import { seededRandom } from './random.js';
import type { Analysis, Answer } from './subject.js';

export interface Puzzle<T extends GameTypes> {
  position: GameOf<T>;
  seating?: Seating;
  /** If it is one of the player's own mistakes. */
  own?: { key: MistakeKey; taken: Answer; timesSolved: number };
}

/** With fewer of the player's own mistakes than this, the starter set is added. */
const ENOUGH_OF_ONES_OWN = 5;
const STARTERS_OF_EACH_KIND = 5;
const TRIES_FOR_STARTERS = 400;
/** A missed puzzle goes back in after this many others. Near positions may still come before it. */
const PAUSE_AFTER_A_MISS = 3;

export class Deck<T extends GameTypes> {
  readonly #analysis: Analysis<T>;
  readonly #advice: T['advice'];
  readonly #queue: Puzzle<T>[];
  readonly #dealt = new Set<Puzzle<T>>();
  readonly #random = seededRandom();

  /** `own` is in the order to deal them. Starters are on the terms of `game`. */
  static *of<T extends GameTypes>(
    analysis: Analysis<T>,
    advice: T['advice'],
    own: Puzzle<T>[],
    game: GameOf<T>,
  ): Work<Deck<T>> {
    const deck = new Deck(analysis, advice, own);
    if (own.length < ENOUGH_OF_ONES_OWN) yield* deck.#addStarters(game);
    return deck;
  }

  private constructor(analysis: Analysis<T>, advice: T['advice'], own: Puzzle<T>[]) {
    this.#analysis = analysis;
    this.#advice = advice;
    this.#queue = [...own];
  }

  /** Each mistake brings a near position, which comes one, two or three puzzles later. */
  *deal(): Work<Puzzle<T> | undefined> {
    const puzzle = this.#queue.shift();
    if (puzzle?.own && !this.#dealt.has(puzzle)) {
      this.#dealt.add(puzzle);
      const position = yield* this.#nearPosition(puzzle.position, puzzle.own.taken);
      if (position) this.#queue.splice(this.#random(3), 0, { position, seating: puzzle.seating });
    }
    return puzzle;
  }

  putBack(puzzle: Puzzle<T>, wasSolved: boolean): void {
    this.#queue.splice(wasSolved ? Infinity : PAUSE_AFTER_A_MISS, 0, puzzle);
  }

  /** The best answer, if the next best is worse by at least a clear cost and at most `most` of them. */
  #clearAnswer(position: GameOf<T>, most = Infinity): Answer | undefined {
    const [best, next] = this.#analysis.options(position, this.#advice);
    const margin = next?.cost / this.#analysis.clearCost;
    return margin >= 1 && margin <= most ? best.answer : undefined;
  }

  /** The nearest in which the answer that was `taken` is right, or failing that, in which the right one is another. */
  *#nearPosition(position: GameOf<T>, taken: Answer): Work<GameOf<T> | undefined> {
    const [{ answer: best }] = this.#analysis.options(position, this.#advice);
    let other: GameOf<T> | undefined;
    for (const near of this.#analysis.neighbours(position)) {
      const answer = this.#clearAnswer(near);
      if (answer === taken) return near;
      if (answer && answer !== best) other ??= near;
      yield 1;
    }
    return other;
  }

  /** Positions that are neither a toss-up nor plain at a glance, shuffled, half of which call for ending the turn. */
  *#addStarters(game: GameOf<T>): Work<void> {
    const found = [0, 0];
    const first = this.#queue.length;
    for (let tries = 0; tries < TRIES_FOR_STARTERS && Math.min(...found) < STARTERS_OF_EACH_KIND; tries++) {
      const position = this.#analysis.randomPosition(game, this.#random);
      const answer = position && this.#clearAnswer(position, 8);
      if (answer && found[Number(this.#analysis.endsTurn(answer))]++ < STARTERS_OF_EACH_KIND)
        this.#queue.splice(first + this.#random(this.#queue.length - first + 1), 0, { position });
      yield 1;
    }
  }
}
