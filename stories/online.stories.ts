import '../src/features/online/client/index.js';
import { renderElement } from './element-story.js';
import { PRETEND, pretendRoom, type Pretence } from './pretend-room.js';
import type { AnyGame } from './scenes.js';

export default {
  title: 'Online',
  args: { ...PRETEND, lang: 'en' },
  argTypes: { lang: { control: 'select', options: ['en', 'es', 'fr', 'de', 'zh', 'ar'] } },
};

const story = (tag: string, pretence: Pretence) => ({
  beforeEach: () => pretendRoom(pretence),
  render: (args: Record<string, unknown>) => renderElement(tag, args),
});

const [RED, BLUE] = [{ name: 'Red' }, { name: 'Blue' }];

const pressing = (part: string) =>
  async function play({ canvasElement }: { canvasElement: HTMLElement }) {
    const game = canvasElement.querySelector<AnyGame>('sixes-sevens')!;
    while (game.game.online?.status !== 'connected') await new Promise(requestAnimationFrame);
    await game.updateComplete;
    game.shadowRoot!.querySelector<HTMLElement>(`[part~=${part}]`)!.click();
  };

export const Invitation = { ...story('sixes-sevens', { seats: [{}] }), play: pressing('online') };
export const Waiting = story('sixes-sevens', { seats: [RED] });
export const Away = story('sixes-sevens', { seats: [RED, { ...BLUE, awayFor: 60_000 }] });
export const JustGone = story('sixes-sevens', { seats: [RED, { ...BLUE, awayFor: 0 }] });
export const GivingASeat = {
  ...story('sixes-sevens', {
    seats: [RED, { ...BLUE, awayFor: 60_000 }],
    answer: { watchers: { count: 1, latest: [{ id: 'green', name: 'Green' }] } },
  }),
  play: pressing('play-online'),
};
export const Back = story('yahtzee-game', {
  seats: [RED, BLUE, { name: 'Green' }, { name: 'Gold', awayFor: 0 }],
  answer: { turnsMissed: 2, lastGame: { id: 'last', seat: 0, names: ['Red', 'Blue'], scores: [187, 231] } },
});
export const Offline = story('yahtzee-game', { seats: [RED, BLUE, { name: 'Green' }], drops: true });
