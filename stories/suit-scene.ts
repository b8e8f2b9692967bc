// The scenes of Sixes and Sevens are written for its own rules and goal 50. These suit them to a story's controls.
import { DEFAULT_RULES, lossBy, oddsOf, type Rules } from '../src/games/sixes/rule-sets.js';
import type { SixesSevens } from '../src/games/sixes/index.js';
import type { Scene } from './scenes.js';

type SixesScene = Scene<SixesSevens>;

const USUAL_GOAL = 50;

/** A roll that loses as much under `rules` as `dice` do in Sixes and Sevens, or as nearly as those rules allow. */
export function bustLike(dice: number[], rules: Rules): number[] {
  const losing = (loss: string | null) => oddsOf(rules).rolls.findLast((roll) => lossBy(roll, rules) === loss);
  return (losing(lossBy([dice[0], dice[1]], DEFAULT_RULES)) ?? losing('six'))!.filter(Boolean);
}

/** At a low goal a good roll might win, so the scene starts from scaled scores, and throws nothing but a bust. */
function atLowGoal({ phase, attributes, dice, move }: SixesScene, goal: number, rules: Rules): SixesScene {
  const [own, opponent] = [23, 26].map((score) => Math.floor((score * goal) / USUAL_GOAL));
  const running = Math.min(Math.ceil(goal / 5), goal - 1 - own);
  const scene = { phase, attributes: { ...attributes, 'start-at': `${own} ${opponent} ${running}` } };
  if (phase === 'busted' || phase === 'rolling') return { ...scene, dice, move };
  const endTurn = (element: SixesSevens) => element.game.active === 0 && (element.pass() || element.roll());
  return { ...scene, dice: bustLike([6, 3], rules), move: endTurn };
}

export function suitScene(scene: SixesScene, args: Record<string, unknown>): SixesScene {
  const { goal = USUAL_GOAL, rules = DEFAULT_RULES } = args as { goal?: number; rules?: Rules };
  const underRules =
    scene.phase === 'busted' && rules !== DEFAULT_RULES ? { ...scene, dice: bustLike(scene.dice!, rules) } : scene;
  // A position that was typed into the control is left alone.
  const hasOwnStart = 'start-at' in scene.attributes && args['start-at'] === scene.attributes['start-at'];
  return hasOwnStart && goal >= 1 && goal < USUAL_GOAL ? atLowGoal(underRules, goal, rules) : underRules;
}
