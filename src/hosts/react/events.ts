import type { EventName } from '@lit/react';

const COMMON_EVENTS = {
  onGameStart: 'game-start',
  onGameRoll: 'game-roll',
  onGameWon: 'game-won',
  onGameChange: 'game-change',
  onGameError: 'game-error',
  onGameOnlineError: 'game-online-error',
} as const;

type Common = typeof COMMON_EVENTS;
type Listeners<Events extends Record<Common[keyof Common], Event>> = {
  [Prop in keyof Common]: EventName<Events[Common[Prop]]>;
};

/** The listener props that both games have, typed by one game's `Events`. */
export const commonEvents = <Events extends Record<Common[keyof Common], Event>>(): Listeners<Events> =>
  COMMON_EVENTS as unknown as Listeners<Events>;
