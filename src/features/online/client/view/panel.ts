// The Play online panel.
import { html } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import type { Panel } from '../../../../ui/view.js';
import type { RoomUi } from './room-ui.js';
import { button, nameField, type Page } from './controls.js';
import { entrance } from './entrance.js';
import { invitation } from './invitation.js';
import { seatsPage } from './seats.js';
import type { OnlineView } from '../../registry.js';

function namePage<T extends GameTypes>({ session }: RoomUi<T>, { t, panels }: OnlineView<T>): Page {
  const done = (): boolean => panels.closeToBoard();
  return {
    title: session.t('addName'),
    body: html`${nameField(session, done)}<div class="actions">${button(t('continue'), done, { primary: true })}</div>`,
  };
}

const PAGES = { invitation, name: namePage, seats: seatsPage };

export const panel = <T extends GameTypes>(ui: RoomUi<T>, view: OnlineView<T>): Panel => ({
  title: view.t('playOnline'),
  ...(view.online ? PAGES[ui.page](ui, view) : entrance(ui.session)),
});
