import { isComputer } from '../../../core/seats.js';
import type { CommonWord } from '../../../i18n/messages.js';
import type { Person, Translator } from '../../../i18n/translator.js';
import { personInRoom } from '../../../ui/seats.js';
import type { View } from '../../../ui/view.js';
import type { Yahtzee } from '../definition.js';

export type YahtzeeView = View<Yahtzee>;

export function personAt(
  { game, online, t }: Pick<YahtzeeView, 'game' | 'online'> & { t: Translator<CommonWord> },
  seat: number,
): Person {
  if (online) return personInRoom(online, t, seat);
  if (isComputer(game, seat)) return { name: t('computer') };
  return game.players.length ? { name: game.players[seat] } : { name: t('you'), you: true };
}
