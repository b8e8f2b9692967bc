import { LOCALES } from '../../scripts/lib/entries.mjs';

const languageOf = (tag: string): string => tag.toLowerCase().split('-')[0];

/** Gives the page's games the first of the browser's languages that they speak. The words round them stay English. */
export function useBrowserLanguage(root: URL): void {
  const tag = navigator.languages.find((each) => ['en', ...LOCALES].includes(languageOf(each))) ?? 'en';
  const games = document.querySelectorAll<HTMLElement>(
    'sixes-sevens, yahtzee-game, sixes-sevens-party, sixes-sevens-lab',
  );
  for (const game of games) game.lang = tag;
  if (!games.length || languageOf(tag) === 'en') return;
  const src = new URL(`dist/locales/${languageOf(tag)}.js`, root).href;
  document.head.append(Object.assign(document.createElement('script'), { src }));
}
