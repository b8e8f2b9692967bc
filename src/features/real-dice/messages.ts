import type { Messages } from '../../i18n/registry.js';

export const REAL_DICE_MESSAGES = {
  pad: 'Enter a die',
  endTitle: 'End the game?',
  endQuestion: 'If that is right, the game is over. It cannot be undone.',
  goBack: 'Go back',
  endGame: 'End the game',
} satisfies Messages;
