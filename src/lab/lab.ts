import { html, nothing, type TemplateResult } from 'lit';
import type { Fit, Theme } from '../core/common-options.js';
import { dieTemplate } from '../die/template.js';
import { BaseElement } from '../element/base-element.js';
import { LanguageController } from '../element/language-controller.js';
import type { Entrant } from '../games/sixes/duel/entrants.js';
import { DEFAULT_RULES, type Terms } from '../games/sixes/rule-sets.js';
import { perSeat, SEATS, type Pair, type Seat } from '../games/sixes/rules.js';
import { MAX_SOLVED_GOAL } from '../games/sixes/solver.js';
import type { StrategyOption } from '../games/sixes/strategies.js';
import { inWordsOf } from '../games/sixes/view/wording.js';
import { rootStyles } from '../ui/frame/root-styles.js';
import { bestNStyles } from './best-n/styles.js';
import { BestNTab } from './best-n/tab.js';
import { chartStyles } from './charts/styles.js';
import { ExperimentCache, type Experiment } from './compare/experiment.js';
import { compareStyles } from './compare/styles.js';
import { CompareTab } from './compare/tab.js';
import { Fields } from './controls/fields.js';
import { keepKeysInside } from './controls/keys.js';
import { rulesMenu } from './controls/rules-menu.js';
import { controlStyles } from './controls/styles.js';
import { tabList } from './controls/tab-list.js';
import { classListStyles } from './league/class-list-styles.js';
import { revealStyles } from './league/reveal-styles.js';
import { leagueStyles } from './league/styles.js';
import { LeagueTab } from './league/tab.js';
import { mapStyles } from './map/styles.js';
import { MapTab } from './map/tab.js';
import { LAB_MESSAGES, type LabWord } from './messages.js';
import { LAB_OPTIONS } from './options.js';
import { Picker } from './picker/picker.js';
import { pickerStyles } from './picker/styles.js';
import { LabState } from './state/lab-state.js';
import { frameStyles } from './styles.js';
import type { TabName } from './tab-names.js';
import { tabStyles } from './tab-styles.js';
import type { LabView, Tab } from './view.js';
import { workStyles } from './work/styles.js';
import { WorkController } from './work/work-controller.js';

const SIDE_OPTIONS = ['strategyOne', 'strategyTwo'] as const;

/**
 * A lab in which to find out which way of playing Sixes and Sevens, or Pig, is best, and by how much.
 *
 * @tag sixes-sevens-lab
 * @slot - Shown below the lab.
 * @csspart frame - The box round everything.
 * @csspart tab - Each of the four tabs.
 * @csspart strategy - Each card on which a strategy is chosen.
 * @csspart run - Each button that runs games.
 * @csspart wins - The count of each side's wins.
 * @csspart chart - Each chart, with its titles.
 * @csspart exact - The exact chance, or the button that reveals it.
 * @csspart play - Each button that opens a game against a strategy.
 * @csspart game - That game.
 * @csspart map - The cells of the strategy map.
 * @csspart advice - The best play at the map's pinned position.
 * @csspart legend - The map's legend.
 * @csspart league - The league's table.
 * @csspart entrant - Each name in that table, or the strategy that stands for a hidden one.
 * @csspart switch - The switch that hides the league's names, and the one that covers its table.
 * @csspart next-place - The button that uncovers the next place.
 * @csspart show-all - The button that uncovers them all.
 * @csspart entry - Each line in the list of entrants, and each that cannot play.
 * @csspart class-list - The box into which a class is pasted.
 * @csspart preview - The table of what that list would add.
 * @csspart add-list - The button that adds it. It is disabled until the columns are known.
 * @csspart progress - The progress of long work, with its Stop button.
 * @csspart notice - Why work could not be done.
 * @csspart table - A chart's table.
 * @csspart download - The button that downloads a chart's numbers as CSV.
 * @csspart copy - The button that copies them.
 * @cssState fill - `fit` is `fill`.
 */
export class SixesSevensLab extends BaseElement {
  static override styles = [
    // Shared styles come first, so that a part's own can override them.
    rootStyles,
    frameStyles,
    tabStyles,
    controlStyles,
    chartStyles,
    pickerStyles,
    workStyles,
    compareStyles,
    bestNStyles,
    mapStyles,
    leagueStyles,
    classListStyles,
    revealStyles,
  ];
  static override properties = this.declareOptions(LAB_OPTIONS);

  /**
   * With it the lab has a menu of rules, which it follows. Without it the lab plays Sixes and Sevens.
   * @attribute
   */
  declare rules: 'sixes-sevens' | 'pig' | 'two-dice-pig' | null;
  /**
   * The score that wins, from 1 to 200. It follows the lab's own field.
   * @attribute
   * @default 50
   */
  declare goal: number;
  /**
   * Strategy A: `easy`, `medium`, `hard`, `pass at 20`, `3 rolls`, clauses such as `pass at 18 when behind; pass at 14`, or a synchronous function. It follows the lab's menu.
   * @attribute strategy-one
   * @default 'pass at 20'
   */
  declare strategyOne: StrategyOption;
  /**
   * Strategy B, in the same way.
   * @attribute strategy-two
   * @default 'pass at 10'
   */
  declare strategyTwo: StrategyOption;
  /** The league's entrants, each `{ name, strategy }`. It follows the lab's own list, less the lines that cannot be read. */
  declare entrants: readonly Entrant[];
  /**
   * Keeps the entrants and the choices in `localStorage`, under this key with `.lab` added. Without it the lab stores nothing.
   * @attribute storage-key
   */
  declare storageKey: string | null;
  /**
   * With the same seed, strategies and goal, the lab runs the same games.
   * @attribute
   */
  declare seed: string | null;
  /**
   * `auto` follows the page's `color-scheme`.
   * @attribute
   * @default 'auto'
   */
  declare theme: Theme;
  /**
   * With `auto` the lab is as tall as its content. With `fill` it takes the tag's box, and scrolls inside it.
   * @attribute
   * @default 'auto'
   */
  declare fit: Fit;

  readonly #language = new LanguageController<LabWord>(this, () => [{ lab: LAB_MESSAGES }]);
  readonly #state = new LabState(this, (message) => this.optionRefused(message));
  readonly #fields = new Fields(this);
  readonly #experiments = new ExperimentCache();
  readonly #pickers = perSeat((seat) => new Picker(seat));
  readonly #tabs: Record<TabName, { tab: Tab; work: WorkController }> = {
    games: { tab: new CompareTab(), work: new WorkController(this, () => (this.#experiment.pendingGames = 0)) },
    limits: { tab: new BestNTab(), work: new WorkController(this) },
    map: { tab: new MapTab(), work: new WorkController(this) },
    league: { tab: new LeagueTab(), work: new WorkController(this) },
  };
  /** The entrant that each side was last taken from. */
  readonly #owners: Pair<Entrant | null> = [null, null];
  #experiment!: Experiment;
  /** The side whose strategy is being played against, in a game that replaces the tabs. */
  #opponentSeat: Seat | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    // Work that was dropped on leaving the page starts again.
    this.requestUpdate();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#state.update();
    const strategies = perSeat((seat) => this[SIDE_OPTIONS[seat]]);
    for (const seat of SEATS) {
      const strategy = strategies[seat];
      if (typeof strategy === 'function') this.#pickers[seat].offer(strategy);
    }
    this.#experiment = this.#experiments.open({ ...this.#terms, strategies, seed: this.seed });

    const view = this.#view;
    for (const { tab, work } of Object.values(this.#tabs)) work.cancelIfChanged(tab.dependencies(view));
    const canStart = this.isConnected && view.work.status.state === 'idle';
    const neededWork = canStart && this.#tabs[this.#openTab].tab.neededWork(view);
    if (neededWork) view.work.add(neededWork);
    this.showStates(this.fit === 'fill' ? ['fill'] : []);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const view = this.#view;
    const { t } = view;
    const page = this.ownerDocument.defaultView;
    return html`
      <div class="root ${this.theme}" ?data-top-level=${page === page?.top}>
        <div class="space">
          <div part="frame" class="frame ${this.#opponentSeat === null ? '' : 'playing'}" role="group" aria-label=${t('title')} lang=${t.lang} dir=${t.dir} @keydown=${keepKeysInside}>
            ${this.#opponentSeat === null ? this.#renderLab(view) : this.#renderGame(view, this.#opponentSeat)}
          </div>
        </div>
      </div>
      <slot></slot>
    `;
  }

  #renderLab(view: LabView): TemplateResult {
    const { t, goal, fields } = view;
    const onChange = (typed: number): void => this.#state.choose('goal', typed);
    return html`
      <div class="bar">
        <p class="title"><span aria-hidden="true">${dieTemplate({ value: 3 })}</span><b>${t('title')}</b></p>
        ${fields.number(t, { id: 'goal', label: t('goal'), value: goal, min: 1, max: MAX_SOLVED_GOAL, onChange })}
        ${this.rules ? rulesMenu(view, (rules) => this.#state.choose('rules', rules)) : nothing}
        ${tabList(view, this.#openTab)}
      </div>
      <div id="panel" role="tabpanel" tabindex="-1" aria-labelledby=${this.#openTab}>${this.#tabs[this.#openTab].tab.render(view)}</div>
      ${t('translation') ? html`<p class="note">${t('translation')}</p>` : nothing}
      <div class="more" aria-hidden="true"></div>
    `;
  }

  #renderGame({ t, rules, goal, experiment }: LabView, opponentSeat: Seat): TemplateResult {
    const leave = (): void => {
      this.#opponentSeat = null;
      void this.#focusOn(`play${opponentSeat}`);
    };
    return html`
      <button type="button" id="back" class="link back" @click=${leave}>${t('back')}</button>
      <sixes-sevens part="game" .rules=${rules} .goal=${goal} .strategy=${experiment.setup.strategies[opponentSeat]} .seed=${this.seed} .theme=${this.theme} .fit=${this.fit}></sixes-sevens>
      <div id="foot"></div>
    `;
  }

  get #terms(): Terms {
    return { rules: this.rules ?? DEFAULT_RULES, goal: this.goal };
  }

  get #openTab(): TabName {
    return this.#state.tab ?? 'games';
  }

  get #view(): LabView {
    return {
      ...this.#terms,
      t: inWordsOf(this.#terms.rules, this.#language.t, LAB_MESSAGES),
      experiment: this.#experiment,
      state: this.#state,
      pickers: this.#pickers,
      owners: perSeat((seat) => {
        // Even a name from the top three is withheld: another goal may put it last.
        const owner = this.#state.switches.hideNames ? null : this.#owners[seat];
        return owner?.strategy === this[SIDE_OPTIONS[seat]] ? owner.name : null;
      }),
      work: this.#tabs[this.#openTab].work,
      fields: this.#fields,
      choose: (seat, strategy, name) => {
        this.#state.choose(SIDE_OPTIONS[seat], strategy);
        this.#owners[seat] = name ? { name, strategy: this[SIDE_OPTIONS[seat]] } : null;
      },
      playAgainst: (seat) => void this.#playAgainst(seat),
      openTab: (name) => {
        this.#state.setTab(name);
        void this.#focusOn(name);
      },
      focusOn: (id) => void this.#focusOn(id),
      redraw: () => this.requestUpdate(),
      whenDrawn: () => this.#whenDrawn(),
    };
  }

  async #playAgainst(seat: Seat): Promise<void> {
    if (this.#fields.focusInvalid()) return;
    this.#opponentSeat = seat;
    await this.#focusOn('back');
    await this.shadowRoot!.querySelector('sixes-sevens')?.updateComplete;
    // The game is shorter than the lab was. Where it cannot all be seen, its buttons matter most.
    for (const id of ['back', 'foot']) this.shadowRoot!.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }

  async #whenDrawn(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
  }

  async #focusOn(id: string): Promise<void> {
    await this.#whenDrawn();
    // The panel is only somewhere for focus to rest, and may be taller than the screen.
    this.shadowRoot!.getElementById(id)?.focus({ preventScroll: id === 'panel' });
  }
}
