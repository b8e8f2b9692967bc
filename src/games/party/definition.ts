import type { EmittedFrom, EventFromLogic, SnapshotFrom } from 'xstate';
import type { StoreDefinition } from '../../core/definition.js';
import { bestPlay, type BestPlay } from './best-play.js';
import { setUpAgain } from './game.js';
import { partyMachine } from './machine.js';
import { OPTIONS } from './options.js';
import { phasesOf, readGame, readTally, writeGame } from './record.js';
import { solveRounds } from './solver.js';
import { summarize, type PartyGame } from './summary.js';
import { TALLY } from './tally.js';
import type { PARTY_MESSAGES } from './view/messages.js';

export interface Party {
  snapshot: SnapshotFrom<typeof partyMachine>;
  event: EventFromLogic<typeof partyMachine>;
  emitted: EmittedFrom<typeof partyMachine>;
  summary: PartyGame;
  advice: never;
  review: BestPlay;
  words: keyof typeof PARTY_MESSAGES;
}

export const PARTY: StoreDefinition<Party> = {
  machine: partyMachine,
  options: OPTIONS,
  fixed: ['rules', 'rounds', 'players', 'seed', 'realDice'],
  settings: ['rules', 'rounds', 'players', 'realDice', 'pace', 'sound'],
  setUpAgain,
  summarize,

  tag: 'sixes-sevens-party',
  // The game holds its own names.
  namesOf: () => [],
  tally: TALLY,
  writeGame,
  readGame,
  readTally,
  phasesOf,

  // The best play is kept for the ending.
  adviceJob: () => null,
  *review(game) {
    return bestPlay(game, yield* solveRounds(game));
  },
  reviewsAtOnce: true,
};
