import type { TemplateResult } from 'lit';
import { wasAbsent } from '../../../../core/absences.js';
import type { GameOf, GameTypes } from '../../../../core/definition.js';
import type { Work } from '../../../../core/slices.js';
import type { Seating } from '../../../../core/store/backend.js';
import type { ButtonSpec, Content, Panel, View } from '../../../../ui/view.js';
import { html, shell } from '../borrowed.js';
import type { Option } from '../subject.js';
import { boardPanel, ranking, say, viewOf } from './board-panel.js';
import { dots, points } from './figures.js';
import type { TrainerUi } from './ui.js';

export const replayButton = (label: string, act: () => unknown): TemplateResult =>
  html`<button type="button" class="link" part="button replay" @click=${act}>${label}</button>`;

/** A finished game, and the move to open it at. The chart is that of `seat`, or else of whoever made that move. */
interface Opening<T extends GameTypes> {
  game: GameOf<T>;
  seating?: Seating;
  at: number;
  seat?: number;
}

/** What the solver makes of each position of a game, the last included. */
interface Analysed<T extends GameTypes> {
  advice: T['advice'];
  outlooks: number[];
  options: (Option[] | null)[];
}

interface Shown<T extends GameTypes> extends Opening<T> {
  seat: number;
  positions: GameOf<T>[];
  /** Undefined while it is worked out, and null if the game is too large to solve. */
  analysed?: Analysed<T> | null;
  progress: number;
}

/** Steps through a finished game on the real board. */
export class Replay<T extends GameTypes> {
  readonly #ui: TrainerUi<T>;
  /** The game, or the message that says why there is none. */
  #shown: Shown<T> | string = '';

  constructor(ui: TrainerUi<T>) {
    this.#ui = ui;
  }

  open(opening: Opening<T> | 'cannotOpen' | 'movesGone'): void {
    const { context, subject, redraw } = this.#ui;
    context.view().panels.show('replay');
    if (typeof opening === 'string') return void (this.#shown = opening);
    const { game, at, seat = game.history[at].before.active } = opening;
    const positions = Array.from({ length: game.history.length + 1 }, (_, move) => subject.positionAt(game, move));
    const shown: Shown<T> = (this.#shown = { ...opening, seat, positions, progress: 0 });
    const onProgress = (progress: number): void => {
      shown.progress = progress;
      redraw();
    };
    void shell
      .inSlices(this.#analyse(shown), { onProgress })
      .catch(() => null)
      .then((analysed) => {
        shown.analysed = analysed;
        this.#go(shown, shown.at);
      });
  }

  panel(view: View<T>): Panel {
    const shown = this.#shown;
    const { subject, wordsFor } = this.#ui;
    if (typeof shown === 'string') {
      const t = wordsFor(view.game);
      return { title: t('replay'), body: html`<p>${t(shown)}</p>` };
    }
    const { at, game, seat, seating, positions, analysed, progress } = shown;
    const t = wordsFor(game);
    const end = game.history.length;
    const step = (word: string, to: number): ButtonSpec => ({
      part: 'replay',
      label: t(word),
      enabled: to >= 0 && to <= end,
      isPrimary: to > at,
      repeats: true,
      act: () => this.#go(shown, to),
    });
    const scene = { position: positions[at], seating, advice: analysed?.advice };
    const board = viewOf(this.#ui, view, scene, {
      words: (usual) =>
        analysed === undefined
          ? shell.progressBar({ ...view, progress })
          : (this.#choice(view, shown)?.words ?? usual),
      footer: (usual) => (at ? usual : ''),
      buttons: () => [step('stepBack', at - 1), step('stepOn', at + 1)],
    });
    // Above a player's options, the figure is that player's too.
    const whose = analysed?.options[at] ? positions[at].board.active : seat;
    const value =
      analysed && (whose === seat ? analysed.outlooks[at] : subject.outlook(positions[at], analysed.advice, whose));
    const outlook =
      analysed && at < end ? `${t.person(board.summary.names[whose])}: ${subject.outlookText(t, value!)}` : '';
    const keys: Partial<Record<string, number>> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: end };
    return boardPanel(this.#ui, board, [this.#title(shown), outlook, this.#chart(shown)], ({ key }) => {
      if (key in keys) this.#go(shown, keys[key]!);
      return key in keys;
    });
  }

  *#analyse({ game, positions, seat }: Shown<T>): Work<Analysed<T> | null> {
    const { subject, log } = this.#ui;
    const advice = yield* log.solve(game);
    if (!advice) return null;
    const analysed: Analysed<T> = { advice, outlooks: [], options: [] };
    for (const position of positions.toReversed()) {
      analysed.outlooks.unshift(subject.outlook(position, advice, seat) ?? analysed.outlooks[0]);
      analysed.options.unshift(subject.isChoice(position.board) ? subject.options(position, advice) : null);
      yield 1;
    }
    return analysed;
  }

  #go(shown: Shown<T>, to: number): void {
    const view = this.#ui.context.view();
    if (shown !== this.#shown || view.panels.name !== 'replay' || !shown.positions[to]) return;
    shown.at = to;
    const { subject, wordsFor } = this.#ui;
    const choice = this.#choice(view, shown);
    const detail = choice ? `${subject.describe(wordsFor(shown.game), shown.positions[to])} ${choice.speech}` : '';
    say(this.#ui, `${this.#title(shown)}. ${detail}`);
  }

  #title({ game, at }: Shown<T>): string {
    const total = game.history.length;
    return this.#ui.wordsFor(game)(at < total ? 'moveOf' : 'gameOver', { count: at + 1, total });
  }

  /** Who chose what at this move, among which options. */
  #choice(
    view: View<T>,
    { game, at, seating, positions, analysed }: Shown<T>,
  ): ReturnType<typeof ranking> | undefined {
    const { subject, wordsFor } = this.#ui;
    const options = analysed?.options[at];
    if (!options) return undefined;
    const t = wordsFor(game);
    const position = positions[at];
    const board = viewOf(this.#ui, view, { position, seating });
    const taken = subject.answerAt(game, at);
    const { active } = position.board;
    const wasStandIn = active === seating?.seat && wasAbsent(seating.absences, game.id, at);
    const name = wasStandIn ? t('standIn') : board.summary.names[active];
    const move = subject.answerName(t, position, taken);
    return ranking(this.#ui, board, t('chose', { name, you: name === t('you'), move }), options, taken);
  }

  /** It is a slider too. */
  #chart(shown: Shown<T>): Content {
    const { subject, wordsFor } = this.#ui;
    const { game, at, seat, analysed } = shown;
    const outlooks = analysed?.outlooks ?? shown.positions.map(() => 0);
    const line = points(outlooks, analysed ? subject.outlookRange(outlooks) : [-1, 1]);
    const isSlip = (move: number): boolean =>
      game.history[move]?.before.active === seat &&
      !!analysed?.options[move]?.some(({ answer, isBest }) => !isBest && answer === subject.answerAt(game, move));
    return html`
      <div class="scrubber" dir="ltr">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="cursor" d="M${line[at].split(',')[0]},-10v120" />
          <path d="M${line.join(' ')}" />
          <path class="slips" d=${dots(line.filter((_, move) => isSlip(move)))} />
        </svg>
        <input
          type="range"
          aria-label=${wordsFor(game)('replay')}
          aria-valuetext=${this.#title(shown)}
          max=${game.history.length}
          .value=${String(at)}
          @input=${({ target }: Event) => this.#go(shown, (target as HTMLInputElement).valueAsNumber)}
        />
      </div>
    `;
  }
}
