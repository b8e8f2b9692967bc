import type { TableRow } from './results.js';

const NAMED_PLACES = 3;

/** The rows that lose their names. Last place is among them even within the top three, unless everyone shares first. */
export function rowsToHide(rows: TableRow[]): TableRow[] {
  const last = rows.at(-1)?.place;
  return rows.filter(({ place }) => place > NAMED_PLACES || (place === last && place > 1));
}

/** Such a name is hidden only for being last, which needs a word of explanation. */
export const isInTopThree = ({ place }: TableRow): boolean => place <= NAMED_PLACES;
