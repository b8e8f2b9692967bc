import type { Throw } from '../../core/dice.js';
import { unplayed, type BaseGame } from '../../core/game.js';
import { asSameGame, throwsByHand } from '../../core/real-dice.js';
import { isComputer, type Decider } from '../../core/seats.js';
import { splitNames, type Options } from './options.js';
import { DICE, ROLLS_A_TURN } from './scoring.js';
import {
  allowedOffers,
  crossingsOut,
  emptySheet,
  isSameCell,
  openCells,
  sheetTotal,
  writeOffer,
  type Cell,
  type Offer,
  type Sheet,
} from './rules.js';

export type Phase = 'ready' | 'choosing' | 'rolling' | 'aiThinking' | 'won';

/** What a game fixes when it opens. */
export interface Fixed extends Pick<Options, 'rules' | 'opponent' | 'difficulty'> {
  /** The people's names. With none, there is one unnamed person. */
  players: string[];
}

export interface Board {
  sheets: Sheet[];
  active: number;
  dice: number[] | null;
  rollsLeft: number;
}

/** One move: the dice that were held, and then either the dice that landed or the cell that was written. */
export interface Move {
  before: Board;
  held: boolean[];
  dice?: number[];
  offer?: Offer;
  /** The row of a turn whose real dice were entered once or not at all, so that nobody knows how they were thrown. */
  isFinal?: true;
}

export interface Game extends BaseGame, Fixed {
  seats: Decider[];
  board: Board;
  held: boolean[];
  history: Move[];
  /** All five dice as they will land: drawn, but not yet shown. */
  thrown: number[] | null;
}

export const NONE_HELD: boolean[] = Array<boolean>(DICE).fill(false);

export function emptyGame({ rules, players, opponent, difficulty }: Fixed, base: BaseGame): Game {
  const seats = Array<Decider>(players.length || 1).fill('person');
  if (opponent === 'computer') seats.push(difficulty);
  const board = { sheets: seats.map(() => emptySheet(rules)), active: 0, dice: null, rollsLeft: ROLLS_A_TURN };
  return {
    ...base,
    rules,
    players,
    opponent,
    difficulty,
    seats,
    board,
    held: NONE_HELD,
    history: [],
    thrown: null,
  };
}

export function openGame(options: Options, previous?: Game): Game {
  return emptyGame({ ...options, players: splitNames(options.players) }, unplayed(options, previous));
}

export const setUpAgain = (options: Options, game: Game): Game => asSameGame(openGame(options, game), game);

export const isOver = ({ board }: Game): boolean => !openCells(board.sheets.at(-1)!.cards);
export const activeSheet = ({ sheets, active }: Board): Sheet => sheets[active];
export const canHold = ({ board, entered }: Game): boolean => !!board.dice && board.rollsLeft > 0 && !entered;
export const canRoll = (game: Game): boolean =>
  game.board.rollsLeft > 0 && game.held.includes(false) && !isOver(game);

/** A person's row can be taken back until the game's next throw. So can their throws of real dice. */
export function canUndo(game: Game): boolean {
  const move = game.history.at(-1);
  return !!move && (!!move.offer || !!game.realDice) && !isComputer(game, move.before.active);
}

/** How many real dice the game waits for. */
export const facesAwaited = (game: Game): number =>
  throwsByHand(game) && canRoll(game) ? nextThrow(game).places.length : 0;

/** With no coach only a turn's final dice are wanted, so a stray press must not begin another throw. */
export const padIsOpen = (game: Game, { coach }: Options): boolean =>
  facesAwaited(game) > 0 && (coach !== 'off' || !game.board.dice || !!game.entered || game.held.includes(true));

/** The faces of the last move, without the held ones, if it was a throw of real dice. */
export function mendableFaces(game: Game): number[] | null {
  const { dice, held } = game.history.at(-1) ?? {};
  return dice && throwsByHand(game) ? dice.filter((_, place) => !held![place]) : null;
}

export function winnersOf({ board }: Game): number[] {
  const totals = board.sheets.map(sheetTotal);
  return [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
}

/** What the dice would earn in `cell`, if the rules allow it. Real dice need not be entered for a zero. */
export function offerAt(game: Game, cell: Cell): Offer | undefined {
  const { rules, board } = game;
  const { cards } = activeSheet(board);
  if (!board.dice && !throwsByHand(game)) return undefined;
  const offers = board.dice ? allowedOffers(rules, cards, board.dice) : crossingsOut(rules, cards);
  return offers.find((offer) => isSameCell(offer, cell));
}

export function nextThrow({ board, held }: Game): Throw {
  return {
    seat: board.active,
    turn: activeSheet(board).cards.flatMap(Object.keys).length,
    roll: ROLLS_A_TURN - board.rollsLeft,
    places: [...held.keys()].filter((place) => !held[place]),
  };
}

/** The held dice where they lie, and `fresh` in the other places, left to right. */
export function withHeldDice({ board, held }: Game, fresh: number[]): number[] {
  let next = 0;
  return held.map((isHeld, index) => (isHeld ? board.dice![index] : fresh[next++]));
}

export function landDice(game: Game, dice: number[]): Game {
  const { board, held, history } = game;
  return {
    ...game,
    board: { ...board, dice, rollsLeft: board.rollsLeft - 1 },
    history: [...history, { before: board, held, dice }],
    thrown: null,
  };
}

export function writeCell(game: Game, offer: Offer): Game {
  const { board, held, history } = game;
  const sheets = board.sheets.map((sheet, seat) => (seat === board.active ? writeOffer(sheet, offer) : sheet));
  const isFinal = throwsByHand(game) && board.rollsLeft >= ROLLS_A_TURN - 1;
  return {
    ...game,
    board: { sheets, active: (board.active + 1) % sheets.length, dice: null, rollsLeft: ROLLS_A_TURN },
    held: NONE_HELD,
    history: [...history, { before: board, held, offer, ...(isFinal && { isFinal }) }],
  };
}

export function undoMove(game: Game): Game {
  const { before, held } = game.history.at(-1)!;
  return { ...game, board: before, held, history: game.history.slice(0, -1) };
}
