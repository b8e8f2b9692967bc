import type { Yahtzee } from '../../../../games/yahtzee/definition.js';
import type { Board, Game } from '../../../../games/yahtzee/game.js';
import { ROWS, smallStraightPoints, type Card, type Row, type Rules } from '../../../../games/yahtzee/scoring.js';
import type { Adviser } from '../../../../games/yahtzee/solver/adviser.js';
import { yahtzee } from '../borrowed.js';
import type { Analysis, Option } from '../subject.js';
import { cellAnswer, holdAnswer, readAnswer } from './answers.js';
import { habitOf } from './habits.js';

const CLEAR_COST = 0.5;
/** Less than any real difference, and more than any rounding error. */
const TIE = 1e-6;

/** What Easy's and Medium's choices cost in a game, as `npm run bench:trainer` measures it. */
export const LEVEL_COSTS: Record<Rules, [number, number]> = {
  official: [68.5, 24.5],
  house: [70.2, 22.5],
  triple: [567, 246],
};

/** What a made-up card has in each filled row, in the order of `ROWS`. A small straight's depend on the rules. */
const USUAL_POINTS = [2, 6, 9, 12, 15, 18, 21, 0, 25, 0, 40, 0, 22];

const usualPoints = (row: Row, rules: Rules): number =>
  row === 'smallStraight' ? smallStraightPoints(rules) : USUAL_POINTS[ROWS.indexOf(row)];

function options({ rules, board }: Game, adviser: Adviser): Option[] {
  const dice = board.dice!;
  const choices = adviser.planFor(rules, board)!.choices(dice, board.rollsLeft);
  const gap = (a: number, b: number): number => (Math.abs(a - b) > TIE ? a - b : 0);
  choices.sort((a, b) => gap(b.winChance, a.winChance) || gap(b.pointsToCome, a.pointsToCome));
  const [best] = choices;
  const decidesGame = !!gap(best.winChance, choices.at(-1)!.winChance);
  const total = yahtzee.sheetTotal(yahtzee.activeSheet(board));
  const ranked = choices.map(({ offer, hold, winChance, pointsToCome }): Option => {
    const cost = Math.max(0, gap(best.pointsToCome, pointsToCome));
    return {
      answer: offer ? cellAnswer(offer) : holdAnswer(dice, hold),
      cost,
      isBest: cost < CLEAR_COST / 100 && !gap(best.winChance, winChance),
      chance: decidesGame ? winChance : undefined,
      score: total + pointsToCome,
    };
  });
  return [...new Map(ranked.map((option) => [option.answer, option])).values()];
}

const withBoard = (game: Game, change: Partial<Board>): Game => ({
  ...game,
  history: [],
  held: yahtzee.NONE_HELD,
  board: { ...game.board, ...change },
});

/** The same dice, with one cell of the card opened or filled. */
function otherCards(game: Game): Game[] {
  const { sheets, active } = game.board;
  const { cards, bonus } = sheets[active];
  return cards.flatMap((card, column) =>
    ROWS.flatMap((row) => {
      const { [row]: points, ...others } = card;
      const changed = cards.with(
        column,
        points === undefined ? { ...card, [row]: usualPoints(row, game.rules) } : others,
      );
      const isPossible = yahtzee.openCells(changed) > 0 && !(bonus && row === 'yahtzee');
      return isPossible ? withBoard(game, { sheets: sheets.with(active, { cards: changed, bonus }) }) : [];
    }),
  );
}

export const YAHTZEE_ANALYSIS: Analysis<Yahtzee> = {
  clearCost: CLEAR_COST,
  knowsTerms: ({ rules = '' }) => Object.hasOwn(LEVEL_COSTS, rules),
  nameAt: ({ players }, seat) => players[seat] ?? null,
  isWhole: ({ history }) => !history.some((move) => move.isFinal),
  isChoice: ({ dice }) => !!dice,

  positionAt(game, at) {
    const move = game.history[at];
    const held = move?.dice ? move.held : yahtzee.NONE_HELD;
    return {
      ...game,
      started: at > 0,
      history: game.history.slice(0, at),
      board: move?.isFinal ? { ...move.before, rollsLeft: 0 } : (move?.before ?? game.board),
      held,
    };
  },

  answerAt({ history }, at) {
    const { before, held, offer } = history[at];
    return offer ? cellAnswer(offer) : holdAnswer(before.dice!, held);
  },

  options,

  outlook(position, adviser, seat) {
    const { rules, board } = position;
    const total = yahtzee.sheetTotal(board.sheets[seat]);
    if (yahtzee.isOver(position)) return total;
    if (board.active !== seat) return null;
    return board.dice ? options(position, adviser)[0].score! : total + adviser.planFor(rules, board)!.opening;
  },

  habitOf,

  *levels({ rules }) {
    yield 1;
    return LEVEL_COSTS[rules];
  },

  asPuzzle: (position) => withBoard(position, {}),

  neighbours(game) {
    const dice = game.board.dice!;
    const otherRolls = [0, 1, 2].map((rollsLeft) => withBoard(game, { rollsLeft }));
    const otherDice = dice.flatMap((_, die) =>
      [1, 2, 3, 4, 5, 6].map((face) => withBoard(game, { dice: dice.with(die, face) })),
    );
    return [...otherCards(game), ...otherRolls, ...otherDice];
  },

  randomPosition(game, random) {
    const filled = random(10);
    const card = (): Card =>
      Object.fromEntries(
        ROWS.filter(() => random(ROWS.length) < filled).map((row) => [row, usualPoints(row, game.rules)]),
      );
    const cards = Array.from({ length: yahtzee.columnCount(game.rules) }, card);
    const alone: Game = { ...game, seats: ['person'], players: [], opponent: 'none', started: true, thrown: null };
    const dice = yahtzee.NONE_HELD.map(() => random(6) + 1);
    return yahtzee.openCells(cards)
      ? withBoard(alone, { sheets: [{ cards, bonus: 0 }], active: 0, dice, rollsLeft: random(3) })
      : null;
  },

  endsTurn: (answer) => !readAnswer(answer).kept,

  press(position, event) {
    const { board, held } = position;
    if (event.type === 'ROLL') return yahtzee.canRoll(position) ? holdAnswer(board.dice!, held) : null;
    if (event.type === 'HOLD' && yahtzee.canHold(position))
      return { ...position, held: held.with(event.index, !held[event.index]) };
    const offer =
      event.type === 'SCORE' && yahtzee.offerAt(position, { row: event.row, column: event.column ?? 0 });
    return offer ? cellAnswer(offer) : null;
  },
};
