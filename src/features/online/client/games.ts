// All that a device must know of each game, in a room.
import type { CommonOptions } from '../../../core/common-options.js';
import type { GameTypes } from '../../../core/definition.js';
import type { View } from '../../../ui/view.js';

type Options = Partial<CommonOptions> & { playerOne?: string | null; players?: string | null };

export interface GameOnline {
  /** What a server's own page calls it. */
  name: string;
  mostSeats: number;
  /** These make it a game between people, whatever the page has asked for. */
  options: object;
  /** The name that the page, or the player's settings, give this device. */
  nameIn(options: Options): string | null;
}

export const GAMES: Record<string, GameOnline> = {
  'sixes-sevens': {
    name: 'sixes-sevens',
    mostSeats: 2,
    options: { opponent: 'human', strategy: null, startAt: null, retry: false },
    nameIn: ({ playerOne }) => playerOne ?? null,
  },
  'yahtzee-game': {
    name: 'yahtzee',
    mostSeats: 6,
    options: { opponent: 'none', players: '1, 2' },
    nameIn: ({ players }) => players?.split(', ')[0] ?? null,
  },
};

export const otherTag = (tag: string): string => Object.keys(GAMES).find((other) => other !== tag)!;

export const hasFreeSeat = <T extends GameTypes>({ game, definition, online }: View<T>): boolean =>
  !game.started && (online?.seats.length ?? 0) < GAMES[definition.tag].mostSeats;
