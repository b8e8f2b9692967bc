// What the players can do about the seat of someone who is away.
import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import { sentences } from '../../../../i18n/translator.js';
import { absenceOf, inSeconds, standInOffer } from './remarks.js';
import { msUntilFree } from '../../seating.js';
import type { RoomUi } from './room-ui.js';
import type { Session } from '../session.js';
import { button, type Page } from './controls.js';
import type { OnlineView } from '../../registry.js';

function choicesFor<T extends GameTypes>(session: Session<T>, view: OnlineView<T>, seat: number): TemplateResult {
  const { t } = session;
  const backend = session.backend!;
  const room = backend.room!;
  const wait = msUntilFree(room.seats[seat]);
  const choice = (label: string, act: () => void, disabled = wait > 0): TemplateResult =>
    button(label, () => view.panels.closeToBoard() && act(), { disabled });
  const { watchers } = room;
  const gifts = watchers?.latest.map(({ id, name }, at, all) =>
    choice(t('giveTo', { name: name ?? t('watcher', { count: watchers.count - all.length + at + 1 }) }), () =>
      backend.freeSeat(seat, id),
    ),
  );
  const isToMove = seat === view.game.board.active;
  return html`
    <h3>${absenceOf(t, view, seat)}</h3>
    <p class="note">${sentences(wait > 0 && t('seatKept', { count: inSeconds(wait) }), isToMove && standInOffer(t, view, room)?.[1])}</p>
    <div class="seat-choices">
      ${gifts ?? choice(t('freeSeat'), () => backend.freeSeat(seat))}
      ${isToMove && backend.mayCallStandIn ? choice(t('callStandIn'), () => backend.callStandIn(), false) : null}
    </div>
  `;
}

export const seatsPage = <T extends GameTypes>(ui: RoomUi<T>, view: OnlineView<T>): Page => ({
  title: ui.session.t('seats'),
  body: ui.seatsToDecide(view).map((seat) => choicesFor(ui.session, view, seat)),
});
