import type { StoryObj } from '@storybook/web-components-vite';
import '../src/lab/index.js';
import type { Policy } from '../src/games/sixes/strategies.js';
import { metaFor } from './element-story.js';

export default { ...metaFor('sixes-sevens-lab'), title: 'Strategy lab' };

/** A story that presses these buttons in turn, as a pupil would. */
function afterPressing(selectors: string[], args: Record<string, string> = {}): StoryObj {
  return {
    args: { seed: 'story', ...args },
    async play({ canvasElement }) {
      const lab = canvasElement.querySelector('sixes-sevens-lab')!;
      for (const selector of selectors) {
        await lab.updateComplete;
        lab.shadowRoot!.querySelector<HTMLElement>(selector)!.click();
      }
    },
  };
}

/** A story whose page sets what no attribute can. The controls go on working. */
const withProperties = (properties: object, args: Record<string, string> = {}): StoryObj => ({
  args,
  parameters: { properties },
});

const RUN_AND_REVEAL = ['[part=run]:last-of-type', '[part=exact] button'];

export const Ready = { args: {} };
export const ExactChance = afterPressing(RUN_AND_REVEAL);
export const BestN = afterPressing(['#limits'], { 'strategy-two': 'hard' });
export const StrategyMap = afterPressing(['#map'], { goal: '100' });
export const Pig = afterPressing(RUN_AND_REVEAL, { rules: 'pig', goal: '100' });
export const Conditions = afterPressing(RUN_AND_REVEAL, {
  'strategy-one': 'roll when opponent 32; pass at 18 when behind; pass at 14',
  'strategy-two': 'hard',
});
export const EmptyLeague = afterPressing(['#league']);
export const DarkArabic = afterPressing(RUN_AND_REVEAL, { theme: 'dark', lang: 'ar' });

const bolderWhenBehind: Policy = ({ own, opponent, running }) =>
  running >= (own < opponent ? 20 : 14) ? 'pass' : 'roll';

export const OwnFunction = withProperties({ strategyOne: bolderWhenBehind }, { 'strategy-two': 'pass at 16' });

const ENTRANTS = [
  { name: 'Otters', strategy: 'pass at 20' },
  { name: 'Herons', strategy: 'roll when opponent 32; pass at 18 when behind; pass at 14' },
  { name: 'Foxes', strategy: '3 rolls' },
  { name: 'Badgers', strategy: 'hold at 20' },
  { name: 'Wrens', strategy: bolderWhenBehind },
  { name: 'Hares', strategy: 'pass at 18 when losing; pass at 14' },
];

export const League = withProperties({ entrants: ENTRANTS });

export const LeagueReveal: StoryObj = {
  ...afterPressing(['#hideNames', '#coverTable']),
  ...League,
};

const FORM = `Timestamp,Who are you?,Tutor group,Strategy
10/5/2026 9:10,Otters,Oak,stop when I get 20
10/5/2026 9:11,Herons,Elm,be lucky`;

export const PastedClass: StoryObj = {
  async play({ canvasElement }) {
    const lab = canvasElement.querySelector('sixes-sevens-lab')!;
    await lab.updateComplete;
    lab.shadowRoot!.getElementById('league')!.click();
    await lab.updateComplete;
    Object.assign(lab.shadowRoot!.getElementById('class-list')!, { value: FORM }).dispatchEvent(new Event('input'));
  },
};
