import type { EmittedFrom, EventFromLogic, SnapshotFrom } from 'xstate';
import type { Definition } from '../../core/definition.js';
import { adviceJob } from './advice-job.js';
import { BEST_SCORES, readBestScores } from './best-scores.js';
import { setUpAgain } from './game.js';
import { yahtzeeMachine } from './machine.js';
import { MULTIPLAYER } from './multiplayer.js';
import { OPTIONS, tableOptions } from './options.js';
import { phasesOf, readGame, writeGame } from './record.js';
import { reviewGame, type JudgedMove } from './review.js';
import { sheetTotal } from './rules.js';
import { Adviser } from './solver/adviser.js';
import { summarize, type YahtzeeState } from './summary.js';
import type { YAHTZEE_MESSAGES } from './view/messages.js';

export interface Yahtzee {
  snapshot: SnapshotFrom<typeof yahtzeeMachine>;
  event: EventFromLogic<typeof yahtzeeMachine>;
  emitted: EmittedFrom<typeof yahtzeeMachine>;
  summary: YahtzeeState;
  advice: Adviser;
  review: JudgedMove[];
  words: keyof typeof YAHTZEE_MESSAGES;
}

export const YAHTZEE: Definition<Yahtzee> = {
  machine: yahtzeeMachine,
  options: OPTIONS,
  fixed: ['rules', 'players', 'opponent', 'difficulty', 'seed', 'deal', 'realDice'],
  settings: ['rules', 'players', 'opponent', 'difficulty', 'realDice', 'coach', 'pace', 'sound'],
  setUpAgain,
  summarize,

  tag: 'yahtzee-game',
  namesOf: () => [],
  tally: BEST_SCORES,
  writeGame,
  readGame,
  readTally: readBestScores,
  phasesOf,

  adviceJob,
  solveAll: ({ rules }, options) => Adviser.solve(rules, [{}], tableOptions(options)),
  review: (game, options) => reviewGame(game, tableOptions(options)),
  reviewsAtOnce: false,
  mistakesIn: (judged) => judged.flatMap(({ move, cost }) => (cost ? { player: move.before.active, cost } : [])),

  termsOf: ({ rules }) => ({ rules }),
  scoresOf: ({ board }) => board.sheets.map(sheetTotal),
  multiplayer: MULTIPLAYER,
};
