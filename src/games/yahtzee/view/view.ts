import { isComputer } from '../../../core/seats.js';
import type { CommonWord } from '../../../i18n/messages.js';
import type { Person, Translator } from '../../../i18n/translator.js';
import { personSeatedAt } from '../../../ui/seats.js';
import type { View } from '../../../ui/view.js';
import type { Yahtzee } from '../definition.js';

export type YahtzeeView = View<Yahtzee>;

export function personAt(
  { game, seating, t }: Pick<YahtzeeView, 'game' | 'seating'> & { t: Translator<CommonWord> },
  seat: number,
): Person {
  if (seating) return personSeatedAt(seating, t, seat);
  if (isComputer(game, seat)) return { name: t('computer') };
  return game.players.length ? { name: game.players[seat] } : { name: t('you'), you: true };
}
