import { assign, emit, not, setup } from 'xstate';
import type { TabState } from '../../core/store/backend.js';

/** What the stores on one key say to each other. A leader that `holds` the game is waiting for a press. */
export type Message = { type: 'asking' } | { type: 'leading'; holds: boolean } | { type: 'leaving' };

export interface Situation extends Omit<TabState, 'isInPage'> {
  /** The stored game names this store as its leader. */
  leads: boolean;
}

/** Followers that began to wait together should not take over together. */
const staggered = (ms: number) => (): number => ms + Math.random() * 400;

/**
 * Of the stores on one key, the one that last changed the game plays the computer's turn. This chart finds out when
 * that leader should be replaced: when it is gone, frozen, or holds the game where nobody can see it.
 * Web Locks would need HTTPS, and a frozen tab would keep its lock.
 */
export const leaderMachine = setup({
  types: {
    context: {} as Situation,
    events: {} as Message | { type: 'SITUATION'; situation: Situation } | { type: 'LEADER_MOVED' },
    emitted: {} as Message,
    tags: {} as 'leaderWaiting' | 'takesOver',
  },
  delays: { briefTimeout: staggered(400), timeout: staggered(3000), askAgain: 1000 },
  guards: {
    leads: ({ context }) => context.leads,
    needsALeader: ({ context }) => context.wouldRun && !context.leads,
    isFitToLead: ({ context }) => !context.isWaiting || context.isVisible(),
  },
  actions: {
    ask: emit({ type: 'asking' }),
    answer: emit(({ context }) => ({ type: 'leading' as const, holds: context.isWaiting })),
  },
}).createMachine({
  id: 'leader',
  context: { leads: false, wouldRun: false, isWaiting: false, isVisible: () => false },
  initial: 'resting',
  on: { SITUATION: { actions: assign(({ event }) => event.situation) } },

  states: {
    resting: {
      always: [
        { guard: 'leads', target: 'leading' },
        { guard: 'needsALeader', target: 'following' },
      ],
    },

    leading: {
      always: { guard: not('leads'), target: 'resting' },
      initial: 'quiet',
      states: {
        quiet: { on: { asking: 'answering' } },
        // A frozen tab still hears messages, but its timers have stopped. So the answer waits for one.
        answering: {
          after: { 0: [{ guard: 'isFitToLead', target: 'quiet', actions: 'answer' }, { target: 'quiet' }] },
        },
      },
    },

    following: {
      always: { guard: not('needsALeader'), target: 'resting' },
      initial: 'unheard',
      on: {
        leading: [{ guard: ({ event }) => event.holds, target: '.leaderWaiting' }, { target: '.heard' }],
        LEADER_MOVED: '.heard',
        leaving: '.unheard',
      },
      states: {
        unheard: { entry: 'ask', after: { briefTimeout: 'abandoned' } },
        heard: { after: { askAgain: { actions: 'ask' }, timeout: 'abandoned' } },
        leaderWaiting: { tags: 'leaderWaiting', after: { askAgain: { actions: 'ask' }, timeout: 'abandoned' } },
        abandoned: { tags: 'takesOver', always: { guard: not('isFitToLead'), target: 'heard' } },
      },
    },
  },
});
