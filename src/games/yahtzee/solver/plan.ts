import { lazy } from '../../../core/once.js';
import { allowedOffers, type Offer } from '../rules.js';
import { DICE, heldFromMask, ROLLS_A_TURN, ROWS, type Card, type Rules } from '../scoring.js';
import { allHands, allKeeps, FACES, FIRST_HAND, fiveAlikeHands, keepIndex, pointsByRow } from './keeps.js';

/** A cell to write, or the dice to hold before rolling again. */
export type Choice = { offer: Offer; hold?: never } | { hold: boolean[]; offer?: never };

/** What a choice leads to. The chance to win counts first; it is 0 throughout a turn that is played for points. */
export interface Worth {
  winChance: number;
  pointsToCome: number;
}

/** The best choice. `forTheWin` says that the result of the game hangs on it, so it may give up points. */
export type Suggestion = Choice & Worth & { forTheWin: boolean };

/** What it is worth to end the turn by writing a cell. */
export type Appraisal = (offer: Omit<Offer, 'mustUse'>) => Worth;

/** Less than any real difference, and more than any rounding error. */
const TIE = 1e-9;

/** Every way to hold some of the dice, short of all five. */
const allHolds = lazy(() => Array.from({ length: 2 ** DICE - 1 }, (_, mask) => heldFromMask(mask)));

const beats = (a: Worth, b: Worth): boolean =>
  Math.abs(a.winChance - b.winChance) > TIE ? a.winChance > b.winChance : a.pointsToCome > b.pointsToCome + TIE;

/** The first of equals. */
const bestOf = <Option extends Worth>(options: Option[]): Option =>
  options.reduce((best, option) => (beats(option, best) ? option : best));

/** The worth of every choice in one turn, given the worth of each way to end it. */
export class TurnPlan {
  readonly worthOfOffer: Appraisal;
  readonly #rules: Rules;
  readonly #cards: readonly Card[];
  /** By rolls left, then set of dice: the worth of keeping that set and rolling. */
  readonly #keeps: Worth[][] = [];

  constructor(rules: Rules, cards: readonly Card[], worthOfOffer: Appraisal) {
    this.#rules = rules;
    this.#cards = cards;
    this.worthOfOffer = worthOfOffer;
  }

  /** The points to come, before the first roll. */
  get opening(): number {
    return this.#keepsWith(ROLLS_A_TURN)[keepIndex([])].pointsToCome;
  }

  worthOfHold(dice: readonly number[], hold: readonly boolean[], rollsLeft: number): Worth {
    return this.#keepsWith(rollsLeft)[keepIndex(dice.filter((_, die) => hold[die]))];
  }

  /** Every choice, with its worth: the cells first, and then the dice already `held`. */
  choices(dice: readonly number[], rollsLeft: number, held?: boolean[]): (Choice & Worth)[] {
    const holds = held?.includes(false) ? [held, ...allHolds()] : allHolds();
    return [
      ...allowedOffers(this.#rules, this.#cards, dice).map((offer) => ({ offer, ...this.worthOfOffer(offer) })),
      ...(rollsLeft ? holds : []).map((hold) => ({ hold, ...this.worthOfHold(dice, hold, rollsLeft) })),
    ];
  }

  /** Between equal choices it prefers writing a row, and then the dice already `held`. */
  suggest(dice: readonly number[], rollsLeft: number, held?: boolean[]): Suggestion {
    const options = this.choices(dice, rollsLeft, held);
    const best = bestOf(options);
    return { ...best, forTheWin: options.some(({ winChance }) => winChance < best.winChance - TIE) };
  }

  #keepsWith(rollsLeft: number): Worth[] {
    return (this.#keeps[rollsLeft] ??= throwTheRest(
      rollsLeft > 1 ? keepTheBest(this.#keepsWith(rollsLeft - 1)) : this.#finalHands(),
    ));
  }

  /** The worth of each hand in its best cell. */
  #finalHands(): Worth[] {
    const worths: Worth[] = [];
    this.#cards.forEach((card, column) => {
      ROWS.forEach((row, at) => {
        if (card[row] !== undefined) return;
        const byPoints: Worth[] = [];
        for (const hand of allHands()) {
          const points = pointsByRow(this.#rules, hand)[at];
          const worth = (byPoints[points] ??= this.worthOfOffer({ row, column, points, bonus: 0 }));
          if (!worths[hand.index] || beats(worth, worths[hand.index])) worths[hand.index] = worth;
        }
      });
    });
    for (const { index, dice } of fiveAlikeHands()) {
      worths[index] = bestOf(allowedOffers(this.#rules, this.#cards, dice).map(this.worthOfOffer));
    }
    return worths;
  }
}

// These two do for one card, and both parts of a worth, what the programs of turns.ts do for the whole table.

function throwTheRest(hands: Worth[]): Worth[] {
  const worths = [...hands];
  for (const { index, larger } of allKeeps().slice(0, FIRST_HAND).reverse()) {
    const mean = { winChance: 0, pointsToCome: 0 };
    for (const next of larger) {
      mean.winChance += worths[next].winChance / FACES;
      mean.pointsToCome += worths[next].pointsToCome / FACES;
    }
    worths[index] = mean;
  }
  return worths;
}

function keepTheBest(keeps: Worth[]): Worth[] {
  const worths = [...keeps];
  for (const { index, smaller } of allKeeps())
    worths[index] = bestOf([index, ...smaller].map((set) => worths[set]));
  return worths;
}
