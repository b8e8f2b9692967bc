// The screen's dice. Each round draws on them as far as its losing roll, so the players' choices never shift them.
import { drawDice, type ErrorNotice, type GameContext } from '../../core/statechart.js';
import { thrownDice } from '../sixes/game.js';
import { lossBy, RULE_SETS, type Dice } from '../sixes/rule-sets.js';
import type { Game } from './game.js';
import type { Options } from './options.js';

/** A page's `rollDie` may never lose. A fair die goes this long once in 80 million rounds. */
export const LONGEST_REST = 100;

type Context = GameContext<Options, Game>;

interface Drawn {
  rolls: Dice[];
  game: Game;
  errors: ErrorNotice[];
}

/** Draws up to `most` rolls, and stops after one that loses. Those that were taken back come first. */
export function drawRolls(context: Context, most: number): Drawn {
  const drawn: Drawn = { rolls: [], game: context.game, errors: [] };
  const { rules } = context.game;
  // Only dice that are dealt by turn depend on the seat, the turn and the roll.
  const next = { seat: 0, turn: 0, roll: 0, places: [0, 1].slice(0, RULE_SETS[rules].dice) };
  do {
    const [again, ...ahead] = drawn.game.ahead;
    const { dice, stream, errors } = again
      ? { dice: again, stream: drawn.game.stream, errors: [] }
      : drawDice({ ...context, game: drawn.game }, { type: 'ROLL' }, next);
    drawn.rolls.push(thrownDice(dice!));
    drawn.game = { ...drawn.game, ahead, stream };
    drawn.errors.push(...errors);
  } while (drawn.rolls.length < most && !lossBy(drawn.rolls.at(-1)!, rules));
  return drawn;
}
