/** A room as a page sees it. */
export interface OnlineSummary {
  /** The room's code. */
  readonly room: string;
  /** Null for a watcher, and until the server has answered. */
  readonly seat: number | null;
  readonly status: 'connecting' | 'connected' | 'offline';
  /** By seat. */
  readonly present: readonly boolean[];
}
