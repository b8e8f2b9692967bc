// Whose seat is whose, as seen from this screen.
import { isComputer, type SeatedGame } from '../core/seats.js';
import type { Seating } from '../core/store/backend.js';
import type { CommonWord } from '../i18n/messages.js';
import type { Person, Translator } from '../i18n/translator.js';

type Seated = { game: SeatedGame; seating?: Seating };

/** Whether a person at this screen plays `seat`, which is the one to move unless it is given. */
export const isOwn = ({ game, seating }: Seated, seat = game.board.active): boolean =>
  seating ? seat === seating.seat : !isComputer(game, seat);

/** Whether this screen is glad of that seat's win, and reviews its choices. A watcher sides with everyone. */
export const sidesWith = (view: Seated, seat: number): boolean => view.seating?.seat === null || isOwn(view, seat);

/** Of equal names, the later get a number. */
export function personSeatedAt(seating: Seating, t: Translator<CommonWord>, seat: number): Person {
  const names: string[] = [];
  for (let at = 0; at <= seat; at++) {
    const given = seating.seats[at]?.name ?? t('player', { count: at + 1 });
    let name = given;
    for (let count = 2; names.includes(name); count++) name = `${given} ${t.number(count)}`;
    names.push(name);
  }
  return { name: names[seat], you: seat === seating.seat };
}
