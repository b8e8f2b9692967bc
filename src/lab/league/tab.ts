import { html, nothing, type TemplateResult } from 'lit';
import type { Work } from '../../core/slices.js';
import { MIN_ENTRANTS } from '../../games/sixes/duel/entrants.js';
import { Matches } from '../../games/sixes/duel/league.js';
import { SEATS } from '../../games/sixes/rules.js';
import { DataExport } from '../charts/data-export.js';
import { checkEntries, type Entry, type CheckedEntry } from './entries.js';
import { isInTopThree, rowsToHide } from './hidden-names.js';
import { playLeague, type Results, type TableRow } from './results.js';
import { Reveal } from './reveal.js';
import { Roster } from './roster.js';
import { leagueData, leagueTable, type ShownTable } from './table.js';
import { ResultCache, sameItems } from '../work/result-cache.js';
import { workError, workStatus } from '../work/status.js';
import type { LabView, Tab } from '../view.js';
import { kindOf } from '../picker/strategy-names.js';

/** Enough to come back to a goal after typing another, digit by digit. */
const TERMS_KEPT = 6;

const isPerfectButBeaten = ({ contender, place }: TableRow): boolean => place > 1 && kindOf(contender) === 'hard';

/** A class's strategies, each against every other. */
export class LeagueTab implements Tab {
  readonly #dataExport = new DataExport('league', { hasTable: false });
  readonly #roster = new Roster();
  readonly #reveal = new Reveal();
  readonly #matches = new ResultCache<Matches>(TERMS_KEPT);
  readonly #checkedEntries = new ResultCache<CheckedEntry[]>(1);
  #latest: { dependencies: unknown[]; results: Results } | null = null;
  #picked: Entry | null = null;

  dependencies({ rules, goal, state }: LabView): unknown[] {
    return [rules, goal, state.entries];
  }

  neededWork(view: LabView): Work<void> | null {
    return this.#resultsFor(view) ? null : this.#play(view);
  }

  render(view: LabView): TemplateResult {
    const { t, work } = view;
    const checkedEntries = this.#checkedEntriesOf(view);
    const results = this.#resultsFor(view);
    const hasLeague = results
      ? results.rows.length > 0
      : checkedEntries.filter(({ fault }) => !fault).length >= MIN_ENTRANTS;
    // While the next table is worked out the last one holds its place, so that the page does not jump.
    const { rows = [] } = results ?? (work.status.state === 'working' ? this.#latest?.results : null) ?? {};
    const { hideNames } = view.state.switches;
    const shown = { rows, nameless: hideNames ? rowsToHide(rows) : [], ...this.#reveal.update(view, rows) };
    // An export's text is taken off the screen when any of these changes.
    const exported = results && !shown.covered ? [results, hideNames] : null;
    return html`
      <div class="league">
        ${this.#roster.render(view, checkedEntries, results?.errors)} ${workError(view)}
        ${
          hasLeague
            ? html`
              <div class="stage">${rows.length ? this.#table(view, shown, !results) : nothing} ${workStatus(view, true)}</div>
              ${this.#dataExport.render(view, exported, () => leagueData(view, shown))}
              ${exported && shown.nameless.length ? html`<p class="note export-note">${t('exportHides')}</p>` : nothing}`
            : html`<div class="felt"><p>${t('leagueIntro')}</p></div>`
        }
      </div>
    `;
  }

  #table(view: LabView, shown: ShownTable, isStale: boolean): TemplateResult {
    const { t, state } = view;
    const { rows, nameless, covered } = shown;
    const pickedRow = rows.slice(covered).find(({ entry }) => entry === this.#picked);
    const picked = pickedRow?.entry ?? null;
    const prompt =
      pickedRow && (nameless.includes(pickedRow) ? t('pickSecond') : t('pickAnother', { name: picked!.name }));
    const table = leagueTable(view, shown, picked, (entry) => this.#press(view, picked, entry));
    const notes = [
      nameless.some(isInTopThree) && t('lastUnnamed'),
      rows.some(isPerfectButBeaten) && t('perfectBeaten'),
    ];
    return html`
      <div class=${isStale ? 'stale' : ''} ?inert=${isStale}>
        <div class="hint note">
          <p class=${picked ? 'replaced' : ''}>${t('pickTwo')}</p>
          <p role="status">${prompt ?? nothing}</p>
        </div>
        ${state.switches.coverTable ? this.#reveal.render(view, shown, table) : table}
        ${covered ? nothing : notes.map((note) => (note ? html`<p class="note">${note}</p>` : nothing))}
      </div>
    `;
  }

  #press(view: LabView, picked: Entry | null, entry: Entry): void {
    this.#picked = picked ? null : entry;
    if (!picked || picked === entry) return view.redraw();
    for (const seat of SEATS) {
      const { name, strategy } = [picked, entry][seat];
      view.pickers[seat].reset(view);
      view.choose(seat, strategy, name);
    }
    view.openTab('games');
  }

  #checkedEntriesOf({ state: { entries } }: LabView): CheckedEntry[] {
    return this.#checkedEntries.get([entries]) ?? this.#checkedEntries.add([entries], checkEntries(entries));
  }

  #resultsFor(view: LabView): Results | null {
    return sameItems(this.dependencies(view), this.#latest?.dependencies) ? this.#latest!.results : null;
  }

  #play(view: LabView): Work<void> {
    const terms = [view.rules, view.goal];
    const matches = this.#matches.get(terms) ?? this.#matches.add(terms, new Matches(view));
    return this.#storeResults(this.dependencies(view), playLeague(this.#checkedEntriesOf(view), matches));
  }

  *#storeResults(dependencies: unknown[], work: Work<Results>): Work<void> {
    this.#latest = { dependencies, results: yield* work };
  }
}
