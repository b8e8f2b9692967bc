// online.js: lets the page's games play online. It may load before them or after.
import { onlineRegistry } from '../registry.js';
import { Session } from './session.js';
import { roomExtensions, turnCall, waitingReason } from './view/board.js';
import { panel } from './view/panel.js';
import { RoomUi } from './view/room-ui.js';
import { TurnTitle } from './view/turn-title.js';

const registry = onlineRegistry();

registry.start = (context) => {
  const session = new Session(context);
  const ui = new RoomUi(context, session);
  context.host.addController(
    new TurnTitle(context.host, () => session.backend && turnCall(session.t, context.view())),
  );
  return {
    backend: () => session.findBackend(),
    invite: () => session.invite(),
    extensions: (view) => ({
      ...(view.online && roomExtensions(ui, view)),
      panel: (usual) => (view.panels.name === 'online' ? panel(ui, view) : usual),
    }),
    onChange: (view) => view.narrator.announceIfNew(waitingReason(session.t, view)),
  };
};
for (const watcher of registry.watchers) watcher();
