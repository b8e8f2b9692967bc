// What a room adds to a game's board: badges, a word on why it stands still, and a job for the second big button.
import { html } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import { icon } from '../../../../ui/controls/icons.js';
import type { ButtonSpec, Content, Extensions } from '../../../../ui/view.js';
import { isOwn } from '../../../../ui/seats.js';
import type { OnlineWord } from '../messages.js';
import { FEWEST_SEATS } from '../../protocol.js';
import { absenceOf, awaitsAbsentee } from './remarks.js';
import { msUntilFree } from '../../seating.js';
import type { PanelPage, RoomUi } from './room-ui.js';
import type { OnlineView } from '../../registry.js';

export function waitingReason<T extends GameTypes>(t: Translator<OnlineWord>, view: OnlineView<T>): string | null {
  const { online, game } = view;
  if (!online) return null;
  if (online.status !== 'connected') return t(online.status);
  if (online.seats.length < FEWEST_SEATS) return t('waiting');
  return awaitsAbsentee(view) ? absenceOf(t, view, game.board.active) : null;
}

export function turnCall<T extends GameTypes>(t: Translator<OnlineWord>, view: OnlineView<T>): string | null {
  const isTurn = view.online && view.phase !== 'won' && isOwn(view) && !waitingReason(t, view);
  return isTurn ? view.t('turn', { you: true }) : null;
}

function secondButton<T extends GameTypes>(
  ui: RoomUi<T>,
  view: OnlineView<T>,
  usual: ButtonSpec,
): ButtonSpec | null {
  const { t, backend } = ui.session;
  const { online, game, phase } = view;
  const opener = (word: OnlineWord, page: PanelPage = 'invitation', more = ''): ButtonSpec => ({
    part: 'play-online',
    label: t(word) + more,
    enabled: true,
    act: (event) => ui.showPage(page, event.currentTarget),
  });
  // Leave is behind one more press, since a connection can drop just as a finger comes down on Pass.
  if (online!.status !== 'connected' || !backend?.room) return opener('leave', 'invitation', '\u2026');
  const { seat, seats, watchers } = backend.room;
  if (seat === null) return opener('watching');
  if (seats.length < FEWEST_SEATS) return opener('invite');

  const isIdle = !usual.enabled && (phase === 'ready' || (phase === 'choosing' && !isOwn(view)));
  const isAnyAway = seats.some(({ awayFor }) => awayFor !== null);
  if (watchers && isAnyAway && (isIdle || awaitsAbsentee(view))) return opener('giveSeat', 'seats', '\u2026');
  if (backend.mayCallStandIn) return { ...opener('callStandIn'), act: () => backend.callStandIn() };
  if (!isIdle) return null;
  if (!game.started && seats.some((each) => !msUntilFree(each))) return opener('freeSeat', 'seats', '\u2026');
  return seats[seat].name === null ? opener('addName', 'name') : null;
}

/** A word on a player's box: whether it is this device's seat, or nobody is there. */
function seatBadge<T extends GameTypes>({ online, t }: OnlineView<T>, seat: number): Content {
  if (!online?.seats.length) return null;
  const taken = online.seats[seat];
  if (seat === online.seat) return html`<small class="badge" part="badge">${t('you')}</small>`;
  if (taken?.isPresent) return null;
  const word = taken ? (taken.hasStandIn ? 'computer' : taken.hasLeft ? 'gone' : 'away') : 'seatFree';
  const content = word === 'computer' ? html`${icon(word)}<span>${t(word)}</span>` : t(word);
  return html`<small class="badge absent" part="badge">${content}</small>`;
}

export function roomExtensions<T extends GameTypes>(ui: RoomUi<T>, view: OnlineView<T>): Extensions {
  return {
    frameClass: (usual) => (view.online!.seats.length ? usual : 'undealt'),
    restartTool: () => null,
    badge: (_, seat) => seatBadge(view, seat),
    status: (usual) => waitingReason(ui.session.t, view) ?? usual,
    footer: (usual) => ui.footer(view, usual),
    secondButton: (usual) => (view.phase === 'won' ? usual : (secondButton(ui, view, usual) ?? usual)),
  };
}
