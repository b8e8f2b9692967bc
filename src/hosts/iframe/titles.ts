const TITLES: Record<string, string> = {
  'sixes-sevens': 'Sixes and Sevens',
  pig: 'Pig',
  'two-dice-pig': 'Two-dice Pig',
  'yahtzee-game': 'Yahtzee',
  'sixes-sevens-lab': 'Strategy lab',
};

/** What to call a page or a frame that holds `tag`. A game of Pig goes by the name of its `rules`. */
export const titleOf = (tag: string, rules?: string | null): string =>
  TITLES[tag === 'sixes-sevens' ? (rules ?? tag) : tag];
