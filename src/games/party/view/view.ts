import type { View } from '../../../ui/view.js';
import type { Party } from '../definition.js';
import { readTotals, type Total } from '../totals.js';

export type PartyView = View<Party>;

/** The game's own totals, or with no names those that have been typed in. */
export function totalsOf({ game: { names, board }, tally }: PartyView): Total[] {
  if (!names.length) return readTotals(tally.text).totals;
  return names.map((name, player) => ({ name, score: board.scores[player] }));
}
