import { and, assign, emit, enqueueActions, not, setup, type SnapshotFrom } from 'xstate';
import type { Deal } from '../../core/common-options.js';
import type { Pace } from '../../core/pace.js';
import { finished, isPractice } from '../../core/game.js';
import { readInput, textOf } from '../../core/options.js';
import {
  enteredAfter,
  entryGuards,
  facesBrought,
  throwsByHand,
  type Entry,
  type Roll,
} from '../../core/real-dice.js';
import { isComputer, type Difficulty } from '../../core/seats.js';
import * as chart from '../../core/statechart.js';
import { askThePage, chooseMove, turnOf } from './computer.js';
import {
  canUndo,
  facesAwaited,
  lastOutcome,
  makeMove,
  mendableFaces,
  nextThrow,
  openGame,
  thrownDice,
  undoMove,
  type Game,
} from './game.js';
import { namesFor, OPTIONS, type Opponent, type Options, type Starter } from './options.js';
import { type Rules } from './rule-sets.js';
import { canPass, isBust, play, type Choice, type Outcome, type Pair, type Seat } from './rules.js';
import { medium, type StrategyOption } from './strategies.js';
import { summarize, type SixesGame } from './summary.js';
import { countWin, TALLY, type Tally } from './wins.js';

/** Each is read as the element reads its attribute, and has the same default. */
export interface SixesInput {
  rules?: Rules;
  goal?: number;
  opponent?: Opponent;
  difficulty?: Difficulty;
  strategy?: StrategyOption | null;
  starter?: Starter;
  seed?: string | null;
  deal?: Deal;
  pace?: Pace;
  realDice?: boolean;
  rollDie?: (() => number) | null;
}

type PlayerEvent = Roll | Entry | { type: 'PASS' } | { type: 'UNDO' } | { type: 'STEP' } | { type: 'NEW_GAME' };

type Emitted =
  | { type: 'game-start' }
  | { type: 'game-roll'; player: Seat; dice: Pair }
  | { type: 'game-bust'; player: Seat; kind: 'six' | 'seven'; lost: number }
  | { type: 'game-pass'; player: Seat; banked: number }
  | { type: 'game-won'; winner: Seat }
  | { type: 'announced' | 'entered' | 'undone' }
  | chart.ErrorNotice;

const PATIENCE_SECONDS = 10;

/** What the dice in the air will do. */
const landing = (game: Game): Outcome => play(game.board, game.thrown!, game);

const sixes = setup({
  types: {
    context: {} as chart.GameContext<Options, Game, Tally, Choice>,
    input: {} as SixesInput | undefined,
    events: {} as PlayerEvent | chart.HostEvent<Options, Game, Tally>,
    emitted: {} as Emitted,
    tags: {} as 'automatic' | 'announced' | 'over',
  },
  actors: { chooseMove: chart.decision(chooseMove), askThePage: chart.decision(askThePage) },
  delays: {
    tumble: chart.paced(650),
    showBust: chart.paced(1900),
    showPass: chart.paced(1100),
    showIntent: (args) => chart.announcement(args, 1200, canPass(args.context.game.board)),
    patience: PATIENCE_SECONDS * 1000,
  },
  guards: {
    computerToMove: ({ context }) => isComputer(context.game),
    hasStarted: ({ context }) => context.game.started,
    hasRolled: ({ context }) => canPass(context.game.board),
    losesTurn: ({ context }) => isBust(landing(context.game)),
    reachesGoal: ({ context }) => landing(context.game).result === 'won',
    meansToPass: ({ context }) => context.intent === 'pass',
    pageDecides: ({ context }) => typeof context.options.strategy === 'function',
    waitsForStep: chart.waitsForStep,
    opensInPlay: ({ context }) => !!context.game.opensInPlay,
    realDiceAreThrown: ({ context: { game } }) => !!game.thrown && throwsByHand(game),
    ...entryGuards(facesAwaited, mendableFaces),
    canUndo: ({ context }) => canUndo(context.game),
  },
  actions: {
    start: enqueueActions(({ context, enqueue }) => {
      if (!context.game.started) enqueue.emit({ type: 'game-start' });
      enqueue.assign({ game: chart.played(context) });
    }),
    throwDice: enqueueActions(({ context, event, enqueue }) => {
      const { dice, stream, errors } = chart.drawDice(context, event, nextThrow(context.game));
      enqueue.assign({ game: { ...context.game, thrown: dice && thrownDice(dice), stream } });
      for (const error of errors) enqueue.emit(error);
    }),
    land: enqueueActions(({ context, enqueue }) => {
      const dice = context.game.thrown!;
      const player = context.game.board.active;
      const game = makeMove(context.game, dice);
      const { result, points } = lastOutcome(game)!;
      enqueue.assign({ game });
      enqueue.emit({ type: 'game-roll', player, dice: [...dice] });
      if (result === 'six' || result === 'seven')
        enqueue.emit({ type: 'game-bust', player, kind: result, lost: points });
    }),
    bank: enqueueActions(({ context: { game }, enqueue }) => {
      enqueue.assign({ game: makeMove(game, 'pass') });
      enqueue.emit({ type: 'game-pass', player: game.board.active, banked: game.board.running });
    }),
    countWin: enqueueActions(({ context: { game, tally, options }, enqueue }) => {
      const { id, opponent, board } = game;
      const playedBy = namesFor(game, options);
      enqueue.assign({ game: { ...finished(game, options), playedBy } });
      if (!isPractice(game))
        enqueue.assign({ tally: { ...tally, [opponent]: countWin(tally[opponent], id, board.active, playedBy) } });
      enqueue.emit({ type: 'game-won', winner: board.active });
    }),

    takeThrow: assign(({ context: { game }, event }) => ({
      game: { ...game, thrown: thrownDice(facesBrought(game, event, facesAwaited(game))!) },
    })),
    enter: enqueueActions(({ context: { game }, event, enqueue }) => {
      enqueue.assign({ game: { ...game, entered: enteredAfter(game, event, facesAwaited(game)) } });
      enqueue.emit({ type: 'entered' });
    }),
    reopenThrow: assign(({ context: { game } }) => ({
      game: { ...undoMove(game), entered: mendableFaces(game)! },
    })),
    undo: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ game: undoMove(context.game) });
      enqueue.emit({ type: 'undone' });
    }),

    forgetIntent: assign({ intent: null, stepped: false }),
    intend: assign((_, intent: Choice) => ({ intent })),
    fallBackToMedium: assign(({ context }) => ({ intent: medium(context.game.rules)(turnOf(context.game)) })),
    reportStrategyFault: emit((_, fault: string) => ({
      type: 'game-error' as const,
      code: 'attribute' as const,
      message: `strategy ${fault}. Medium made the move.`,
    })),
    warnOfSolver: (_, fault: string) => chart.warnOfSolver(fault, 'Medium made the move.'),
    announce: emit({ type: 'announced' }),
    rememberStep: assign({ stepped: true }),

    openGame: assign(({ context }) => ({ game: openGame(context.options, context.game) })),
  },
});

/** Sixes and Sevens, and Pig. The top-level states are the game's phases. */
export const sixesMachine = sixes.createMachine({
  id: 'sixes',
  context: ({ input }) => {
    const options = readInput(OPTIONS, input);
    return chart.openingContext(options, openGame(options), TALLY.empty);
  },
  initial: 'ready',

  states: {
    ready: {
      always: { guard: 'opensInPlay', target: 'choosing' },
      on: {
        ROLL: [
          { guard: 'computerToMove', target: 'aiThinking', actions: 'start' },
          { guard: not('throwsByHand'), target: 'rolling', actions: ['start', 'throwDice'] },
        ],
      },
    },

    choosing: {
      on: {
        ROLL: { guard: not('throwsByHand'), target: 'rolling', actions: ['start', 'throwDice'] },
        PASS: { guard: and(['hasRolled', not('isEntering')]), target: 'passing', actions: ['start', 'bank'] },
      },
    },

    rolling: {
      tags: 'automatic',
      after: {
        tumble: [
          { guard: 'losesTurn', target: 'busted', actions: 'land' },
          { guard: 'reachesGoal', target: 'won', actions: ['land', 'countWin'] },
          { guard: 'computerToMove', target: 'aiThinking', actions: 'land' },
          { target: 'choosing', actions: 'land' },
        ],
      },
    },

    busted: {
      tags: 'automatic',
      after: { showBust: [{ guard: 'computerToMove', target: 'aiThinking' }, { target: 'choosing' }] },
    },

    passing: {
      tags: 'automatic',
      after: { showPass: [{ guard: 'computerToMove', target: 'aiThinking' }, { target: 'choosing' }] },
    },

    aiThinking: {
      tags: 'automatic',
      entry: 'forgetIntent',
      initial: 'beginning',
      // A step that comes before the decision is kept for it.
      on: { STEP: { guard: 'waitsForStep', actions: 'rememberStep' } },
      states: {
        beginning: {
          always: [
            { guard: not('hasRolled'), target: 'announcing', actions: { type: 'intend', params: 'roll' } },
            { guard: 'pageDecides', target: 'askingThePage' },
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
              actions: ['fallBackToMedium', { type: 'warnOfSolver', params: ({ event }) => textOf(event.error) }],
            },
          },
        },
        askingThePage: {
          invoke: {
            src: 'askThePage',
            input: ({ context }) => context,
            onDone: { target: 'announcing', actions: { type: 'intend', params: ({ event }) => event.output } },
            onError: {
              target: 'announcing',
              actions: [
                'fallBackToMedium',
                { type: 'reportStrategyFault', params: ({ event }) => (event.error as Error).message },
              ],
            },
          },
          after: {
            patience: {
              target: 'announcing',
              actions: [
                'fallBackToMedium',
                { type: 'reportStrategyFault', params: `did not answer in ${PATIENCE_SECONDS} s` },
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
        { guard: 'meansToPass', target: 'passing', actions: 'bank' },
        { target: 'rolling', actions: 'throwDice' },
      ],
    },

    won: {
      tags: 'over',
      on: { NEW_GAME: { target: 'ready', actions: 'openGame' } },
    },
  },

  // Real dice land at once. They are entered and mended in any phase, so that no delay holds the table up.
  always: [
    { guard: and(['realDiceAreThrown', 'losesTurn']), target: '.busted', actions: 'land' },
    { guard: and(['realDiceAreThrown', 'reachesGoal']), target: '.won', actions: ['land', 'countWin'] },
    { guard: 'realDiceAreThrown', target: '.choosing', actions: 'land' },
  ],
  on: {
    ROLL: { guard: and(['awaitsFaces', 'bringsThrow']), target: '.rolling', actions: ['takeThrow', 'start'] },
    ENTER: [
      { guard: and(['awaitsFaces', 'bringsThrow']), target: '.rolling', actions: ['takeThrow', 'start'] },
      { guard: and(['awaitsFaces', 'bringsFace', 'hasStarted']), target: '.choosing', actions: 'enter' },
      { guard: and(['awaitsFaces', 'bringsFace']), actions: 'enter' },
    ],
    ERASE: [
      { guard: 'canErase', actions: 'enter' },
      { guard: 'canMend', target: '.choosing', actions: ['reopenThrow', 'enter'] },
    ],
    UNDO: [
      { guard: 'isEntering', actions: 'enter' },
      { guard: 'canUndo', target: '.choosing', actions: 'undo' },
    ],

    // A game may be abandoned in any phase.
    NEW_GAME: { target: '.ready', actions: 'openGame' },
    ...chart.hostTransitions(['ready', 'choosing', 'rolling', 'busted', 'passing', 'aiThinking', 'won']),
  },
});

/** The game in a snapshot: the element's `game`, without `names`. */
export const gameOf = (snapshot: SnapshotFrom<typeof sixesMachine>): Omit<SixesGame, 'names'> =>
  summarize(chart.stateOf(snapshot));
