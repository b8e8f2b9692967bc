import type { Messages } from '../../i18n/registry.js';

/** The words that a game's own file needs. A locale has them in its `common` section. */
export const BOARD_MESSAGES = {
  playOnline: 'Play online',
  onlineMissing: 'This page cannot play online: its script online.js has not loaded.',
  away: 'Away',
  gone: 'Left',
  seatFree: 'Free seat',
} satisfies Messages;

export type BoardWord = keyof typeof BOARD_MESSAGES;
