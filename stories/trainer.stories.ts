import '../src/features/trainer/client/index.js';
import { trainerRegistry } from '../src/features/trainer/registry.js';
import { renderElement } from './element-story.js';
import { collecting, passingAt, playGames, type AnyGame } from './scenes.js';

// The site's own games are on the same origin.
trainerRegistry().database = 'sixes-sevens.storybook.trainer';

export default {
  title: 'Trainer',
  args: { trainer: true, seed: 'Storybook', lang: 'en' },
  argTypes: { lang: { control: 'select', options: ['en', 'es', 'fr', 'de', 'zh', 'ar'] } },
};

async function shown(game: AnyGame, selector: string): Promise<HTMLElement> {
  for (;;) {
    const node = game.shadowRoot?.querySelector<HTMLElement>(selector);
    if (node) return node;
    await new Promise(requestAnimationFrame);
  }
}

/** A player who began by passing too early, and then learnt better. The games stay for the next story. */
async function haveGames(game: AnyGame): Promise<void> {
  if ((await game.progress()).games.length) return;
  if ('pass' in game) for (const limit of [4, 16]) await playGames(game, 10, passingAt(limit));
  else await playGames(game, 2, collecting);
  await game.progress();
}

/** Opens the trainer, presses each of `presses` in turn, and rests once `result` is on show. */
const story = (tag: string, presses: string[], result: string, attributes = {}) => ({
  args: attributes,
  render: (args: Record<string, unknown>) => renderElement(tag, args),
  async play({ canvasElement }: { canvasElement: HTMLElement }) {
    const game = canvasElement.querySelector<AnyGame>(tag)!;
    if (!('rules' in attributes)) await haveGames(game);
    for (const selector of ['[part~=trainer]', ...presses]) (await shown(game, selector)).click();
    await shown(game, result);
    game.toggleAttribute('data-at-rest');
  },
});

const [SIXES, YAHTZEE] = ['sixes-sevens', 'yahtzee-game'];
const HABITS = '.tabs button:nth-child(2)';

export const NewPlayer = story(SIXES, [], '.tabs', { rules: 'pig' });
export const Progress = story(SIXES, [], '.plot small');
export const Habits = story(SIXES, [HABITS], '.example');
export const Games = story(SIXES, ['.tabs button:nth-child(3)'], '.kept-game');
export const Replay = story(SIXES, [HABITS, '.example [part~=replay]'], '.ranking');
export const Puzzle = story(SIXES, ['[part~=practise]'], '.on-board');
export const Answer = story(SIXES, ['[part~=practise]', '.panel [part~=pass]'], '.ranking');
export const Backup = story(SIXES, ['.foot button:last-child'], '.backup', { rules: 'pig' });
export const YahtzeeHabits = story(YAHTZEE, [HABITS], '.example');
export const YahtzeeReplay = story(YAHTZEE, [HABITS, '.example [part~=replay]'], '.ranking');
export const YahtzeePuzzle = story(YAHTZEE, ['[part~=practise]'], '.on-board', { rules: 'house' });
