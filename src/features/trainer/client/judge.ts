// Turns a finished game into what is kept of it.
import { wasAbsent } from '../../../core/absences.js';
import type { Definition, GameOf, GameTypes, OptionsOf } from '../../../core/definition.js';
import { isPractice } from '../../../core/game.js';
import type { Work } from '../../../core/slices.js';
import type { Seating } from '../../../core/store/backend.js';
import type { EndedGame } from '../registry.js';
import { shell } from './borrowed.js';
import { VERSION, type KeptGame, type KeptMistake } from './kept-game.js';
import type { Analysis } from './subject.js';

/** The places in the history at which `seat` had a choice, less those at which somebody else sat there. */
function choicesOf<T extends GameTypes>(
  analysis: Analysis<T>,
  game: GameOf<T>,
  seat: number,
  seating?: Seating,
): number[] {
  return game.history.flatMap(({ before }, at) =>
    before.active === seat && analysis.isChoice(before) && !wasAbsent(seating?.absences, game.id, at) ? at : [],
  );
}

export const ownSeats = (source: Parameters<typeof shell.isOwn>[0]): number[] =>
  [...source.game.seats.keys()].filter((seat) => shell.isOwn(source, seat));

export function nameOf<T extends GameTypes>(
  analysis: Analysis<T>,
  { game, seating, options }: { game: GameOf<T>; seating?: Seating; options: OptionsOf<T> },
  seat: number,
): string | null {
  return shell.clip((seating ? seating.seats[seat]?.name : analysis.nameAt(game, seat, options)) ?? '') || null;
}

/** All that needs no solver, so that it can be stored at once. Null if nobody at this screen played. */
export function unjudged<T extends GameTypes>(
  { tag, termsOf, scoresOf }: Definition<T>,
  analysis: Analysis<T>,
  ended: EndedGame<T>,
): Required<KeptGame> | null {
  const { game, record, at, coached, seating } = ended;
  const scores = scoresOf(game);
  const people = ownSeats(ended).map((seat) => {
    const [choices, all] = [seating, undefined].map((some) => choicesOf(analysis, game, seat, some).length);
    const [name, score] = [nameOf(analysis, ended, seat), scores[seat]];
    return {
      seat,
      name,
      score,
      won: score === Math.max(...scores),
      choices,
      share: all ? choices / all : 1,
      cost: null,
    };
  });
  if (!people.length) return null;
  const { id, seats } = game;
  const isExercise = isPractice(game) || !analysis.isWhole(game);
  const terms = termsOf(game) as { rules: string };
  const room = seating && {
    seating: { seat: seating.seat, seats: seating.seats.map(({ name }) => ({ name })), absences: seating.absences },
  };
  return {
    figures: {
      version: VERSION,
      tag,
      id,
      at,
      ...terms,
      seats: seats.length,
      coached,
      isExercise,
      isJudged: false,
      people,
    },
    moves: { record, ...room, mistakes: [] },
  };
}

/** Adds each person's cost and mistakes. With no `advice`, the game is too large to have any. */
export function* judged<T extends GameTypes>(
  analysis: Analysis<T>,
  { figures, moves }: Required<KeptGame>,
  game: GameOf<T>,
  advice: T['advice'] | null,
): Work<Required<KeptGame>> {
  if (!advice) return { figures: { ...figures, isJudged: true }, moves };
  const mistakes: KeptMistake[] = [];
  const people = figures.people.map((person) => ({ ...person, cost: 0 }));
  for (const person of people) {
    const { seat } = person;
    for (const at of choicesOf(analysis, game, seat, moves.seating)) {
      const [position, taken] = [analysis.positionAt(game, at), analysis.answerAt(game, at)];
      const options = analysis.options(position, advice);
      const [{ answer: best }, { cost, isBest }] = [options[0], options.find(({ answer }) => answer === taken)!];
      person.cost += cost;
      if (cost && !isBest) mistakes.push({ at, seat, cost, best, habit: analysis.habitOf(position, taken, best) });
      yield 1;
    }
  }
  return { figures: { ...figures, isJudged: true, people }, moves: { ...moves, mistakes } };
}
