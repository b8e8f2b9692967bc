import type * as XState from 'xstate';
import { PING_EVERY_MS, SILENCE_MS } from '../protocol.js';

export type LineEvent =
  /** The server has shown the room. */
  | { type: 'WELCOMED' }
  | { type: 'PONG' }
  | { type: 'CLOSED' }
  /** The page is on show again, or the device has a network again. */
  | { type: 'CHECK' }
  /** The page has been left, or the game taken out of it. */
  | { type: 'SLEEP' };

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * Keeps one line to a room alive. A phone often loses its socket with no `close`, so a line counts as dead once a ping
 * goes unanswered. The game lends its XState, so that a page does not load two.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Only XState can spell it.
export const lineMachine = ({ setup, assign }: Pick<typeof XState, 'setup' | 'assign'>) =>
  setup({
    types: { context: {} as { failures: number }, events: {} as LineEvent },
    delays: {
      pingEvery: PING_EVERY_MS,
      pongPatience: SILENCE_MS - PING_EVERY_MS,
      checkPatience: 1500,
      welcomePatience: SILENCE_MS,
      // A class that lost its server together should not come back together.
      retry: ({ context }) =>
        Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** context.failures) * (1 - Math.random() / 2),
    },
    actions: {
      dial() {},
      hangUp() {},
      ping() {},
      countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
      forgetFailures: assign({ failures: 0 }),
    },
  }).createMachine({
    id: 'line',
    context: { failures: 0 },
    initial: 'asleep',
    on: { SLEEP: '.asleep' },

    states: {
      // An open socket would keep the page out of the back-forward cache.
      asleep: { on: { CHECK: 'up' } },

      up: {
        entry: 'dial',
        exit: 'hangUp',
        on: { CLOSED: 'down' },
        initial: 'dialling',
        states: {
          dialling: { on: { WELCOMED: 'open' }, after: { welcomePatience: '#line.down' } },
          open: {
            entry: 'forgetFailures',
            on: { PONG: '.quiet', CHECK: '.checking' },
            initial: 'quiet',
            // Each wait begins at a message. A hidden tab would put off a chain of timers for a minute.
            states: {
              quiet: { after: { pingEvery: 'asking' } },
              asking: { entry: 'ping', after: { pongPatience: '#line.down' } },
              checking: { entry: 'ping', after: { checkPatience: '#line.down' } },
            },
          },
        },
      },

      down: { exit: 'countFailure', on: { CHECK: 'up' }, after: { retry: 'up' } },
    },
  });
