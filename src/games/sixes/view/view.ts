import { isComputer } from '../../../core/seats.js';
import type { CommonWord } from '../../../i18n/messages.js';
import type { Person, Translator } from '../../../i18n/translator.js';
import { personInRoom } from '../../../ui/seats.js';
import type { View } from '../../../ui/view.js';
import type { Sixes } from '../definition.js';
import { namesAgainst, namesFor } from '../options.js';
import type { Seat } from '../rules.js';
import { wereOthers } from '../wins.js';

export type SixesView = View<Sixes>;

/** The wins on the board are not those of the people who are named now. A room and a daily series keep their own. */
export const hasOthersWins = ({ game, options, tally, online, daily }: SixesView): boolean =>
  !online && !daily && wereOthers(tally[game.opponent], namesFor(game, options));

export function personAt(
  { game, options, online, t }: Pick<SixesView, 'game' | 'options' | 'online'> & { t: Translator<CommonWord> },
  seat: Seat,
): Person {
  if (online) return personInRoom(online, t, seat);
  const name = game.playedBy ? game.playedBy[seat] : options[namesAgainst(game)[seat]];
  if (name) return { name };
  if (game.opponent === 'human') return { name: t('player', { count: seat + 1 }) };
  return isComputer(game, seat) ? { name: t('computer') } : { name: t('you'), you: true };
}
