// In a room: how others get in, and the way out.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameTypes } from '../../../../core/definition.js';
import { share } from '../../../../ui/sharing/share.js';
import { waitingReason } from './board.js';
import { FEWEST_SEATS } from '../../protocol.js';
import type { RoomUi } from './room-ui.js';
import { button, nameField, spaced, type Page } from './controls.js';
import { qrCode } from './qr-code.js';
import type { OnlineView } from '../../registry.js';

/** More would make a square too fine to scan from a phone. */
const LONGEST_LINK_IN_QR = 500;

export function invitation<T extends GameTypes>(ui: RoomUi<T>, view: OnlineView<T>): Page {
  const { session } = ui;
  const { t } = session;
  const { panels, summary } = view;
  const { room, seats } = view.online!;
  const isWatching = view.online!.seat === null;
  const link = session.linkTo(room);
  const names = t.list(seats.flatMap(({ isPresent }, seat) => (isPresent ? t.person(summary.names[seat]) : [])));
  const canPlay = seats.length >= FEWEST_SEATS;
  const onward = ui.seatsToDecide(view).length
    ? button(t('seats'), () => ui.showPage('seats'), { primary: true })
    : button(view.t('continue'), () => panels.closeToBoard(), { primary: true });
  return {
    // Until the server has answered, the code may be a wrong one.
    body: !seats.length
      ? null
      : html`
      <div class="invitation" part="invitation">
        ${link.length > LONGEST_LINK_IN_QR ? null : guard([link, t], () => qrCode(link, t('qrCode')))}
        <div>
          <p>${t(isWatching ? 'whyWatching' : ui.takesPlayers(view) ? 'howToJoin' : 'howToWatch')}</p>
          <p class="note">${t('roomCode')}</p>
          <p class="code" dir="ltr" translate="no">${spaced(room)}</p>
          <p class="link note" dir="ltr">${link}</p>
          ${nameField(session, () => canPlay && panels.closeToBoard())}
        </div>
      </div>
    `,
    foot: html`
      <div class="foot">
        <p class="note" aria-live="polite">
          ${panels.copying ? t(panels.copying === 'copied' ? 'linkCopied' : 'linkByHand') : (waitingReason(t, view) ?? (names && !isWatching ? t('inRoom', { names }) : null))}
        </p>
        <div class="actions">
          ${button(t('leave'), () => session.leave(), { part: 'leave' })}
          ${seats.length ? button(view.t('share'), () => share(view, { url: link }), { part: 'share', primary: !canPlay }) : null}
          ${canPlay ? onward : null}
        </div>
      </div>
    `,
  };
}
