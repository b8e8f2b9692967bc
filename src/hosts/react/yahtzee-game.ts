import type { EventName } from '@lit/react';
import { YahtzeeGame as Element, type YahtzeeGameEventMap as Events } from '../../games/yahtzee/index.js';
import { gameComponent } from './component.js';
import { commonEvents } from './events.js';

/** `<yahtzee-game>` as a React component. Its props and listeners also survive hydration. */
export const YahtzeeGame = gameComponent({
  tagName: 'yahtzee-game',
  elementClass: Element,
  displayName: 'YahtzeeGame',
  events: { ...commonEvents<Events>(), onGameScore: 'game-score' as EventName<Events['game-score']> },
});
