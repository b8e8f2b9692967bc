import type { StoryObj } from '@storybook/web-components-vite';
import '../src/games/party/index.js';
import type { PartyGame } from '../src/games/party/index.js';
import { metaFor } from './element-story.js';
import { partyScene, SEVEN } from './party-scenes.js';

export default {
  ...metaFor('sixes-sevens-party'),
  title: 'Party',
  args: { rules: 'sixes-sevens', rounds: 5 },
  tags: ['autodocs'],
};

const FAMILY = { players: 'Red, Blue, Gold, Green' };
const CLASS = {
  players:
    'Amber, Aqua, Azure, Beige, Black, Blue, Bronze, Brown, Copper, Coral, Cream, Crimson, Gold, Green, Grey, ' +
    'Indigo, Ivory, Jade, Lemon, Lilac, Lime, Maroon, Mint, Navy, Olive, Orange, Pink, Red, Silver, Teal',
};
const TOTALS = '0 12 18 21 21 27 30 33 33 33 38 41 41 44 47 47 52 52 58 63 70 84';

const story = (script: Parameters<typeof partyScene>[0], args = {}): StoryObj => ({
  args,
  parameters: { scene: partyScene(script) },
});

/** So that there are scores to show, unless the game has only one round. */
const isUnderWay = ({ round, rounds }: PartyGame): boolean => round >= Math.min(2, rounds);
const inPlay = { phase: 'choosing', when: (game: PartyGame) => isUnderWay(game) && game.running > 14 };
const busted = { phase: 'busted', when: isUnderWay };

const press = (part: string) => (root: ShadowRoot) => root.querySelector<HTMLElement>(`[part~=${part}]`)?.click();

function typeTotals(root: ShadowRoot): void {
  const field = root.querySelector('[part=totals]');
  if (field) Object.assign(field, { value: TOTALS }).dispatchEvent(new Event('input'));
}

export const ReadyWithoutNames = story({ phase: 'ready' });
export const ChoosingWithoutNames = story(inPlay);
export const FourNames = story(inPlay, FAMILY);
export const ThirtyNames = story(inPlay, CLASS);
export const Rolling = story({ phase: 'rolling', when: (game) => game.running > 0 }, FAMILY);
export const BustedBySix = story(busted, FAMILY);
export const BustedBySeven = story({ ...busted, loss: SEVEN }, FAMILY);
export const AllSat = story({ phase: 'choosing', when: isUnderWay }, FAMILY);
export const RealDice = story(inPlay, { ...FAMILY, 'real-dice': true });
export const EndingWithNames = story({ phase: 'won' }, CLASS);
export const EndingWithTotals = story({ phase: 'won', finish: typeTotals });
export const NamesPanel = story({ phase: 'ready', finish: press('names') }, FAMILY);
export const Review = story({ phase: 'won', finish: press('review') }, FAMILY);
export const Pig = story(inPlay, { ...FAMILY, rules: 'pig' });
export const DarkArabic = story(inPlay, { ...FAMILY, theme: 'dark', lang: 'ar' });
