import type * as XState from 'xstate';
import { PING_EVERY_MS, SILENCE_MS } from '../protocol.js';

export type ConnectionEvent =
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
 * Keeps one connection to a room alive. A phone often loses its socket with no `close`, so a connection counts as dead once a ping
 * goes unanswered. The game lends its XState, so that a page does not load two.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Only XState can spell it.
export const connectionMachine = ({ setup, assign }: Pick<typeof XState, 'setup' | 'assign'>) =>
  setup({
    types: { context: {} as { failures: number }, events: {} as ConnectionEvent },
    delays: {
      pingEvery: PING_EVERY_MS,
      pongTimeout: SILENCE_MS - PING_EVERY_MS,
      checkTimeout: 1500,
      welcomeTimeout: SILENCE_MS,
      // A class that lost its server together should not come back together.
      retry: ({ context }) =>
        Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** context.failures) * (1 - Math.random() / 2),
    },
    actions: {
      connect() {},
      disconnect() {},
      ping() {},
      countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
      forgetFailures: assign({ failures: 0 }),
    },
  }).createMachine({
    id: 'connection',
    context: { failures: 0 },
    initial: 'asleep',
    on: { SLEEP: '.asleep' },

    states: {
      // An open socket would keep the page out of the back-forward cache.
      asleep: { on: { CHECK: 'up' } },

      up: {
        entry: 'connect',
        exit: 'disconnect',
        on: { CLOSED: 'down' },
        initial: 'connecting',
        states: {
          connecting: { on: { WELCOMED: 'open' }, after: { welcomeTimeout: '#connection.down' } },
          open: {
            entry: 'forgetFailures',
            on: { PONG: '.quiet', CHECK: '.checking' },
            initial: 'quiet',
            // Each wait begins at a message. A hidden tab would put off a chain of timers for a minute.
            states: {
              quiet: { after: { pingEvery: 'asking' } },
              asking: { entry: 'ping', after: { pongTimeout: '#connection.down' } },
              checking: { entry: 'ping', after: { checkTimeout: '#connection.down' } },
            },
          },
        },
      },

      down: { exit: 'countFailure', on: { CHECK: 'up' }, after: { retry: 'up' } },
    },
  });
