import type { Reader } from './reader.js';

/** The stretches of one game in which somebody else played a seat: a stand-in, or whoever sat there before. */
export interface Absences {
  /** The game's id. */
  game: string;
  /** Places in its history, from the first up to but not including the second. */
  spans: [from: number, to: number][];
}

export const wasAbsent = (absences: Absences | undefined, game: string, at: number): boolean =>
  absences?.game === game && absences.spans.some(([from, to]) => at >= from && at < to);

export const readAbsences = (part: Reader): Absences => ({
  game: part.get('game').text(),
  spans: part.get('spans').list(0, Infinity, (span) => span.list(2, 2, (at) => at.whole()) as [number, number]),
});
