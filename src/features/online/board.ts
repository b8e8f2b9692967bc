// What a game with a `server` shows whether or not online.js has loaded.
import { html } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { toolButton } from '../../ui/controls/buttons.js';
import type { Extensions } from '../../ui/view.js';
import type { OnlineView } from './registry.js';

export function offerExtensions<T extends GameTypes>({ t, phase, panels }: OnlineView<T>): Extensions {
  const [label, act] = [t('playOnline'), panels.opener('online')];
  return {
    tools: (usual) => [usual, toolButton('online', 'online', label, act)],
    // Before a game's first move the second button has nothing else to do.
    secondButton: (usual) => (phase === 'ready' ? { part: 'play-online', label, enabled: true, act } : usual),
    panel: (usual) =>
      panels.name === 'online' ? { title: label, body: html`<p>${t('onlineMissing')}</p>` } : usual,
  };
}
