// A puzzle: a position in which to roll or pass. The lesson and the builder both make them.
import { parseWhole } from '../src/core/options.js';
import { oddsOf, type Terms } from '../src/games/sixes/rule-sets.js';
import { isInPlay, type Position } from '../src/games/sixes/rules.js';

export const SCORE_LABELS: Record<keyof Position, string> = {
  own: 'Player’s score',
  opponent: 'Computer’s score',
  running: 'Points at risk',
};

export const SCORE_NAMES = Object.keys(SCORE_LABELS) as (keyof Position)[];

export interface PositionFault {
  name: keyof Position;
  message: string;
}

/** The position that three typed scores make, or what is wrong with them. */
export function readPosition(
  typed: (name: keyof Position) => string,
  { rules, goal }: Terms,
): Position | PositionFault {
  // With less than one roll's worth at risk, there would be nothing to decide.
  const least = { own: 0, opponent: 0, running: oddsOf(rules).leastGain };
  const position = { ...least };
  for (const name of SCORE_NAMES) {
    const score = parseWhole(typed(name), least[name], goal - 1);
    if (score === undefined)
      return { name, message: `${SCORE_LABELS[name]}: enter a whole number from ${least[name]} to ${goal - 1}.` };
    position[name] = score;
  }
  if (isInPlay(position, goal)) return position;
  const message = `The player’s score and the points at risk must add up to a total below the goal of ${goal}, or the game is already won.`;
  return { name: 'running', message };
}

/** The answer is kept back until the pupil has chosen, and the computer waits for a press. */
export const puzzleAttributes = ({ own, opponent, running }: Position): Record<string, string> => ({
  'start-at': `${own} ${opponent} ${running}`,
  coach: 'after',
  pace: 'step',
  locked: '',
  retry: '',
});
