const TITLES: Record<string, string> = {
  'sixes-sevens': 'Sixes and Sevens',
  pig: 'Pig',
  'two-dice-pig': 'Two-dice Pig',
  'yahtzee-game': 'Yahtzee',
  'sixes-sevens-lab': 'Strategy lab',
};

/** What to call a page or a frame that holds `tag`. A game of Pig goes by the name of its `rules`. */
export function titleOf(tag: string, rules?: string | null): string {
  if (tag === 'sixes-sevens-party') return `${titleOf('sixes-sevens', rules)} Party`;
  return TITLES[tag === 'sixes-sevens' ? (rules ?? tag) : tag];
}
