import type { Messages } from '../../../i18n/registry.js';

export const SIXES_MESSAGES = {
  title: 'Sixes and Sevens',
  firstTo: 'First to {count}',
  wins: { one: '{count} win', other: '{count} wins' },
  sixLabel: 'six!',
  sevenLabel: 'seven!',
  bankedLabel: 'banked',
  runningScore: 'Running score: {count}.',
  rollOrPass: 'Roll again, or pass?',
  six: 'A six ends the turn.',
  loses: { you: 'You lose {points}.', other: '{name} loses {points}.' },
  seven: { you: 'Six and one! You are back to 0.', other: 'Six and one! {name} is back to 0.' },
  banks: { you: 'You bank {points}.', other: '{name} banks {points}.' },
  willPass: '{name} will pass.',
  pass: 'Pass',
  passAndBank: 'Pass, bank {count}',
  atRisk: 'at risk',
  lostLabel: 'lost',
  banked: 'Banked {count}',
  sixLost: 'Six: lost {count}',
  sevenLost: 'Seven: lost {count}',
  sixOnly: 'Six: no points',
  sevenOnly: 'Seven: no points',
  choseRoll: { you: 'You rolled with {count} at risk.', other: '{name} rolled with {count} at risk.' },
  chosePass: { you: 'You passed with {count} at risk.', other: '{name} passed with {count} at risk.' },
  standing: {
    you: 'You had banked {own}, and {rival} {opponent}.',
    other: '{name} had banked {own}, and {rival} {opponent}.',
  },
  rollWouldRaise: 'Rolling would have raised the chance to win from {from} to {to}.',
  passWouldRaise: 'Passing would have raised the chance to win from {from} to {to}.',
  lostByMistakes: { you: 'Lost by your mistakes', other: 'Lost by {name}\u2019s mistakes' },
  gainedByMistakes: 'Gained from {name}\u2019s mistakes',
  hint: 'A six loses this turn\u2019s points. A six with a one loses banked points too.',
  lastBanked: 'Last turn: {name} banked {count} ({rolls}).',
  lastLost: 'Last turn: {name} lost {count} ({rolls}).',
  lastNothing: 'Last turn: {name} scored nothing ({rolls}).',
  toWin: '{chance} to win',
  perfectPlay: 'Chances assume that both sides play perfectly.',
  advice: 'Best move: {move}. Chance to win: Roll {roll}, Pass {pass}.',
  goodChoice: 'Good choice. Chance to win was: Roll {roll}, Pass {pass}.',
  betterRoll: 'Roll was better. Chance to win was: Roll {roll}, Pass {pass}.',
  betterPass: 'Pass was better. Chance to win was: Roll {roll}, Pass {pass}.',
  tryAgain: 'Try again',
  badStart: 'This page\u2019s starting scores are not possible, so they are ignored.',
  unsolved: 'Above goal {count}, the coach is off and Hard plays as Medium.',
  rulesText:
    'Roll two dice as often as you dare. Each roll adds to your points at risk.\n' +
    'Pass to bank those points and end your turn.\n' +
    'A six on either die loses the points at risk and the turn.\n' +
    'A six with a one is a \u201cseven\u201d: it loses your banked points too.\n' +
    'The first to reach {count}, banked and at risk together, wins.',
  keys: 'Keys: R to roll, P to pass.',
  goal: 'Goal',
  goalError: 'Enter a whole number from 1 to {count}.',
  goalNote: 'Large goals make very long games: about 35 rolls at 50, 95 at 100 and 365 at 200.',
  human: 'A friend',
  difficulty: 'Difficulty',
  hard: 'Hard (perfect)',
  medium: 'Medium',
  easy: 'Easy',
  hardLevel: 'Hard',
  passesAt: 'Passes at {count}',
  passesAfter: { one: '{count} roll a turn', other: '{count} rolls a turn' },
  ownStrategy: 'Custom',
  othersWins: 'The names have changed since the last win.',
  clearWins: 'Clear wins',
  clearQuestion: 'Set all wins to 0, both against the computer and against a friend?',
  chart: { you: 'Your chance to win, move by move', other: '{name}\u2019s chance to win, move by move' },
  chartText: 'It began at {first}, ranged from {low} to {high}, and ended at {last}.',
  everyMove: 'The figures for every move',
  ledgerTitle: 'Luck or skill?',
  ledgerText: {
    you: 'Your chance to win began at {first}. The dice and each mistake moved it up or down, until it was 100% (a win) or 0% (a loss).',
    other:
      '{name}\u2019s chance to win began at {first}. The dice and each mistake moved it up or down, until it was 100% (a win) or 0% (a loss).',
  },
  opening: 'Opening chance',
  luck: 'Luck',
  choices: { you: 'Your choices', other: '{name}\u2019s choices' },
  result: 'Result',
  partReview: 'This covers the last {count} moves.',
  diceTitle: 'Are the dice fair?',
  rollsColumn: 'Rolls',
  sixesColumn: 'Sixes',
  sevensColumn: 'Sevens',
  diceNote:
    'In brackets: the number to expect. Both sides use the same dice, and the computer cannot see or steer them.',

  // Both games of Pig. See wording.ts.
  'pig.sixLabel': 'a one!',
  'pig.rollOrPass': 'Roll again, or hold?',
  'pig.six': 'A one ends the turn.',
  'pig.willPass': '{name} will hold.',
  'pig.pass': 'Hold',
  'pig.passAndBank': 'Hold, bank {count}',
  'pig.sixLost': { one: 'A one: {count} point lost', other: 'A one: {count} points lost' },
  'pig.sixOnly': 'A one: no points',
  'pig.chosePass': { you: 'You held with {count} at risk.', other: '{name} held with {count} at risk.' },
  'pig.passWouldRaise': 'Holding would have raised the chance to win from {from} to {to}.',
  'pig.advice': 'Best move: {move}. Chance to win: Roll {roll}, Hold {pass}.',
  'pig.goodChoice': 'Good choice. Chance to win was: Roll {roll}, Hold {pass}.',
  'pig.betterRoll': 'Roll was better. Chance to win was: Roll {roll}, Hold {pass}.',
  'pig.betterPass': 'Hold was better. Chance to win was: Roll {roll}, Hold {pass}.',
  'pig.keys': 'Keys: R to roll, H to hold.',
  'pig.passesAt': 'Holds at {count}',

  'oneDie.title': 'Pig',
  'oneDie.hint': 'A one loses this turn\u2019s points. Hold to bank them.',
  'oneDie.rulesText':
    'Roll the die as often as you dare. Each roll adds to your points at risk.\n' +
    'Hold to bank those points and end your turn.\n' +
    'A one loses the points at risk and the turn. Banked points are safe.\n' +
    'The first to reach {count}, banked and at risk together, wins.',
  'oneDie.goalNote': 'Pig is usually played to 100. A game takes about 36 rolls at 50, 78 at 100 and 166 at 200.',
  'oneDie.diceTitle': 'Is the die fair?',
  'oneDie.sixesColumn': 'Ones',
  'oneDie.diceNote':
    'In brackets: the number to expect. Both sides use the same die, and the computer cannot see or steer it.',

  'twoDice.title': 'Two-Dice Pig',
  'twoDice.sevenLabel': 'two ones!',
  'twoDice.seven': { you: 'Two ones! You are back to 0.', other: 'Two ones! {name} is back to 0.' },
  'twoDice.sevenLost': 'Two ones: {count} lost',
  'twoDice.sevenOnly': 'Two ones: no points',
  'twoDice.hint': 'A one loses this turn\u2019s points. Two ones lose banked points too.',
  'twoDice.rulesText':
    'Roll two dice as often as you dare. Each roll adds to your points at risk.\n' +
    'Hold to bank those points and end your turn.\n' +
    'A one on either die loses the points at risk and the turn.\n' +
    'Two ones lose your banked points too.\n' +
    'The first to reach {count}, banked and at risk together, wins.',
  'twoDice.goalNote': 'Pig is usually played to 100. A game takes about 23 rolls at 50, 51 at 100 and 126 at 200.',
  'twoDice.sixesColumn': 'A one',
  'twoDice.sevensColumn': 'Two ones',
} satisfies Messages;
