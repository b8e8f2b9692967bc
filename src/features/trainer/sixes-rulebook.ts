import { isWon, seatsFor } from '../../games/sixes/game.js';
import { oddsOf, RULE_SETS } from '../../games/sixes/rule-sets.js';
import { canPass, choiceOf, endsTurn, isInPlay, play, positionOf } from '../../games/sixes/rules.js';
import { betterChoice, easy, medium } from '../../games/sixes/strategies.js';
import { inWordsOf } from '../../games/sixes/view/wording.js';

/** What trainer.js borrows of this game's rules. */
export const SIXES_RULEBOOK = {
  sixes: {
    betterChoice,
    canPass,
    choiceOf,
    easy,
    endsTurn,
    inWordsOf,
    isInPlay,
    isWon,
    medium,
    oddsOf,
    play,
    positionOf,
    RULE_SETS,
    seatsFor,
  },
};
