import type { EmittedFrom, EventFromLogic, SnapshotFrom } from 'xstate';
import type { Definition } from '../../core/definition.js';
import { hasComputer, isComputer } from '../../core/seats.js';
import { setUpAgain } from './game.js';
import { sixesMachine } from './machine.js';
import { MULTIPLAYER } from './multiplayer.js';
import { namesAgainst, OPTIONS, validate } from './options.js';
import { phasesOf, readGame, writeGame } from './record.js';
import { reviewGame, type Review } from './review.js';
import { keyOf, sameTerms } from './rule-sets.js';
import { solveShared } from './solver-jobs.js';
import type { Solution } from './solver.js';
import { isSolvable } from './strategies.js';
import { summarize, type SixesGame } from './summary.js';
import { readTally, TALLY } from './wins.js';
import type { SIXES_MESSAGES } from './view/messages.js';

export interface Sixes {
  snapshot: SnapshotFrom<typeof sixesMachine>;
  event: EventFromLogic<typeof sixesMachine>;
  emitted: EmittedFrom<typeof sixesMachine>;
  summary: SixesGame;
  advice: Solution;
  review: Review;
  words: keyof typeof SIXES_MESSAGES;
}

export const SIXES: Definition<Sixes> = {
  machine: sixesMachine,
  options: OPTIONS,
  fixed: ['rules', 'goal', 'opponent', 'difficulty', 'starter', 'startAt', 'seed', 'deal', 'realDice'],
  settings: ['goal', 'opponent', 'difficulty', 'playerOne', 'playerTwo', 'realDice', 'coach', 'pace', 'sound'],
  variants: { computerName: 'playerTwo' },
  validate,
  setUpAgain,
  summarize,

  tag: 'sixes-sevens',
  namesOf: namesAgainst,
  tally: TALLY,
  writeGame,
  readGame,
  readTally,
  phasesOf,

  adviceJob({ phase, game }, { coach, strategy }, known) {
    const playsPerfectly = hasComputer(game) && (strategy ?? game.difficulty) === 'hard';
    // Real dice have no tumble in which to solve.
    const wanted = (coach !== 'off' && (phase !== 'ready' || game.realDice)) || (game.started && playsPerfectly);
    return wanted && isSolvable(game) && !sameTerms(game, known)
      ? { key: keyOf(game), start: () => solveShared(game) }
      : null;
  },

  *solveAll(game) {
    return isSolvable(game) ? yield* solveShared(game) : null;
  },
  *review(game) {
    return isSolvable(game) ? reviewGame(game, yield* solveShared(game)) : null;
  },
  reviewsAtOnce: true,
  mistakesIn: ({ mistakes }, game) =>
    mistakes
      .map(({ board, cost }) => ({ player: board.active, cost }))
      .filter(({ player }) => !isComputer(game, player)),

  termsOf: ({ rules, goal }) => ({ rules, goal }),
  scoresOf: ({ board }) => [...board.scores],
  multiplayer: MULTIPLAYER,
};
