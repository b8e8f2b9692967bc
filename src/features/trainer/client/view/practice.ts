import type { EventOf, GameOf, GameTypes } from '../../../../core/definition.js';
import type { Work } from '../../../../core/slices.js';
import { typedKey } from '../../../../ui/frame/typed-key.js';
import type { Extensions, Panel, View } from '../../../../ui/view.js';
import { html, shell } from '../borrowed.js';
import { saveTimesSolved, timesSolved, type MistakeKey } from '../database.js';
import { Deck, type Puzzle } from '../deck.js';
import { mistakesIn, RECENT_GAMES, type Result } from '../statistics.js';
import type { Answer, Option } from '../subject.js';
import { boardPanel, ranking, say, viewOf } from './board-panel.js';
import type { TrainerUi } from './ui.js';

const OWN_PUZZLES = 20;
/** Each time that a mistake is put right, it counts as this much less costly. */
const FADING = 4;

interface Spell<T extends GameTypes> {
  progress: number | null;
  deck?: Deck<T>;
  advice?: T['advice'];
  /** The puzzle on the board, with the dice that the player has held. */
  current?: { puzzle: Puzzle<T>; position: GameOf<T>; options: Option[]; answer?: Answer };
  right: number;
  asked: number;
}

/** Deals puzzles on the real board. */
export class Practice<T extends GameTypes> {
  readonly #ui: TrainerUi<T>;
  #spell!: Spell<T>;

  constructor(ui: TrainerUi<T>) {
    this.#ui = ui;
  }

  /** On the terms of `game`, with the mistakes in `results`. */
  async open(game: GameOf<T>, results: Result[]): Promise<void> {
    const { context, subject, log, redraw } = this.#ui;
    const spell: Spell<T> = (this.#spell = { progress: 0, right: 0, asked: 0 });
    const run = <Done>(work: Work<Done>): Promise<Done> =>
      shell.inSlices(work, {
        onProgress: (progress) => {
          spell.progress = progress;
          redraw();
        },
      });
    context.view().panels.show('practice');
    try {
      spell.advice = await run(log.solve(game));
      if (spell.advice)
        spell.deck = await run(Deck.of(subject, spell.advice, await this.#ownPuzzles(results), game));
      await this.#deal(spell);
    } finally {
      spell.progress = null;
      redraw();
    }
  }

  panel(view: View<T>): Panel {
    const { context, subject, wordsFor } = this.#ui;
    const spell = this.#spell;
    const { current, progress, right, asked } = spell;
    const t = wordsFor(current?.position ?? view.game);
    if (!current)
      return {
        title: t('practise'),
        body: shell.progressBar({ ...view, progress }) ?? html`<p>${t('noPuzzles')}</p>`,
      };

    const { position, puzzle, answer } = current;
    const can = (event: EventOf<T>): boolean => !answer && !!subject.press(position, event);
    const move = (event: EventOf<T>): unknown => can(event) && this.#press(spell, event);
    const places: Extensions = answer
      ? {
          words: () => this.#verdict(spell).words,
          buttons: () => [
            { part: 'practise', label: t('nextPuzzle'), enabled: true, act: () => this.#deal(spell) },
          ],
        }
      : { footer: () => t('findBest') };
    const board = viewOf(
      this.#ui,
      view,
      { position, seating: puzzle.seating, advice: answer ? spell.advice : null, can, move },
      places,
    );
    return boardPanel(
      this.#ui,
      board,
      [t('practise'), asked ? t('rightSoFar', { count: right, total: asked }) : ''],
      (event) => {
        const key = typedKey(event);
        const pressed = key === 'r' ? ({ type: 'ROLL' } as const) : context.presentation.moveForKey(key, board);
        if (pressed && !event.repeat) move(pressed);
        return !!pressed;
      },
    );
  }

  /** The player's clear mistakes, costliest first, each position once. */
  async #ownPuzzles(results: Result[]): Promise<Puzzle<T>[]> {
    const { subject, log } = this.#ui;
    const recent = results.slice(-RECENT_GAMES);
    const games = await log.withMoves([...new Set(recent.map(({ game }) => game))]);
    const mistakes = mistakesIn(recent, games).filter(({ cost }) => cost >= subject.clearCost);
    const keys = mistakes.map(({ kept: { figures }, at }): MistakeKey => [figures.tag, figures.id, at]);
    const solved = keys.length ? await log.safely(timesSolved(keys)) : [];
    const weight = (index: number): number => mistakes[index].cost / FADING ** (solved?.[index] ?? 0);
    const puzzles = new Map<string, Puzzle<T>>();
    for (const index of [...mistakes.keys()].sort((a, b) => weight(b) - weight(a))) {
      const { at, kept } = mistakes[index];
      const game = puzzles.size < OWN_PUZZLES && log.openAt(mistakes[index]);
      if (!game) continue;
      const position = subject.asPuzzle(subject.positionAt(game, at));
      const own = { key: keys[index], taken: subject.answerAt(game, at), timesSolved: solved?.[index] ?? 0 };
      const board = JSON.stringify(position.board);
      if (!puzzles.has(board)) puzzles.set(board, { position, seating: kept.moves.seating, own });
    }
    return [...puzzles.values()];
  }

  async #deal(spell: Spell<T>): Promise<void> {
    const { subject, wordsFor } = this.#ui;
    const { deck, advice } = spell;
    // A second press on Next, while the first is at work, finds no deck.
    spell.deck = undefined;
    const puzzle = deck && (await shell.inSlices(deck.deal()));
    spell.deck ??= deck;
    if (!puzzle) return;
    const { position } = puzzle;
    spell.current = { puzzle, position, options: subject.options(position, advice) };
    say(this.#ui, `${subject.describe(wordsFor(position), position)} ${wordsFor(position)('findBest')}`);
  }

  #press(spell: Spell<T>, event: EventOf<T>): void {
    const { context, subject, log, redraw } = this.#ui;
    const current = spell.current!;
    const pressed = subject.press(current.position, event)!;
    if (typeof pressed !== 'string') {
      current.position = pressed;
      return redraw();
    }
    current.answer = pressed;
    const { puzzle } = current;
    const isRight = this.#isRight(spell);
    spell.asked++;
    spell.right += Number(isRight);
    spell.deck!.putBack(puzzle, isRight);
    if (puzzle.own) {
      puzzle.own.timesSolved = isRight ? puzzle.own.timesSolved + 1 : 0;
      void log.safely(saveTimesSolved(puzzle.own.key, puzzle.own.timesSolved));
    }
    // The first button is about to be Next, and the only one.
    context.view().panels.focusMainButton();
    say(this.#ui, this.#verdict(spell).speech);
  }

  #isRight({ current }: Spell<T>): boolean {
    return current!.options.some(({ answer, isBest }) => isBest && answer === current!.answer);
  }

  #verdict(spell: Spell<T>): ReturnType<typeof ranking> {
    const { context, wordsFor } = this.#ui;
    const { position, options, answer } = spell.current!;
    const verdict = wordsFor(position)(this.#isRight(spell) ? 'right' : 'wrong');
    return ranking(this.#ui, viewOf(this.#ui, context.view(), { position }), verdict, options, answer!);
  }
}
