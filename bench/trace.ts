import type { Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds: when it began, how long it lasted, and for how much of that its thread ran. */
  ts: number;
  dur?: number;
  tdur?: number;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The milliseconds of each task that the page's main thread begins during `act`. Tracing itself slows them. */
export async function traceMainThread(
  page: Page,
  act: () => Promise<unknown>,
): Promise<{ wall: number; cpu: number }[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(`performance.mark('begin'), 0`);
  await act();
  await page.evaluate(`performance.mark('end'), 0`);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const [begin, end] = ['begin', 'end'].map((mark) => events.find(({ name }) => name === mark)!);
  return events
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === begin.pid && tid === begin.tid)
    .filter(({ ts }) => ts > begin.ts && ts < end.ts)
    .map(({ dur = 0, tdur = 0 }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
}
