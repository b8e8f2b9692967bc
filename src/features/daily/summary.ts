/** A daily game as a page sees it. */
export interface DailySummary {
  /** On the visitor's own calendar, as in `2026-12-26`. */
  readonly date: string;
  /** False in practice. */
  readonly counts: boolean;
  /** The run of dates with a finished counted game, won or lost, that ends today or yesterday. */
  readonly streak: number;
}
