// Dates are text, as in "2026-12-26", and are counted in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;

const textOfUtc = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date on the visitor's own calendar. */
export const dateAt = (now: Date): string => textOfUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const addDays = (date: string, days: number): string => textOfUtc(Date.parse(date) + days * DAY_MS);

/** Until `date` begins where the visitor is, rounded up. A time with no zone is read as local. */
export const minutesUntil = (date: string, now: Date): number =>
  Math.ceil((Date.parse(`${date}T00:00`) - now.getTime()) / 60_000);
