import { and, assign, emit, enqueueActions, not, setup, type EventObject } from 'xstate';
import { readInput } from '../../core/options.js';
import { enteredAfter, entryGuards, facesBrought, type Entry, type Roll } from '../../core/real-dice.js';
import * as chart from '../../core/statechart.js';
import { thrownDice } from '../sixes/game.js';
import { lossBy, type Dice } from '../sixes/rule-sets.js';
import { drawRolls, LONGEST_REST } from './dice.js';
import {
  canUndo,
  facesAwaited,
  isOver,
  lastMove,
  makeMove,
  mayStand,
  openGame,
  standUp,
  undoMove,
  type Game,
} from './game.js';
import { OPTIONS, type Options } from './options.js';
import { LONGEST_LIST } from './pasted.js';
import { winnersOf } from './results.js';
import { maySit, play, whoStands, type Move } from './rules.js';
import { TALLY, withText, type Tally } from './tally.js';

type PlayerEvent =
  | Roll
  | Entry
  | { type: 'SIT'; player?: number }
  | { type: 'SIT_ALL' }
  | { type: 'STAND'; player: number }
  | { type: 'UNDO' }
  | { type: 'TOTALS'; text: string }
  // The shell asks every chart whether it waits for a step. This one never does.
  | { type: 'STEP' }
  | { type: 'NEW_GAME' };

type Emitted =
  | { type: 'game-roll'; dice: Dice }
  | { type: 'game-pass'; player: number | null; banked: number }
  | { type: 'game-bust'; kind: 'six' | 'seven'; lost: number; players: number[] }
  | { type: 'game-won'; winners: number[] }
  | { type: 'stood'; player: number }
  | { type: 'undone'; move: Move }
  | { type: 'entered' }
  | chart.ErrorNotice;

const sittersIn = (event: EventObject & { player?: number }, { board }: Game): number[] =>
  event.type === 'SIT' ? [event.player ?? NaN] : whoStands(board);

const party = setup({
  types: {
    context: {} as chart.GameContext<Options, Game, Tally, never>,
    input: {} as Partial<Options> | undefined,
    events: {} as PlayerEvent | chart.HostEvent<Options, Game, Tally>,
    emitted: {} as Emitted,
    tags: {} as 'automatic',
  },
  delays: { tumble: chart.paced(650), showBust: chart.paced(2400) },
  guards: {
    losesRound: ({ context: { game } }) => !!lossBy(game.thrown!, game.rules),
    maySit: ({ context: { game }, event }) => !game.entered && maySit(game.board, sittersIn(event, game)),
    mayStand: ({ context: { game }, event }) =>
      !game.entered && event.type === 'STAND' && mayStand(game, event.player),
    isOver: ({ context }) => isOver(context.game),
    hasStarted: ({ context }) => context.game.started,
    canUndo: ({ context }) => canUndo(context.game),
    isShortEnough: ({ event }) => 'text' in event && event.text.length <= LONGEST_LIST,
    ...entryGuards<Game>(facesAwaited, () => null),
  },
  actions: {
    start: assign(({ context }) => ({ game: chart.played(context) })),
    throwDice: enqueueActions(({ context, enqueue }) => {
      const { rolls, game, errors } = drawRolls(context, 1);
      enqueue.assign({ game: { ...game, thrown: rolls[0] } });
      for (const error of errors) enqueue.emit(error);
    }),
    land: enqueueActions(({ context: { game }, enqueue }) => {
      const dice = game.thrown!;
      const kind = lossBy(dice, game.rules);
      enqueue.assign({ game: makeMove(game, dice) });
      enqueue.emit({ type: 'game-roll', dice: [...dice] });
      if (kind) enqueue.emit({ type: 'game-bust', kind, lost: game.board.running, players: whoStands(game.board) });
    }),
    sit: enqueueActions(({ context, event, enqueue }) => {
      const { board, rules, realDice } = context.game;
      const sit = sittersIn(event, context.game);
      const playsOn = !realDice && play(board, { sit }, rules).result === 'allSat';
      const rest = playsOn ? drawRolls(context, LONGEST_REST) : null;
      enqueue.assign({ game: makeMove(rest?.game ?? context.game, { sit, ...(rest && { rest: rest.rolls }) }) });
      for (const player of sit.length ? sit : [null])
        enqueue.emit({ type: 'game-pass', player, banked: board.running });
      for (const error of rest?.errors ?? []) enqueue.emit(error);
    }),
    stand: enqueueActions(({ context, enqueue }, player: number) => {
      enqueue.assign({ game: standUp(context.game, player) });
      enqueue.emit({ type: 'stood', player });
    }),
    undo: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ game: undoMove(context.game) });
      enqueue.emit({ type: 'undone', move: lastMove(context.game) });
    }),
    nameWinners: emit(({ context }) => ({
      type: 'game-won' as const,
      winners: winnersOf(context.game.board.scores),
    })),
    keepTotals: assign(({ context }, text: string) => ({ tally: withText(context.tally, text) })),

    takeThrow: assign(({ context: { game }, event }) => ({
      game: { ...game, thrown: thrownDice(facesBrought(game, event, facesAwaited(game))!) },
    })),
    enter: enqueueActions(({ context: { game }, event, enqueue }) => {
      enqueue.assign({ game: { ...game, entered: enteredAfter(game, event, facesAwaited(game)) } });
      enqueue.emit({ type: 'entered' });
    }),

    openGame: assign(({ context: { options, game, tally } }) => ({
      game: openGame(options, game),
      tally: TALLY.clear(tally),
    })),
  },
});

/** A whole class on one roll of the dice. The top-level states are the game's phases. */
export const partyMachine = party.createMachine({
  id: 'party',
  context: ({ input }) => {
    const options = readInput(OPTIONS, input);
    return chart.openingContext(options, openGame(options), TALLY.empty);
  },
  initial: 'ready',

  states: {
    ready: {
      on: { ROLL: { guard: not('throwsByHand'), target: 'rolling', actions: ['start', 'throwDice'] } },
    },

    choosing: {
      always: [
        { guard: 'isOver', target: 'won', actions: 'nameWinners' },
        { guard: not('hasStarted'), target: 'ready' },
      ],
      on: {
        ROLL: { guard: not('throwsByHand'), target: 'rolling', actions: 'throwDice' },
        SIT: { guard: 'maySit', actions: 'sit' },
        SIT_ALL: { guard: 'maySit', actions: 'sit' },
      },
    },

    rolling: {
      tags: 'automatic',
      // Real dice have landed already.
      always: [
        { guard: and(['throwsByHand', 'losesRound']), target: 'busted', actions: 'land' },
        { guard: 'throwsByHand', target: 'choosing', actions: 'land' },
      ],
      after: {
        tumble: [
          { guard: 'losesRound', target: 'busted', actions: 'land' },
          { target: 'choosing', actions: 'land' },
        ],
      },
    },

    busted: {
      tags: 'automatic',
      after: { showBust: 'choosing' },
    },

    won: {
      on: {
        TOTALS: { guard: 'isShortEnough', actions: { type: 'keepTotals', params: ({ event }) => event.text } },
      },
    },
  },

  // Real dice are entered in any phase, so that no delay holds the room up. Even the ending can be taken back.
  on: {
    ROLL: { guard: and(['awaitsFaces', 'bringsThrow']), target: '.rolling', actions: ['takeThrow', 'start'] },
    ENTER: [
      { guard: and(['awaitsFaces', 'bringsThrow']), target: '.rolling', actions: ['takeThrow', 'start'] },
      { guard: and(['awaitsFaces', 'bringsFace']), target: '.choosing', actions: 'enter' },
    ],
    ERASE: { guard: 'canErase', actions: 'enter' },
    UNDO: [
      { guard: 'isEntering', actions: 'enter' },
      { guard: 'canUndo', target: '.choosing', actions: 'undo' },
    ],
    STAND: {
      guard: 'mayStand',
      target: '.choosing',
      actions: { type: 'stand', params: ({ event }) => event.player },
    },
    NEW_GAME: { target: '.ready', actions: 'openGame' },
    ...chart.hostTransitions(['ready', 'choosing', 'rolling', 'busted', 'won']),
  },
});
