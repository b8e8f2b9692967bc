// What a room adds to a game's board: a word on why it stands still, and a job for the second big button.
import type { GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { Action } from '../../../../ui/controls/buttons.js';
import { isOwn } from '../../../../ui/seats.js';
import type { View } from '../../../../ui/view.js';
import type { OnlineWord } from '../messages.js';
import { FEWEST_SEATS } from '../../protocol.js';
import { absenceOf, awaitsAbsentee } from './remarks.js';
import { msUntilFree } from '../../seating.js';
import type { PanelPage, RoomUi } from './room-ui.js';

export function standstill<T extends GameTypes>(t: Translator<OnlineWord>, view: View<T>): string | null {
  const { online, game } = view;
  if (!online) return null;
  if (online.status !== 'connected') return t(online.status);
  if (online.seats.length < FEWEST_SEATS) return t('waiting');
  return awaitsAbsentee(view) ? absenceOf(t, view, game.board.active) : null;
}

export function turnCall<T extends GameTypes>(t: Translator<OnlineWord>, view: View<T>): string | null {
  const isTurn = view.online && view.phase !== 'won' && isOwn(view) && !standstill(t, view);
  return isTurn ? view.t('turn', { you: true }) : null;
}

export function action<T extends GameTypes>(ui: RoomUi<T>, view: View<T>, usual: Action): Action | null {
  const { t, home } = ui.session;
  const { online, game, phase } = view;
  const opener = (word: OnlineWord, page: PanelPage = 'invitation', more = ''): Action => ({
    part: 'play-online',
    label: t(word) + more,
    enabled: true,
    act: (event) => ui.showPage(page, event.currentTarget),
  });
  // Leave is behind one more press, since a line can drop just as a finger comes down on Pass.
  if (online!.status !== 'connected' || !home?.room) return opener('leave', 'invitation', '\u2026');
  const { seat, seats, watchers } = home.room;
  if (seat === null) return opener('watching');
  if (seats.length < FEWEST_SEATS) return opener('invite');

  const isIdle = !usual.enabled && (phase === 'ready' || (phase === 'choosing' && !isOwn(view)));
  const isAnyAway = seats.some(({ awayFor }) => awayFor !== null);
  if (watchers && isAnyAway && (isIdle || awaitsAbsentee(view))) return opener('giveSeat', 'seats', '\u2026');
  if (home.mayCallStandIn) return { ...opener('callStandIn'), act: () => home.callStandIn() };
  if (!isIdle) return null;
  if (!game.started && seats.some((each) => !msUntilFree(each))) return opener('freeSeat', 'seats', '\u2026');
  return seats[seat].name === null ? opener('addName', 'name') : null;
}
