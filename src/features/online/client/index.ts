// Lets the page's games play online. It may load before them or after.
import { onlineRegistry } from '../registry.js';
import { action, standstill, turnCall } from './view/board.js';
import { panel } from './view/panel.js';
import { RoomUi } from './view/room-ui.js';
import { Session } from './session.js';
import { TurnTitle } from './view/turn-title.js';

const registry = onlineRegistry();

registry.start = (loan) => {
  const session = new Session(loan);
  const ui = new RoomUi(loan, session);
  loan.host.addController(new TurnTitle(loan.host, () => session.home && turnCall(session.t, loan.view())));
  return {
    addressOf: (page) => session.addressOf(page),
    invite: () => session.invite(),
    panel: (view) => panel(ui, view),
    notice: (view) => standstill(session.t, view),
    footer: (view, usual) => ui.footer(view, usual),
    action: (view, usual) => action(ui, view, usual),
  };
};
for (const watcher of registry.watchers) watcher();
