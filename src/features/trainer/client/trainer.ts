import type { GameTypes } from '../../../core/definition.js';
import { textOf } from '../../../core/options.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Extensions, Panel, View } from '../../../ui/view.js';
import type { EndedGame, TrainerClient, TrainerContext, TrainerProgress } from '../registry.js';
import { shell } from './borrowed.js';
import { GameLog } from './game-log.js';
import { TRAINER_MESSAGES } from './messages.js';
import type { Subject } from './subject.js';
import { Overview } from './view/overview.js';
import { Practice } from './view/practice.js';
import { Replay, replayButton } from './view/replay.js';
import { trainerStyles } from './view/styles.js';
import type { TrainerUi } from './view/ui.js';

/** One element's trainer: it keeps the games that end there, and has three panels. */
export class Trainer<T extends GameTypes> implements TrainerClient<T> {
  readonly keptGames: GameLog<T>;
  readonly #ui: TrainerUi<T>;
  readonly #overview: Overview<T>;
  readonly #replay: Replay<T>;
  readonly #practice: Practice<T>;
  #lastPanel: string | null = null;
  #hasStyles = false;

  constructor(context: TrainerContext<T>, subject: Subject<T>) {
    const { host, presentation } = context;
    const language = new shell.LanguageController<string>(host, () => [
      presentation.messages,
      { trainer: TRAINER_MESSAGES },
    ]);
    this.keptGames = new GameLog(context, subject, (error) => this.#onFault(error));
    this.#ui = {
      context,
      subject,
      log: this.keptGames,
      isFailing: false,
      redraw: () => host.requestUpdate(),
      wordsFor(game) {
        const t = (presentation.wording?.(language.t, game) ?? language.t) as Translator;
        return subject.wording?.(t, game) ?? t;
      },
    };
    this.#replay = new Replay(this.#ui);
    this.#practice = new Practice(this.#ui);
    this.#overview = new Overview(this.#ui, this.#replay, this.#practice);
  }

  keep(ended: EndedGame<T>): void {
    this.keptGames.keep(ended);
  }

  async progress(): Promise<TrainerProgress> {
    const games = (await this.keptGames.listJudged()).flatMap(({ id, at, rules, coached, people }) =>
      people.map(({ name, score, won, choices, cost }) => ({
        id,
        at,
        name,
        rules,
        score,
        won,
        coached,
        choices,
        cost,
      })),
    );
    return { games };
  }

  extensions(view: View<T>): Extensions {
    const t = this.#ui.wordsFor(view.game);
    const { game, seating } = view;
    return {
      tools: (usual) => [
        usual,
        shell.toolButton('trainer', 'trainer', t('trainer'), view.panels.opener('trainer')),
      ],
      lesson: (_, at) => replayButton(t('replayMove'), () => this.#replay.open({ game, seating, at })),
      panel: (usual) => this.#panels[view.panels.name!]?.(view) ?? usual,
    };
  }

  onChange({ panels }: View<T>): void {
    const { context } = this.#ui;
    if (!context.host.trainer && this.#panels[panels.name!]) panels.show(null);
    if (panels.name === this.#lastPanel) return;
    if (panels.name && context.host.trainer && !this.#hasStyles) {
      context.addStyles(trainerStyles());
      this.#hasStyles = true;
    }
    // Games may have been added since it was last on show, by another tab or a backup.
    if (panels.name === 'trainer') void this.#overview.load(!this.#lastPanel);
    this.#lastPanel = panels.name;
  }

  readonly #panels: Partial<Record<string, (view: View<T>) => Panel>> = {
    trainer: (view) => this.#overview.panel(view),
    'delete-games': (view) => this.#overview.deleteQuestion(view),
    replay: (view) => this.#replay.panel(view),
    practice: (view) => this.#practice.panel(view),
  };

  #onFault(error: unknown): void {
    const ui = this.#ui;
    if (ui.isFailing) return;
    ui.isFailing = true;
    const { narrator, game } = ui.context.view();
    narrator.remark(ui.wordsFor(game)('gamesNotKept'));
    ui.context.report('storage', `The trainer cannot keep games: ${textOf(error)}`);
  }
}
