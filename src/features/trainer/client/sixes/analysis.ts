import type { Work } from '../../../../core/slices.js';
import type { Sixes } from '../../../../games/sixes/definition.js';
import type { Game } from '../../../../games/sixes/game.js';
import type { Board, Choice, Position } from '../../../../games/sixes/rules.js';
import type { Solution } from '../../../../games/sixes/solver.js';
import type { Policy } from '../../../../games/sixes/strategies.js';
import { sixes } from '../borrowed.js';
import { seededRandom } from '../random.js';
import type { Analysis, Option } from '../subject.js';

const CLEAR_COST = 0.005;
/** These put a level's figure within a fifth of a win in 100 of the exact one. */
const GAMES_FOR_A_LEVEL = 4000;
/** How a near position's scores may differ from its own. Far behind, no running score alone makes passing right. */
const SHIFTS = [0, 2, 4, 7, 10, 14, 20, 30].flatMap((shift) => (shift ? [shift, -shift] : 0));

function options({ board }: Game, solution: Solution): Option[] {
  const chances = solution.evaluate(sixes.positionOf(board));
  const best = sixes.betterChoice(chances);
  return [best, best === 'roll' ? ('pass' as const) : ('roll' as const)].map((answer) => {
    const cost = chances[best]! - chances[answer]!;
    return { answer, cost, isBest: cost < CLEAR_COST / 100, chance: chances[answer]! };
  });
}

/** The mean cost of a game that `policy` plays against perfect play. */
export function* meanCost(policy: Policy, solution: Solution): Work<number> {
  const { rolls: throws } = sixes.oddsOf(solution.rules);
  const random = seededRandom();
  let cost = 0;
  for (let game = 0; game < GAMES_FOR_A_LEVEL; game++) {
    let board: Board = { scores: [0, 0], running: 0, active: game % 2 ? 1 : 0 };
    for (let rolls = 0; ;) {
      let choice: Choice = 'roll';
      if (sixes.canPass(board)) {
        const position = sixes.positionOf(board);
        const chances = solution.evaluate(position);
        const best = sixes.betterChoice(chances);
        choice = board.active ? best : policy({ ...position, rolls, goal: solution.goal });
        cost += chances[best]! - chances[choice]!;
      }
      const outcome = sixes.play(board, choice === 'pass' ? choice : throws[random(throws.length)], solution);
      if (outcome.result === 'won') break;
      board = outcome.after;
      rolls = sixes.endsTurn(outcome) ? 0 : rolls + 1;
    }
    yield game / GAMES_FOR_A_LEVEL;
  }
  return cost / GAMES_FOR_A_LEVEL;
}

/** `game` with the player to move in `position`. Null if no choice can arise there. */
function movedTo(game: Game, position: Position): Game | null {
  const { own, opponent, running } = position;
  const { leastGain } = sixes.oddsOf(game.rules);
  const canOccur = [own, opponent].every((score) => !score || score >= leastGain) && running >= leastGain;
  if (!canOccur || !sixes.isInPlay(position, game.goal)) return null;
  const { active } = game.board;
  return { ...game, history: [], board: { active, running, scores: active ? [opponent, own] : [own, opponent] } };
}

export const SIXES_ANALYSIS: Analysis<Sixes> = {
  clearCost: CLEAR_COST,
  knowsTerms: ({ rules = '', goal }) => Object.hasOwn(sixes.RULE_SETS, rules) && !!goal,
  nameAt: ({ playedBy }, seat, { playerOne, playerTwo }) => (playedBy ?? [playerOne, playerTwo])[seat],
  isWhole: ({ history: [{ before }] }) => !before.running && !before.scores.some(Boolean),
  isChoice: (board) => sixes.canPass(board),
  positionAt: (game, at) => ({
    ...game,
    started: at > 0 || sixes.canPass(game.history[0].before),
    history: game.history.slice(0, at),
    board: game.history[at]?.before ?? game.board,
  }),
  answerAt: ({ history }, at) => sixes.choiceOf(history[at].move),
  options,

  outlook(position, solution, seat) {
    const chance = sixes.isWon(position) ? 1 : options(position, solution)[0].chance!;
    return position.board.active === seat ? chance : 1 - chance;
  },

  habitOf({ board, goal, rules }, taken) {
    const { own, opponent, running } = sixes.positionOf(board);
    if (taken === 'roll') return own < opponent ? 'rollLateBehind' : 'rollLateAhead';
    if (goal - own - running <= Math.min(sixes.RULE_SETS[rules].medium.reach, sixes.oddsOf(rules).mostGain))
      return 'passNearGoal';
    return own < opponent ? 'passEarlyBehind' : 'passEarlyAhead';
  },

  *levels({ rules }, solve) {
    const solution = yield* solve();
    return (
      solution && [yield* meanCost(sixes.easy(rules), solution), yield* meanCost(sixes.medium(rules), solution)]
    );
  },

  // A near position has no moves behind it, and must not be told from the player's own by that.
  asPuzzle: (position) => ({ ...position, history: [] }),

  neighbours(game) {
    const { own, opponent, running } = sixes.positionOf(game.board);
    return SHIFTS.flatMap((x) => SHIFTS.flatMap((y) => SHIFTS.map((z) => [x, y, z])))
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
      .flatMap(([x, y, z]) => movedTo(game, { own: own + x, opponent: opponent + y, running: running + z }) ?? []);
  },

  randomPosition(game, random) {
    const against = { opponent: 'computer', difficulty: 'hard' } as const;
    const board = { ...game.board, active: 0 } as const;
    return movedTo(
      {
        ...game,
        ...against,
        seats: sixes.seatsFor(against),
        playedBy: [null, null],
        started: true,
        thrown: null,
        board,
      },
      { own: random(game.goal), opponent: random(game.goal), running: random(Math.min(game.goal, 40)) },
    );
  },

  endsTurn: (answer) => answer === 'pass',
  press: (_, { type }) => (type === 'ROLL' ? 'roll' : type === 'PASS' ? 'pass' : null),
};
