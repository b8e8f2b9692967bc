// The score of a package that has games: a game alone, or the lesson.
import type { SixesSevens } from '../../games/sixes/index.js';
import { markGame } from './marks.js';
import { say } from './messages.js';
import type { Progress } from './progress.js';
import type { Pupil, Standing } from './pupil.js';

/** Both games have all that is used here. */
export type GameElement = Pick<
  SixesSevens,
  'id' | 'game' | 'save' | 'load' | 'addEventListener' | 'checkVisibility' | 'opponent'
>;

/** With fewer, one lucky guess would make a mark. */
const LEAST_CHOICES = 10;

export function standingOf({ games, choices, best }: Progress): Standing {
  const score = choices >= LEAST_CHOICES ? Math.round((100 * best) / choices) : undefined;
  const sentence =
    score === undefined ? say('soFar', { least: LEAST_CHOICES, choices }) : say('scored', { score, best, choices });
  return { score, isComplete: games > 0, sentences: [sentence] };
}

/** Brings back the game that the pupil left, so that a bad one cannot be dropped by leaving. */
function keepGame(pupil: Pupil, element: GameElement): void {
  const { tables } = pupil.progress;
  try {
    if (tables[element.id]) element.load(tables[element.id]);
  } catch (error) {
    console.warn(error);
  }
  element.addEventListener('game-change', () => {
    tables[element.id] = element.save();
    pupil.save();
  });
}

/** Counts the games that are finished in `elements`. `report` is called whenever the standing may have changed. */
export function countGames(pupil: Pupil, elements: GameElement[], report: () => void): void {
  const { progress } = pupil;
  let judging = Promise.resolve();

  // A game is kept whole until it is judged, which takes seconds in Yahtzee, and the pupil may leave first.
  async function judgeOldest(): Promise<void> {
    try {
      const { choices, best } = await markGame(progress.unjudged[0]);
      progress.choices += choices;
      progress.best += best;
    } catch (error) {
      console.warn(error);
    }
    progress.unjudged.shift();
    report();
  }
  const judgeInTurn = (): void => void (judging = judging.then(judgeOldest));

  progress.unjudged.forEach(judgeInTurn);
  function onWon(element: GameElement): void {
    const record = element.save();
    progress.games++;
    // The game is kept as won along with its count, so that it cannot be won twice.
    progress.tables[element.id] = record;
    if (!element.game.coached) {
      progress.unjudged.push(record);
      judgeInTurn();
    }
    report();
  }
  for (const element of elements) {
    keepGame(pupil, element);
    element.addEventListener('game-won', () => onWon(element));
  }
}
