import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { sentences } from '../../i18n/translator.js';
import { clamp } from '../clamp.js';
import { strategySummary } from '../picker/strategy-names.js';
import type { LabView } from '../view.js';
import { sameItems } from '../work/result-cache.js';
import type { TableRow } from './results.js';
import { percentIn, type ShownTable } from './table.js';

/** A key that is held down would run through the whole table. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

function announcement({ t }: LabView, { rows, nameless, latest }: ShownTable): string {
  const [{ place, isTied, share }] = latest;
  const called = latest.map((row) =>
    nameless.includes(row) ? strategySummary(t, row.contender) : t.person(row.entry.name),
  );
  return t(isTied ? 'tiedPlaceIs' : 'placeIs', {
    place,
    who: t.list([...new Set(called)]),
    chance: percentIn(t, rows)(share),
  });
}

/** Scrolls the box alone, till the newest place is at the top of the part that is on screen. With none, to the top. */
function scrollToLatest(box: Element): void {
  const row = box.querySelector('.latest');
  if (!row) return box.scrollTo(0, 0);
  const { top, bottom } = box.getBoundingClientRect();
  const start = Math.max(0, top + box.querySelector('thead')!.offsetHeight);
  const { top: rowTop, height } = row.getBoundingClientRect();
  // Where there is room, a covered row shows that more is to come.
  const lead = clamp(
    bottom - start - height * box.querySelectorAll('.latest').length,
    0,
    box.querySelector<HTMLElement>('.covered')?.offsetHeight ?? 0,
  );
  box.scrollBy(0, rowTop - start - lead);
}

/** Uncovers the table one place at a time, from last to first. */
export class Reveal {
  #box?: Element;
  /** After a visit to another tab, the new box goes back to where the last one was. */
  readonly #onBox = (box?: Element): void => {
    this.#box = box;
    if (box) queueMicrotask(() => scrollToLatest(box));
  };
  /** The result that is being uncovered. Any other comes up covered. */
  #result: unknown[] | null = null;
  /** How many rows are still covered, counted from the top. */
  #covered = 0;
  /** The place that the last press uncovered, or `all`. */
  #latest: number | 'all' | null = null;

  /** Takes in the rows that are about to be drawn, and says which of them may be seen. */
  update({ state }: LabView, rows: TableRow[]): Pick<ShownTable, 'covered' | 'latest'> {
    const result = state.switches.coverTable ? rows.flatMap(({ entry, share }) => [entry, share]) : [];
    if (!sameItems(result, this.#result))
      [this.#result, this.#covered, this.#latest] = [result, result.length ? rows.length : 0, null];
    return { covered: this.#covered, latest: rows.filter(({ place }) => place === this.#latest) };
  }

  /** The table scrolls in a box of fixed height, so that the buttons below it never move. */
  render(view: LabView, shown: ShownTable, table: TemplateResult): TemplateResult {
    const { t } = view;
    const { rows, covered, latest } = shown;
    const uncover = async (to: 'next' | 'all'): Promise<void> => {
      if (!this.#covered) return;
      const { place } = rows[this.#covered - 1];
      [this.#covered, this.#latest] = to === 'all' ? [0, 'all'] : [place - 1, place];
      await view.whenDrawn();
      if (!this.#box) return;
      scrollToLatest(this.#box);
      // The page moves only if the row could not be seen otherwise.
      this.#box.querySelector('.latest')?.scrollIntoView({ block: 'nearest' });
    };
    const news = sentences(
      latest.length > 0 && announcement(view, shown),
      this.#latest !== null && !covered && t('allShown'),
    );
    // `disabled` would drop the keyboard's focus at the last press.
    return html`
      <div class="sheet reveal-box" role="region" tabindex="0" aria-label=${t('coverTable')} .style=${`--rows:${rows.length}`} ${ref(this.#onBox)}>${table}</div>
      <div class="reveal-bar" @keydown=${ignoreRepeat}>
        <button type="button" id="next-place" part="next-place" class="button primary" aria-disabled=${!covered} @click=${() => uncover('next')}>${t('nextPlace')}</button>
        <button type="button" id="show-all" part="show-all" class="link" aria-disabled=${!covered} @click=${() => uncover('all')}>${t('showAll')}</button>
        <p class="unseen" role="status">${news || nothing}</p>
      </div>
    `;
  }
}
