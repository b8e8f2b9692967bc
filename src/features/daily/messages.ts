import type { Messages } from '../../i18n/registry.js';

/** A locale has these in its `common` section. */
export const DAILY_MESSAGES = {
  dailyGame: 'Daily game of {date}',
  practiceGame: 'Practice with the dice of {date}',
  practice: 'Practice',
  startPractice: 'Practice',
  todaysGame: 'Today\u2019s game',
  dailyResult: 'Result',
  todaysResult: 'Today\u2019s result',
  yesterday: 'Yesterday\u2019s',
  yesterdayHint: 'Finish yesterday\u2019s game, and then play today\u2019s.',
  dailyRules:
    'Everyone gets the same dice today. Your first game counts, and has no coach. After it you can practice.',
  dailyHint: 'Today\u2019s game. Only your first try counts.',
  streakSoFar: 'Your streak: {days}.',
  streak: 'Your streak',
  myStreak: 'My streak: {days}.',
  bestStreak: 'Best streak',
  days: { one: '{count} day', other: '{count} days' },
  nextDaily: 'Next game',
  hoursAndMinutes: 'in {hours} h {minutes} min',
  minutes: 'in {minutes} min',
  readyNow: 'ready now',
  fortnight: 'The last two weeks',
  dayWon: 'won',
  dayLost: 'lost',
  dayMissed: 'no result',
  shareByHand: 'Select the text above, and copy it.',
  noSlip: { one: '{count} turn with no slip.', other: '{count} turns with no slip.' },
  smallSlip: { one: '{count} turn with a small slip.', other: '{count} turns with a small slip.' },
  bigSlip: { one: '{count} turn with a big slip.', other: '{count} turns with a big slip.' },
  streakNotKept: 'Your streak cannot be kept in this browser.',
} satisfies Messages;

export type DailyWord = keyof typeof DAILY_MESSAGES;
