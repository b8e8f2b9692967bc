import { lossBy, type Terms } from './rule-sets.js';

export type Seat = 0 | 1;
export type Pair<Item = number> = [Item, Item];
export type Move = Pair | 'pass';
export type Choice = 'roll' | 'pass';

/** The cumulative scores, the running score and who is to move. */
export interface Board {
  scores: Pair;
  running: number;
  active: Seat;
}

/** A board as the player to move sees it. */
export interface Position {
  own: number;
  opponent: number;
  running: number;
}

/** One move and what came of it. */
export interface Outcome {
  before: Board;
  move: Move;
  result: 'rolled' | 'six' | 'seven' | 'passed' | 'won';
  /** Added by a roll, lost by a six or a seven, or banked by a pass or a win. */
  points: number;
  after: Board;
}

export const MAX_GOAL = 1000;
export const SEATS: Pair<Seat> = [0, 1];

const otherSeat = (seat: Seat): Seat => (seat ? 0 : 1);
export const perSeat = <Item>(make: (seat: Seat) => Item): Pair<Item> => [make(0), make(1)];
export const choiceOf = (move: Move): Choice => (move === 'pass' ? move : 'roll');
/** The faces that were thrown, without the 0 that stands for a missing die. */
export const facesOf = (dice: Pair): number[] => dice.filter(Boolean);
export const canPass = ({ running }: Board): boolean => running > 0;
export const isBust = ({ result }: Outcome): boolean => result === 'six' || result === 'seven';
export const endsTurn = ({ result }: Outcome): boolean => result !== 'rolled';

export function positionOf({ scores, running, active }: Board): Position {
  return { own: scores[active], opponent: scores[otherSeat(active)], running };
}

export function isInPlay({ own, opponent, running }: Position, goal: number): boolean {
  return own + running < goal && opponent < goal;
}

export function play(before: Board, move: Move, { rules, goal }: Terms): Outcome {
  const { scores, running, active } = before;
  const own = scores[active];
  const endTurn = (result: Outcome['result'], points: number, score: number): Outcome => ({
    before,
    move,
    result,
    points,
    after: {
      scores: perSeat((seat) => (seat === active ? score : scores[seat])),
      running: 0,
      active: result === 'won' ? active : otherSeat(active),
    },
  });

  if (move === 'pass') return endTurn('passed', running, own + running);
  const loss = lossBy(move, rules);
  if (loss === 'seven') return endTurn(loss, own + running, 0);
  if (loss === 'six') return endTurn(loss, running, own);
  const points = move[0] + move[1];
  const raised = running + points;
  if (own + raised >= goal) return endTurn('won', raised, own + raised);
  return { before, move, result: 'rolled', points, after: { scores, running: raised, active } };
}
