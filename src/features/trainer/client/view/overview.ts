import type { GameOf, GameTypes } from '../../../../core/definition.js';
import type { Content, Panel, View } from '../../../../ui/view.js';
import { html, shell } from '../borrowed.js';
import { deleteGames } from '../database.js';
import { nameOf, ownSeats } from '../judge.js';
import type { GameFigures } from '../kept-game.js';
import { emptyGroup, groupsOf, hasFigure, type Group, type Result } from '../statistics.js';
import { gameList, gameSummary } from './game-list.js';
import { findHabits, habitList, type HabitShown } from './habits.js';
import type { Practice } from './practice.js';
import { progress } from './progress.js';
import type { Replay } from './replay.js';
import type { TrainerUi } from './ui.js';

const TABS = ['progressTab', 'habitsTab', 'gamesTab'] as const;
const GAMES_A_PAGE = 20;

/** Easy's and Medium's costs, by terms. Null while they are worked out. */
const levelCosts = new Map<string, number[] | null>();

/** The trainer's own panel: one player's progress, habits and games. */
export class Overview<T extends GameTypes> {
  readonly #ui: TrainerUi<T>;
  readonly #replay: Replay<T>;
  readonly #practice: Practice<T>;
  #games: GameFigures[] = [];
  #groups: Group[] = [];
  /** Undefined until the games are read. */
  #shown: { group: Group; habits: HabitShown<T>[] } | undefined;
  #chosenKey: string | undefined;
  #tab: (typeof TABS)[number] = 'progressTab';
  #gamesListed = GAMES_A_PAGE;
  /** The game to delete, or null for all. */
  #doomed: Result | null = null;

  constructor(ui: TrainerUi<T>, replay: Replay<T>, practice: Practice<T>) {
    this.#ui = ui;
    this.#replay = replay;
    this.#practice = practice;
  }

  /** Shows the games at once, and again when the last of them has been judged. `afresh` goes back to the present player. */
  async load(afresh: boolean): Promise<void> {
    const { log } = this.#ui;
    if (afresh) this.#shown = this.#chosenKey = undefined;
    await this.#show(await log.list());
    if (this.#games.some(({ isJudged }) => !isJudged)) await this.#show(await log.listJudged());
  }

  panel(view: View<T>): Panel {
    const { subject, isFailing, wordsFor, redraw } = this.#ui;
    const t = wordsFor(view.game);
    if (!this.#shown) return { title: t('trainer'), body: null };
    const { group } = this.#shown;
    const latest = group.results.at(-1);
    const option = (one: Group): Content => {
      const game = this.#gameOn(one);
      const name = one.name ?? (one.number ? t('player', { count: one.number }) : t('you'));
      return html`<option .selected=${one === group}>${t.person(name)} \u00b7 ${subject.termsName(wordsFor(game), game)}</option>`;
    };
    const choose = ({ target }: Event): void => {
      this.#chosenKey = this.#groups[(target as HTMLSelectElement).selectedIndex].key;
      void this.#show(this.#games);
    };
    const tab = (name: (typeof TABS)[number]): Content =>
      html`<button type="button" aria-pressed=${name === this.#tab} @click=${() => {
        this.#tab = name;
        redraw();
      }}>${t(name)}</button>`;
    return {
      title: t('trainer'),
      className: 'overview',
      body: html`
        ${this.#groups.length > 1 ? html`<select aria-label=${t('whoseGames')} @change=${choose}>${this.#groups.map(option)}</select>` : null}
        <div class="tabs">${TABS.map(tab)}</div>
        ${isFailing ? html`<p class="danger">${t('gamesNotKept')}</p>` : null}${this.#tabBody(view)}
      `,
      foot: html`
        <div class="foot actions">
          <button type="button" class="button primary" part="button practise" @click=${() => this.#practice.open(this.#gameOn(group), group.results)}>${t('practise')}</button>
          <button type="button" class="button" part="button replay" aria-disabled=${!latest} @click=${() => latest && this.#open(latest)}>${t('replay')}</button>
          ${view.extend('backup', null)}
        </div>
      `,
    };
  }

  deleteQuestion(view: View<T>): Panel {
    const { subject, log, wordsFor } = this.#ui;
    const t = wordsFor(view.game);
    const doomed = this.#doomed;
    const title = t(doomed ? 'delete' : 'deleteAll');
    const remove = async (): Promise<void> => {
      await log.safely(deleteGames(view.definition.tag, doomed ? [doomed.game] : this.#games, !doomed));
      if (view.panels.name === 'delete-games') view.panels.back();
    };
    const question = t(doomed ? 'deleteQuestion' : 'deleteAllQuestion');
    return {
      title,
      body: [
        doomed && gameSummary(t, subject, doomed),
        shell.confirmation(view, question, t('cancel'), title, remove),
      ],
    };
  }

  #tabBody(view: View<T>): Content {
    const { subject, wordsFor, redraw } = this.#ui;
    const { group, habits } = this.#shown!;
    const { results, terms } = group;
    const t = wordsFor(this.#gameOn(group));
    if (this.#tab === 'gamesTab') {
      const ask = (doomed: Result | null): void => {
        this.#doomed = doomed;
        view.panels.show('delete-games');
      };
      const showMore = (): void => {
        this.#gamesListed += GAMES_A_PAGE;
        redraw();
      };
      const listed = results.slice(-this.#gamesListed).reverse();
      return html`
        ${gameList(t, subject, listed, { replay: (result) => this.#open(result), remove: ask })}
        <div class="actions">
          ${listed.length < results.length ? shell.textButton(t('moreGames'), showMore) : null}
          ${this.#games.length ? shell.textButton(t('deleteAll'), () => ask(null)) : null}
        </div>
      `;
    }
    if (this.#tab === 'habitsTab' && results.some(hasFigure)) return habitList(this.#ui, t, habits, this.#replay);
    const costs = levelCosts.get(JSON.stringify(terms)) ?? [];
    return progress(
      t,
      subject,
      results,
      costs.map((cost, at) => [t(at ? 'medium' : 'easy'), cost]),
    );
  }

  /** A game of no account, but for being on the terms of `group`. */
  #gameOn({ terms }: Group): GameOf<T> {
    return { ...this.#ui.context.view().game, ...terms };
  }

  async #show(games: GameFigures[]): Promise<void> {
    const { context, subject, redraw } = this.#ui;
    const view = context.view();
    const seats = ownSeats(view);
    const present = emptyGroup(
      nameOf(subject, view, seats[0]),
      seats[0],
      seats.length,
      context.definition.termsOf(view.game),
    );
    const groups = groupsOf(games, present);
    const group = groups.find(({ key }) => key === this.#chosenKey) ?? groups[0];
    const habits = await findHabits(this.#ui, group.results);
    [this.#games, this.#groups, this.#shown] = [games, groups, { group, habits }];
    redraw();
    if (group.results.some(hasFigure)) void this.#workOutLevels(group);
  }

  async #workOutLevels(group: Group): Promise<void> {
    const { subject, log, redraw } = this.#ui;
    const [key, game] = [JSON.stringify(group.terms), this.#gameOn(group)];
    if (levelCosts.has(key)) return;
    levelCosts.set(key, null);
    levelCosts.set(key, await shell.inSlices(subject.levels(game, () => log.solve(game))));
    redraw();
  }

  async #open({ game: figures, person }: Result): Promise<void> {
    const { log } = this.#ui;
    const [kept] = await log.withMoves([figures]);
    const game = kept && log.open(kept.moves);
    this.#replay.open(
      game ? { game, seating: kept.moves.seating, at: 0, seat: person.seat } : kept ? 'cannotOpen' : 'movesGone',
    );
  }
}
