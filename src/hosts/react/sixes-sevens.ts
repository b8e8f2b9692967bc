import type { EventName } from '@lit/react';
import { SixesSevens as Element, type SixesSevensEventMap as Events } from '../../games/sixes/index.js';
import { gameComponent } from './component.js';
import { commonEvents } from './events.js';

/** `<sixes-sevens>` as a React component. Its props and listeners also survive hydration. */
export const SixesSevens = gameComponent({
  tagName: 'sixes-sevens',
  elementClass: Element,
  displayName: 'SixesSevens',
  events: {
    ...commonEvents<Events>(),
    onGameBust: 'game-bust' as EventName<Events['game-bust']>,
    onGamePass: 'game-pass' as EventName<Events['game-pass']>,
  },
});
