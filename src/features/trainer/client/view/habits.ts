// "What do I keep getting wrong?"
import type { GameOf, GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { Content } from '../../../../ui/view.js';
import { html } from '../borrowed.js';
import {
  habitsIn,
  hasFigure,
  mistakesIn,
  RECENT_GAMES,
  type HabitFound,
  type OwnMistake,
  type Result,
} from '../statistics.js';
import { costText } from './figures.js';
import { replayButton, type Replay } from './replay.js';
import type { TrainerUi } from './ui.js';

/** A habit, with its costliest mistake that can be shown. */
export type HabitShown<T extends GameTypes> = HabitFound & { example?: OwnMistake & { game: GameOf<T> } };

/** Reads a few records, and solves nothing. */
export async function findHabits<T extends GameTypes>(
  { log, subject }: TrainerUi<T>,
  results: Result[],
): Promise<HabitShown<T>[]> {
  const recent = results.filter(hasFigure).slice(-RECENT_GAMES);
  const games = await log.withMoves([...new Set(recent.map(({ game }) => game))]);
  return habitsIn(mistakesIn(recent, games), games.length, subject.clearCost / 5).map((found) => {
    for (const mistake of found.mistakes) {
      const game = log.openAt(mistake);
      if (game) return { ...found, example: { ...mistake, game } };
    }
    return found;
  });
}

export function habitList<T extends GameTypes>(
  { subject }: TrainerUi<T>,
  t: Translator,
  habits: HabitShown<T>[],
  replay: Replay<T>,
): Content {
  function exampleOf({ game, at, best, kept }: OwnMistake & { game: GameOf<T> }): Content {
    const position = subject.positionAt(game, at);
    const [move, better] = [subject.answerAt(game, at), best].map((answer) =>
      subject.answerName(t, position, answer),
    );
    return html`
      <div class="example">
        ${subject.smallBoard(t, position)}
        <p>${t('chose', { you: true, move })} <span class="advice">${t('betterWas', { move: better })}</span></p>
        ${replayButton(t('replayMove'), () => replay.open({ game, seating: kept.moves.seating, at }))}
      </div>
    `;
  }
  if (!habits.length) return html`<p>${t('noHabits')}</p>`;
  return habits.map(({ habit, cost, example }) => {
    const [name, advice] = t(habit).split('\n');
    return html`<h3>${name}</h3><p>${t('habitCost', { cost: costText(t, subject, cost) })} ${advice}</p>${example && exampleOf(example)}`;
  });
}
