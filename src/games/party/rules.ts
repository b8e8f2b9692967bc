import { lossBy, type Dice, type Rules } from '../sixes/rule-sets.js';

export const MAX_ROUNDS = 20;

export interface Terms {
  readonly rules: Rules;
  readonly rounds: number;
}

/** With no names, `scores` and `standing` are empty. */
export interface Board {
  /** Everyone shares each throw, so to the code that all games share they are one seat. */
  active: 0;
  /** From 1. It is past the last round once the game is over. */
  round: number;
  running: number;
  scores: number[];
  standing: boolean[];
}

/** Players sit down. With no names, an empty list stands for everyone. */
export interface Sitting {
  sit: number[];
  /** If nobody is left standing: the rolls that the screen's dice would have gone on to. */
  rest?: Dice[];
}

export type Move = Dice | Sitting;

/** One move and what came of it. */
export interface Outcome {
  before: Board;
  move: Move;
  result: 'rolled' | 'sat' | 'allSat' | 'six' | 'seven';
  after: Board;
}

export const isRoll = (move: Move): move is Dice => Array.isArray(move);
export const isBust = ({ result }: Outcome): boolean => result === 'six' || result === 'seven';
export const endsRound = ({ before, after }: Outcome): boolean => after.round > before.round;

/** What `rolls` add up to, without any that loses. */
export const pointsOf = (rolls: Dice[], rules: Rules): number =>
  rolls.reduce((sum, dice) => sum + (lossBy(dice, rules) ? 0 : dice[0] + dice[1]), 0);

export const whoStands = ({ standing }: Board): number[] =>
  standing.flatMap((stands, player) => (stands ? player : []));

export function startOfRound(round: number, scores: number[]): Board {
  return { active: 0, round, running: 0, scores, standing: scores.map(() => true) };
}

export function maySit(board: Board, players: number[]): boolean {
  const standing = whoStands(board);
  const isSomebody = players.length > 0 || !board.scores.length;
  return board.running > 0 && isSomebody && players.every((player) => standing.includes(player));
}

export function play(before: Board, move: Move, rules: Rules): Outcome {
  const { round, running } = before;
  const outcome = (result: Outcome['result'], after: Board): Outcome => ({ before, move, result, after });

  if (!isRoll(move)) {
    const scores = before.scores.map((score, player) => score + (move.sit.includes(player) ? running : 0));
    const standing = before.standing.map((stands, player) => stands && !move.sit.includes(player));
    return standing.includes(true)
      ? outcome('sat', { ...before, scores, standing })
      : outcome('allSat', startOfRound(round + 1, scores));
  }
  const loss = lossBy(move, rules);
  if (!loss) return outcome('rolled', { ...before, running: running + move[0] + move[1] });
  const scores = before.scores.map((score, player) => (loss === 'seven' && before.standing[player] ? 0 : score));
  return outcome(loss, startOfRound(round + 1, scores));
}
