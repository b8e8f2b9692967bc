// The game's real board, in a panel, showing a position that is not the game under way.
import type { GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { Content, Extensions, Panel, View } from '../../../../ui/view.js';
import type { Scene } from '../../scene.js';
import { html, shell } from '../borrowed.js';
import type { Answer, Option } from '../subject.js';
import type { TrainerUi } from './ui.js';

const OPTIONS_LISTED = 3;

/** In the words of the scene's own rules. */
export function viewOf<T extends GameTypes>(
  ui: TrainerUi<T>,
  view: View<T>,
  scene: Scene<T>,
  places: Extensions = {},
): View<T> {
  return shell.viewOfScene(ui.context, { ...view, t: ui.wordsFor(scene.position) }, scene, places);
}

/** `onKey` returns whether it took the key. */
export function boardPanel<T extends GameTypes>(
  { context }: TrainerUi<T>,
  view: View<T>,
  [title, subtitle, more]: [title: string, subtitle: string, more?: Content],
  onKey: (event: KeyboardEvent) => boolean,
): Panel {
  return {
    title,
    className: 'on-board',
    isBare: true,
    onKey(event) {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && onKey(event)) event.preventDefault();
    },
    body: html`
      <div class="board">
        <div class="bar">
          <p class="title"><b id="panel-title">${title}</b> <span>${subtitle}</span></p>
          ${more}${shell.toolButton('close', 'close', view.t('close'), () => view.panels.back())}
        </div>
        ${context.presentation.board(view)}
      </div>
    `,
  };
}

/** With a second decimal where two of `options` would otherwise look the same. */
function worthTexts(t: Translator, options: Option[]): string[] {
  const texts = (digits: number): string[] =>
    options.map(({ chance, score }) =>
      chance === undefined
        ? t('scoreToExpect', {
            score: t.number(score!, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
          })
        : t('chanceToWin', { chance: t.percent(chance, digits) }),
    );
  return texts(new Set(texts(1)).size < options.length ? 2 : 1);
}

/** A `verdict`, and then the best few `options` and the one that was `taken`. They come as a table, and as speech. */
export function ranking<T extends GameTypes>(
  { subject }: TrainerUi<T>,
  view: View<T>,
  verdict: string,
  options: Option[],
  taken: Answer,
): { words: Content; speech: string } {
  const t = view.t as Translator;
  const place = options.findIndex(({ answer }) => answer === taken);
  const places = [...options.keys()].filter(
    (at) => at === place || at < OPTIONS_LISTED - Number(place >= OPTIONS_LISTED),
  );
  const worths = worthTexts(
    t,
    places.map((at) => options[at]),
  );
  const names = places.map((at) => subject.answerName(t, view.game, options[at].answer));
  const row = (at: number, index: number): Content => html`
    <tr class="${at === place ? 'taken' : ''} ${options[at].isBest ? 'right' : ''}">
      <td>${options[at].isBest ? shell.bestMark(view) : at === place ? '\u00d7' : null}</td>
      <td>${names[index]}</td>
      <td>${worths[index]}</td>
    </tr>
  `;
  return {
    words: html`<p class="status">${verdict}</p><table class="ranking">${places.map(row)}</table>`,
    speech: [verdict, ...names.map((name, index) => `${name}: ${worths[index]}.`)].join(' '),
  };
}

/** Says `text` to a screen reader, once the change that it tells of is drawn. */
export function say<T extends GameTypes>({ context, redraw }: TrainerUi<T>, text: string): void {
  const { narrator, options } = context.view();
  narrator.announce([text], options);
  redraw();
}
