// The lesson's one league, for all three games.
import { sameEntry } from '../../src/lab/league/entries.js';
import { SavedLab } from '../../src/lab/state/saved-lab.js';
import { LESSONS } from './lessons.js';

export const LEAGUE_KEY = 'demo-league';

/** A released lesson had a second league in each game, and a class may be stored there. It joins the one league. */
export function gatherClassLists(): void {
  const league = new SavedLab(LEAGUE_KEY, console.warn);
  for (const { rules } of LESSONS) {
    const other = new SavedLab(`demo-lesson-${rules}`, console.warn);
    const found = other.read().league?.added ?? [];
    if (!found.length) continue;
    league.write(({ league: { given = [], removed = [], added = [] } = {} }) => {
      const fresh = found.filter((entry) => !added.some((known) => sameEntry(entry, known)));
      return { league: { given, removed, added: [...added, ...fresh] } };
    });
    if (!league.isFailing) other.write(() => ({ league: undefined }));
  }
}
