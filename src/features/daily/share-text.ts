import type { GameTypes } from '../../core/definition.js';
import { pageLink } from '../../ui/sharing/page-link.js';
import type { DailyReport, DailyView, TurnMark } from './daily-game.js';

/** Three shapes, so that colour is not the only signal: a star, a small diamond, and a triangle that points down. */
const MARKS: Record<TurnMark, string> = { noSlip: '\u2b50', smallSlip: '\u{1f538}', bigSlip: '\u{1f53b}' };
const MARKS_IN_A_ROW = 13;
const MOST_MARKS = 3 * MARKS_IN_A_ROW;

export const markFor = (cost: number, big: number): TurnMark =>
  cost ? (cost < big ? 'smallSlip' : 'bigSlip') : 'noSlip';

/** The counts come first, in words, so that a listener can skip the row. */
function marksText<T extends GameTypes>({ t }: DailyView<T>, turns: TurnMark[]): string[] {
  if (!turns.length) return [];
  const counts = (Object.keys(MARKS) as TurnMark[]).flatMap((mark) => {
    const count = turns.filter((turn) => turn === mark).length;
    return count ? `${MARKS[mark]} ${t(mark, { count })}` : [];
  });
  const row = turns
    .slice(0, MOST_MARKS)
    .map((mark, at) => (at && at % MARKS_IN_A_ROW === 0 ? '\n' : '') + MARKS[mark]);
  return [counts.join(' '), row.join('') + (turns.length > MOST_MARKS ? '\u2026' : '')];
}

/** A frame that was written by its page has no address of its own, and its base is that page's. */
function resultLink<T extends GameTypes>({ host, options }: DailyView<T>): string | undefined {
  const { URL, baseURI } = host.ownerDocument;
  return pageLink(host, options.shareUrl, URL.startsWith('about:') ? baseURI : URL)?.href;
}

export function shareText<T extends GameTypes>(view: DailyView<T>, report: DailyReport): string {
  const { t, game, summary } = view;
  const { date, counts } = game.daily!;
  const { streak } = view.daily;
  const terms = summary.coached ? t('withCoach', { game: report.terms }) : report.terms;
  return [
    `${t('title')} (${terms})`,
    t(counts ? 'dailyGame' : 'practiceGame', { date: t.date(date, { dateStyle: 'long' }) }),
    report.myScores,
    counts && streak > 0 && !view.failing && t('myStreak', { days: t('days', { count: streak }) }),
    report.choices,
    ...marksText(view, report.turns),
    resultLink(view),
  ]
    .filter(Boolean)
    .join('\n');
}
