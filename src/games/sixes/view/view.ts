import { isComputer } from '../../../core/seats.js';
import type { CommonWord } from '../../../i18n/messages.js';
import type { Person, Translator } from '../../../i18n/translator.js';
import { personSeatedAt } from '../../../ui/seats.js';
import type { View } from '../../../ui/view.js';
import type { Sixes } from '../definition.js';
import { namesAgainst, namesFor } from '../options.js';
import type { Seat } from '../rules.js';
import { wereOthers } from '../wins.js';

export type SixesView = View<Sixes>;

/** The wins on the board are not those of the people who are named now. A mode keeps its own. */
export const hasOthersWins = ({ game, options, tally, mode }: SixesView): boolean =>
  !mode && wereOthers(tally[game.opponent], namesFor(game, options));

export function personAt(
  { game, options, seating, t }: Pick<SixesView, 'game' | 'options' | 'seating'> & { t: Translator<CommonWord> },
  seat: Seat,
): Person {
  if (seating) return personSeatedAt(seating, t, seat);
  const name = game.playedBy ? game.playedBy[seat] : options[namesAgainst(game)[seat]];
  if (name) return { name };
  if (game.opponent === 'human') return { name: t('player', { count: seat + 1 }) };
  return isComputer(game, seat) ? { name: t('computer') } : { name: t('you'), you: true };
}
