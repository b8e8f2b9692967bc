// What the builder says about a party's names.
import { namesByLine, readNames } from '../../src/games/party/names.js';

const IN_THE_GAME = 'press Add names in the game, which keeps them on that device.';

export const NO_NAMES_IN_LINK = `A link holds no names. To play with names, ${IN_THE_GAME}`;

export function namesNote(text: string): string {
  const count = readNames(text).length;
  if (!count) return 'With no names, everyone keeps their own score.';
  return [
    `That is ${count} ${count === 1 ? 'player' : 'players'}.`,
    namesByLine(text) && 'If each line is one person, take out its comma.',
    `Anyone who gets the game can read these names. For pupils, leave this empty, and ${IN_THE_GAME}`,
  ]
    .filter(Boolean)
    .join(' ');
}
