import type { GameTypes } from '../../core/definition.js';
import { pageLink } from '../../ui/sharing/page-link.js';
import type { View } from '../../ui/view.js';

/** How well one turn was played. */
export type TurnMark = 'noSlip' | 'smallSlip' | 'bigSlip';

/** What a game has to say of a finished daily game. */
export interface DailyReport {
  /** "You win!" */
  headline: string;
  /** Its goal or its rules. */
  terms: string;
  /** Two figures to set side by side, and the result as the player would tell it. */
  figures: [name: string, score: number | undefined][];
  myScores: string;
  /** How perfect play did, and how the player chose. Empty until they are worked out. */
  perfect: string;
  choices: string;
  turns: TurnMark[];
}

/** Three shapes, so that colour is not the only signal: a star, a small diamond, and a triangle that points down. */
const MARKS: Record<TurnMark, string> = { noSlip: '\u2b50', smallSlip: '\u{1f538}', bigSlip: '\u{1f53b}' };
const MARKS_IN_A_ROW = 13;
const MOST_MARKS = 3 * MARKS_IN_A_ROW;

export const markFor = (cost: number, big: number): TurnMark =>
  cost ? (cost < big ? 'smallSlip' : 'bigSlip') : 'noSlip';

/** The counts come first, in words, so that a listener can skip the row. */
function marksText<T extends GameTypes>({ t }: View<T>, turns: TurnMark[]): string[] {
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
function resultLink<T extends GameTypes>({ host, options }: View<T>): string | undefined {
  const { URL, baseURI } = host.ownerDocument;
  return pageLink(host, options.shareUrl, URL.startsWith('about:') ? baseURI : URL)?.href;
}

export function shareText<T extends GameTypes>(view: View<T>, report: DailyReport): string {
  const { t, game, summary } = view;
  const { date, counts } = game.daily!;
  const { streak } = view.daily!;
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
