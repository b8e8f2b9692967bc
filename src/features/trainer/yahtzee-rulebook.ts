import { activeSheet, canHold, canRoll, isOver, NONE_HELD, offerAt } from '../../games/yahtzee/game.js';
import { columnCount, openCells, sheetTotal } from '../../games/yahtzee/rules.js';
import { cellName } from '../../games/yahtzee/view/sentences.js';

/** What trainer.js borrows of this game's rules. */
export const YAHTZEE_RULEBOOK = {
  yahtzee: {
    activeSheet,
    canHold,
    canRoll,
    cellName,
    columnCount,
    isOver,
    NONE_HELD,
    offerAt,
    openCells,
    sheetTotal,
  },
};
