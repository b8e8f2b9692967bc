import { dateAt, minutesUntil } from './calendar.js';
import { isCountedAndOpen, isOutdated, type Progress, type Streaks } from './days.js';
import type { Definition, GameTypes, OptionsOf, StateOf } from '../../core/definition.js';
import { textOf } from '../../core/options.js';
import { digest } from '../../core/reader.js';
import type { Attendance, Cause, Home, HomeSignals, HomeStatus, Kept, News } from '../../core/store/backend.js';
import { DailyResults } from './results.js';
import { StorageHome } from '../storage/synced-storage.js';
import { watchWrites } from '../storage/writes.js';

const MINUTE_MS = 60_000;

/** Names a series: a tag with the page's rules, goal and seed. Its dice come from this, so it can never change. */
export function seriesOf<T extends GameTypes>({ tag, termsOf }: Definition<T>, page: OptionsOf<T>): string {
  return [tag, ...termsOf(page), digest(page.seed ?? '')].join('.');
}

/** A daily series. The game in play lives under a storage key like any other, and the results apart from it. */
export class DailyHome<T extends GameTypes> implements Home<T> {
  readonly exclusive = true;
  readonly #definition: Definition<T>;
  readonly #page: OptionsOf<T>;
  readonly #series: string;
  readonly #prefix: string;
  readonly #wake: () => void;
  readonly #table: StorageHome<T>;
  readonly #book: DailyResults<T>;
  /** Results may have been removed, or written unheard, since they were read. */
  #resultsAreStale = true;
  /** The writes to them that have been heard since. */
  readonly #heard: [key: string, text: string][] = [];
  #now = new Date();
  /** Ends the listening, which lasts while the game is in a page. */
  #visit: AbortController | null = null;

  constructor(definition: Definition<T>, page: OptionsOf<T>, { wake, report }: HomeSignals) {
    this.#definition = definition;
    this.#page = page;
    this.#series = seriesOf(definition, page);
    this.#prefix = `sixes-sevens.daily.results.${this.#series}/`;
    this.#wake = wake;
    let hasFailed = false;
    const reportOnce: HomeSignals['report'] = (code, message) => {
      if (code !== 'storage' || !hasFailed) report(code, message);
      hasFailed ||= code === 'storage';
    };
    this.#table = new StorageHome(definition, `sixes-sevens.daily.game.${this.#series}`, {
      wake,
      report: reportOnce,
    });
    this.#book = new DailyResults(definition, this.#prefix, (error) =>
      reportOnce('storage', `The daily results cannot be kept: ${textOf(error)}`),
    );
  }

  get status(): HomeStatus {
    const { status } = this.#table;
    const daily = this.#progress;
    const minutesToNext = Math.max(0, minutesUntil(daily.nextDate, this.#now));
    return { ...status, failing: status.failing || this.#book.failing, daily, minutesToNext };
  }

  overrule(options: OptionsOf<T>, state: StateOf<T>): OptionsOf<T> {
    const { today } = this.#progress;
    const mayCoach = state.game.daily && !isCountedAndOpen(state);
    return {
      ...options,
      ...this.#definition.dailyOptions(this.#page, options),
      day: today,
      seed: `${today.date} ${this.#series}`,
      deal: 'by-turn',
      rollDie: null,
      coach: mayCoach ? options.coach : 'off',
    };
  }

  allowsNewGame(state: StateOf<T>): boolean {
    return !isCountedAndOpen(state);
  }

  isOutdated(state: StateOf<T>): boolean {
    return isOutdated(state, this.#progress.today, this.#book.results);
  }

  recall({ phase, game }: StateOf<T>): StateOf<T> | null {
    const ended = game.started && phase !== 'won' ? null : this.#book.lastEnding;
    return ended?.game.daily?.date === game.daily?.date ? ended : null;
  }

  enter(mine: Kept<T>): News<T> {
    this.#look(mine);
    return { ...this.#table.enter(this.#withoutTally(mine)), tally: this.#book.tally };
  }

  news(mine: Kept<T>): News<T> | null {
    const news = this.#table.news(this.#withoutTally(mine));
    this.#resultsAreStale ||= news?.play === 'gone';
    this.#look(mine);
    const { tally } = this.#book;
    const play = news?.play ?? this.#leftTooSoon(mine);
    return news || play || tally !== mine.tally ? { settings: mine.settings, ...news, play, tally } : null;
  }

  keep(mine: Kept<T>, cause: Cause): void {
    const { phase, game } = mine;
    this.#table.keep(this.#withoutTally(mine), cause);
    this.#book.keepTally(mine.tally);
    if (!game.daily?.counts || !game.started) return;
    const isNews = this.#book.note(game.daily.date, phase === 'won' ? this.#definition.resultOf(game) : null);
    if (isNews && phase === 'won') this.#book.keepEnding(this.#withoutTally(mine));
  }

  attend(attendance: Attendance): void {
    this.#table.attend(attendance);
    if (attendance.present) this.#visit ??= this.#beginVisit();
    else this.#endVisit();
  }

  leave(): void {
    this.#table.leave();
    this.#endVisit();
  }

  get #progress(): Progress & Streaks {
    return this.#book.on(dateAt(this.#now));
  }

  /** The saved game, if it gave way to an unplayed one while the clock was wrong, and the clock is right again. */
  #leftTooSoon(mine: Kept<T>): News<T>['play'] {
    const { play } = this.#table;
    if (mine.game.started || !play?.game.started) return undefined;
    return this.isOutdated({ ...mine, ...play }) ? undefined : play;
  }

  #look({ game }: Kept<T>): void {
    this.#now = new Date();
    this.#book.retry(game);
    const heard = this.#heard.splice(0);
    if (this.#resultsAreStale) this.#book.readAll(game);
    else for (const [key, text] of heard) this.#book.read(key, text, game);
    this.#resultsAreStale = false;
  }

  #withoutTally(mine: Kept<T>): Kept<T> {
    return { ...mine, tally: this.#definition.tally.empty };
  }

  /** A timer set for midnight would miss it after a sleep or a change of zone, so this looks at each new minute. */
  #beginVisit(): AbortController {
    const visit = new AbortController();
    const { signal } = visit;
    const readAgain = (): void => {
      this.#resultsAreStale = true;
      this.#wake();
    };
    const onWrite = (text: string | null, key: string | null): void => {
      if (text === null) return readAgain();
      this.#heard.push([key!, text]);
      this.#wake();
    };
    watchWrites((key) => key.startsWith(this.#prefix), onWrite, signal);
    addEventListener('pageshow', readAgain, { signal });
    addEventListener('visibilitychange', this.#wake, { signal });
    let timer: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
      this.#wake();
    };
    tick();
    // Nothing was heard while the game was out of the page.
    readAgain();
    signal.addEventListener('abort', () => clearTimeout(timer));
    return visit;
  }

  #endVisit(): void {
    this.#visit?.abort();
    this.#visit = null;
  }
}
