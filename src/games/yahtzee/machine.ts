import { and, assign, emit, enqueueActions, not, setup, type SnapshotFrom } from 'xstate';
import type { Deal } from '../../core/common-options.js';
import type { Pace } from '../../core/pace.js';
import { finished, isPractice } from '../../core/game.js';
import { readInput, textOf } from '../../core/options.js';
import { enteredAfter, entryGuards, facesBrought, type Entry, type Roll } from '../../core/real-dice.js';
import { isComputer, type Difficulty } from '../../core/seats.js';
import * as chart from '../../core/statechart.js';
import { BEST_SCORES, countScores, type BestScores } from './best-scores.js';
import { chooseMove, type Intent } from './computer.js';
import {
  canHold,
  canRoll,
  canUndo,
  facesAwaited,
  isOver,
  landDice,
  mendableFaces,
  nextThrow,
  NONE_HELD,
  offerAt,
  openGame,
  padIsOpen,
  undoMove,
  winnersOf,
  withHeldDice,
  writeCell,
  type Game,
} from './game.js';
import { OPTIONS, type Opponent, type Options, type WasmMode } from './options.js';
import type { Offer } from './rules.js';
import type { Row, Rules } from './scoring.js';
import { medium } from './strategies/medium.js';
import { summarize, type YahtzeeState } from './summary.js';

/** Each is read as the element reads its attribute, and has the same default. */
export interface YahtzeeInput {
  rules?: Rules;
  players?: string | readonly string[] | null;
  opponent?: Opponent;
  difficulty?: Difficulty;
  seed?: string | null;
  deal?: Deal;
  pace?: Pace;
  realDice?: boolean;
  rollDie?: (() => number) | null;
  wasm?: WasmMode;
}

type Score = { type: 'SCORE'; row: Row; column?: number };
type PlayerEvent =
  | Roll
  | Entry
  | { type: 'HOLD'; index: number }
  | Score
  | { type: 'UNDO' }
  | { type: 'STEP' }
  | { type: 'NEW_GAME' };

type Emitted =
  | { type: 'game-start' }
  | { type: 'game-roll'; player: number; dice: number[] }
  | { type: 'game-score'; player: number; row: Row; column: number; points: number }
  | { type: 'game-won'; winners: number[] }
  | { type: 'held' | 'entered' | 'undone' | 'announced' }
  | chart.ErrorNotice;

const offerFor = (game: Game, { row, column = 0 }: Score): Offer | undefined => offerAt(game, { row, column });

const yahtzee = setup({
  types: {
    context: {} as chart.GameContext<Options, Game, BestScores, Intent>,
    input: {} as YahtzeeInput | undefined,
    events: {} as PlayerEvent | chart.HostEvent<Options, Game, BestScores>,
    emitted: {} as Emitted,
    tags: {} as 'automatic' | 'announced' | 'over',
  },
  actors: { chooseMove: chart.decision(chooseMove) },
  delays: {
    tumble: chart.paced(650),
    // The first throw waits longer, since it ends the chance to undo.
    showIntent: (args) =>
      chart.announcement(args, canUndo(args.context.game) ? 3000 : 1500, !!args.context.game.board.dice),
  },
  guards: {
    computerToMove: ({ context }) => isComputer(context.game),
    hasRolled: ({ context }) => !!context.game.board.dice,
    canRoll: ({ context }) => canRoll(context.game),
    canHold: ({ context: { game }, event }) =>
      event.type === 'HOLD' && canHold(game) && [...game.held.keys()].includes(event.index),
    canScore: ({ context, event }) => event.type === 'SCORE' && !!offerFor(context.game, event),
    canUndo: ({ context }) => canUndo(context.game),
    cardsAreFull: ({ context }) => isOver(context.game),
    meansToScore: ({ context }) => !!context.intent?.offer,
    waitsForStep: chart.waitsForStep,
    ...entryGuards(facesAwaited, mendableFaces),
    padIsOpen: ({ context }) => padIsOpen(context.game, context.options),
  },
  actions: {
    start: enqueueActions(({ context, enqueue }) => {
      if (!context.game.started) enqueue.emit({ type: 'game-start' });
      enqueue.assign({ game: chart.played(context) });
    }),
    toggleHold: enqueueActions(({ context: { game }, enqueue }, index: number) => {
      enqueue.assign({ game: { ...game, held: game.held.with(index, !game.held[index]) } });
      enqueue.emit({ type: 'held' });
    }),
    throwDice: enqueueActions(({ context, event, enqueue }) => {
      const { game } = context;
      const { dice, stream, errors } = chart.drawDice(context, event, nextThrow(game));
      enqueue.assign({ game: { ...game, thrown: dice && withHeldDice(game, dice), stream } });
      for (const error of errors) enqueue.emit(error);
    }),
    land: enqueueActions(({ context: { game }, enqueue }) => {
      enqueue.assign({ game: landDice(game, game.thrown!) });
      enqueue.emit({ type: 'game-roll', player: game.board.active, dice: [...game.thrown!] });
    }),
    write: enqueueActions(({ context: { game }, enqueue }, offer: Offer) => {
      const { row, column, points } = offer;
      enqueue.assign({ game: writeCell(game, offer) });
      enqueue.emit({ type: 'game-score', player: game.board.active, row, column, points });
    }),
    undo: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ game: undoMove(context.game) });
      enqueue.emit({ type: 'undone' });
    }),
    countScores: enqueueActions(({ context: { game, tally, options }, enqueue }) => {
      enqueue.assign({ game: finished(game, options) });
      if (!isPractice(game)) enqueue.assign({ tally: countScores(tally, game) });
      enqueue.emit({ type: 'game-won', winners: winnersOf(game) });
    }),

    takeThrow: assign(({ context: { game }, event }) => ({
      game: { ...game, thrown: withHeldDice(game, facesBrought(game, event, facesAwaited(game))!) },
    })),
    enter: enqueueActions(({ context: { game }, event, enqueue }) => {
      enqueue.assign({ game: { ...game, entered: enteredAfter(game, event, facesAwaited(game)) } });
      enqueue.emit({ type: 'entered' });
    }),
    reopenThrow: assign(({ context: { game } }) => ({
      game: { ...undoMove(game), entered: mendableFaces(game)! },
    })),

    forgetIntent: assign({ intent: null, stepped: false }),
    // The dice to keep are held at once, for all to see.
    intend: assign(({ context: { game } }, intent: Intent) => ({
      intent,
      game: { ...game, held: intent.hold ?? game.held },
    })),
    warnOfSolver: (_, fault: string) => chart.warnOfSolver(fault, 'Medium made the move.'),
    announce: emit({ type: 'announced' }),
    rememberStep: assign({ stepped: true }),

    openGame: assign(({ context }) => ({ game: openGame(context.options, context.game) })),
  },
});

/** Yahtzee. The top-level states are the game's phases. */
export const yahtzeeMachine = yahtzee.createMachine({
  id: 'yahtzee',
  context: ({ input }) => {
    const options = readInput(OPTIONS, input);
    return chart.openingContext(options, openGame(options), BEST_SCORES.empty);
  },
  initial: 'ready',

  states: {
    ready: {
      on: {
        ROLL: { guard: not('throwsByHand'), target: 'rolling', actions: ['start', 'throwDice'] },
        // With real dice, a game may begin with a row that is crossed out.
        SCORE: {
          guard: 'canScore',
          target: 'choosing',
          actions: ['start', { type: 'write', params: ({ context, event }) => offerFor(context.game, event)! }],
        },
      },
    },

    choosing: {
      // Every landing and every row leads here first, so this is where the turn changes hands.
      always: [
        { guard: 'cardsAreFull', target: 'won', actions: 'countScores' },
        { guard: 'computerToMove', target: 'aiThinking' },
      ],
      on: {
        ROLL: { guard: and(['canRoll', not('throwsByHand')]), target: 'rolling', actions: ['start', 'throwDice'] },
        HOLD: { guard: 'canHold', actions: { type: 'toggleHold', params: ({ event }) => event.index } },
        SCORE: {
          guard: 'canScore',
          actions: ['start', { type: 'write', params: ({ context, event }) => offerFor(context.game, event)! }],
        },
        UNDO: { guard: and(['canUndo', not('isEntering')]), actions: 'undo' },
      },
    },

    rolling: {
      tags: 'automatic',
      // Real dice have landed already.
      always: { guard: 'throwsByHand', target: 'choosing', actions: 'land' },
      after: { tumble: { target: 'choosing', actions: 'land' } },
    },

    aiThinking: {
      tags: 'automatic',
      entry: 'forgetIntent',
      initial: 'beginning',
      on: {
        UNDO: { guard: 'canUndo', target: 'choosing', actions: 'undo' },
        // A step that comes before the decision is kept for it.
        STEP: { guard: 'waitsForStep', actions: 'rememberStep' },
      },
      states: {
        beginning: {
          always: [
            {
              guard: not('hasRolled'),
              target: 'announcing',
              actions: { type: 'intend', params: { hold: NONE_HELD } },
            },
            { target: 'deciding' },
          ],
        },
        deciding: {
          invoke: {
            src: 'chooseMove',
            input: ({ context }) => context,
            onDone: { target: 'announcing', actions: { type: 'intend', params: ({ event }) => event.output } },
            onError: {
              target: 'announcing',
              actions: [
                { type: 'intend', params: ({ context }) => medium(context.game) },
                { type: 'warnOfSolver', params: ({ event }) => textOf(event.error) },
              ],
            },
          },
        },
        announcing: {
          tags: 'announced',
          entry: 'announce',
          initial: 'byClock',
          states: {
            byClock: { always: { guard: 'waitsForStep', target: 'byStep' }, after: { showIntent: '#decided' } },
            byStep: { always: { guard: not('waitsForStep'), target: 'byClock' }, on: { STEP: '#decided' } },
          },
        },
        decided: { id: 'decided', type: 'final' },
      },
      onDone: [
        {
          guard: 'meansToScore',
          target: 'choosing',
          actions: { type: 'write', params: ({ context }) => context.intent!.offer! },
        },
        { target: 'rolling', actions: 'throwDice' },
      ],
    },

    won: {
      tags: 'over',
      on: { NEW_GAME: { target: 'ready', actions: 'openGame' } },
    },
  },

  on: {
    // Real dice are entered and mended wherever a person is to throw.
    ROLL: { guard: and(['awaitsFaces', 'bringsThrow']), target: '.rolling', actions: ['takeThrow', 'start'] },
    ENTER: [
      { guard: and(['padIsOpen', 'bringsThrow']), target: '.rolling', actions: ['takeThrow', 'start'] },
      { guard: and(['padIsOpen', 'bringsFace']), actions: 'enter' },
    ],
    ERASE: [
      { guard: 'canErase', actions: 'enter' },
      { guard: 'canMend', actions: ['reopenThrow', 'enter'] },
    ],
    UNDO: { guard: 'isEntering', actions: 'enter' },

    // A game may be abandoned in any phase.
    NEW_GAME: { target: '.ready', actions: 'openGame' },
    ...chart.hostTransitions(['ready', 'choosing', 'rolling', 'aiThinking', 'won']),
  },
});

/** The game in a snapshot: the element's `game`, without `names`. */
export const gameOf = (snapshot: SnapshotFrom<typeof yahtzeeMachine>): Omit<YahtzeeState, 'names'> =>
  summarize(chart.stateOf(snapshot));
