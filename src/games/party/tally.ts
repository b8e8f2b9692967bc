// What the store keeps beside a party's game: the totals that a teacher has typed at its end.
import type { TallyRules } from '../../core/definition.js';

/** The text is kept as it stands, so that a reload loses no half-made list. */
export interface Tally {
  text: string;
  edits: number;
}

export const withText = ({ edits }: Tally, text: string): Tally => ({ text, edits: edits + 1 });

/** Of two tabs' copies. With as many edits each, both tabs must still choose the same. */
function later(one: Tally, other: Tally): Tally {
  if (one.edits === other.edits) return one.text > other.text ? one : other;
  return one.edits > other.edits ? one : other;
}

export const TALLY: TallyRules<Tally> = {
  empty: { text: '', edits: 0 },
  clear: (tally) => (tally.text ? withText(tally, '') : tally),
  merge: later,
  adopt: later,
};
