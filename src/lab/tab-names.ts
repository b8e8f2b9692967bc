/** The tabs' ids, which are also stored. `games` is compare/, and `limits` is best-n/. */
export const TAB_NAMES = ['games', 'limits', 'map', 'league'] as const;
export type TabName = (typeof TAB_NAMES)[number];
