// Ways to bring a game to rest in each phase through its public API alone. Stories and tests both use them.
import type { SixesSevensParty } from '../src/games/party/index.js';
import type { SixesSevens } from '../src/games/sixes/index.js';
import type { Row, YahtzeeGame } from '../src/games/yahtzee/index.js';

export type AnyGame = SixesSevens | YahtzeeGame;

export interface Scene<Element extends AnyGame | SixesSevensParty = AnyGame> {
  phase: string;
  attributes: Record<string, string>;
  /** The faces to throw, over and over until the scene is reached. */
  dice?: number[];
  /** Makes a person's move. */
  move?(element: Element): unknown;
  /** More that must hold, beside the phase. */
  when?(game: Element['game']): boolean;
  /** For a story that needs more than `playScene`. */
  play?(element: HTMLElement): Promise<void>;
}

const roll = (element: AnyGame) => element.roll();
const pass = (element: SixesSevens) => element.pass();
const midGame = { 'start-at': '23 26 10' };

export const SIXES_SCENES = {
  ready: { phase: 'ready', attributes: { starter: 'one' } },
  choosing: {
    phase: 'choosing',
    attributes: { 'start-at': '23 26 4' },
    dice: [4, 2],
    move: roll,
    when: (game) => !!game.dice,
  },
  rolling: { phase: 'rolling', attributes: midGame, dice: [4, 2], move: roll },
  six: { phase: 'busted', attributes: midGame, dice: [6, 3], move: roll },
  seven: { phase: 'busted', attributes: midGame, dice: [6, 1], move: roll },
  passing: {
    phase: 'passing',
    attributes: midGame,
    dice: [4, 5],
    move: (element) => (element.game.dice ? element.pass() : element.roll()),
  },
  aiThinking: { phase: 'aiThinking', attributes: midGame, dice: [3, 5], move: pass, when: (game) => !!game.dice },
  won: {
    phase: 'won',
    attributes: { starter: 'one', difficulty: 'easy' },
    dice: [4, 5, 2, 3, 5, 5, 6, 2, 4, 4, 3, 4, 5, 5, 1, 4],
    move: (element) => (element.game.running > 9 ? element.pass() : element.roll()),
  },
  realDice: {
    phase: 'choosing',
    attributes: { 'start-at': '23 26 4', 'real-dice': '' },
    move: (element) => element.roll([4, 2]) || element.roll([4]),
    when: (game) => !!game.dice,
  },
} satisfies Record<string, Scene<SixesSevens>>;

const ROWS: Row[] = [
  'largeStraight',
  'fullHouse',
  'smallStraight',
  'fourOfAKind',
  'threeOfAKind',
  'sixes',
  'fives',
  'fours',
  'threes',
  'twos',
  'chance',
  'ones',
  'yahtzee',
];

/** Rolls once, and writes the first row that the rules allow. */
function fillARow(element: YahtzeeGame) {
  if (!element.game.dice) return element.roll();
  return ROWS.some((row) => [2, 1, 0].some((column) => element.score(row, column)));
}

const hands = [2, 3, 4, 5, 6, 5, 5, 2, 2, 5, 1, 2, 3, 4, 4, 6, 6, 6, 6, 3, 4, 4, 4, 1, 5, 3, 3, 6];
const filled = (game: YahtzeeGame['game']) => game.cards.flat().flatMap(Object.keys).length;

export const YAHTZEE_SCENES = {
  ready: { phase: 'ready', attributes: {} },
  choosing: {
    phase: 'choosing',
    attributes: { players: 'Red, Blue' },
    dice: hands,
    move: (element) =>
      filled(element.game) === 4 && element.game.dice ? element.toggleHold(0) : fillARow(element),
    when: (game) => game.held[0],
  },
  rolling: { phase: 'rolling', attributes: {}, dice: hands, move: roll },
  aiThinking: {
    phase: 'aiThinking',
    attributes: { opponent: 'computer' },
    dice: hands,
    move: fillARow,
    when: (game) => !!game.dice,
  },
  joker: {
    phase: 'choosing',
    attributes: {},
    dice: [4],
    move: (element) => element.score('yahtzee') || element.roll(),
    when: (game) => game.totals[0] > 0 && !!game.dice,
  },
  won: { phase: 'won', attributes: { players: 'Red, Blue' }, dice: hands, move: fillARow },
  realDice: {
    phase: 'choosing',
    attributes: { players: 'Red, Blue', 'real-dice': '' },
    move: (element) => (filled(element.game) ? element.roll([5, 5, 2, 2, 5]) : element.score('ones')),
    when: (game) => !!game.dice,
  },
} satisfies Record<string, Scene<YahtzeeGame>>;

/** Whether a phase moves on by itself, rather than wait for a person. */
export const runsOn = (phase: string): boolean => !['ready', 'choosing', 'won'].includes(phase);

/** Plays `scene` on a connected element that has the scene's attributes. A phase that would run on is paused. */
export function playScene<Element extends AnyGame | SixesSevensParty>(
  element: Element,
  scene: Scene<Element>,
  pause = (paused: boolean): unknown => Object.assign(element, { paused }),
): Promise<void> {
  const { pace } = element;
  const { phase, dice = [], when = () => true } = scene;
  let thrown = 0;
  pause(false);
  element.pace = 'instant';
  element.rollDie = () => dice[thrown++ % dice.length];
  return new Promise((resolve) => {
    const advance = () => {
      const { game } = element;
      // With other attributes the scene may be out of reach. Play then rests where it can go no further.
      const reached = game.phase === phase && when(game);
      if (!reached && (runsOn(game.phase) || (game.phase !== 'won' && scene.move?.(element)))) return;
      element.removeEventListener('game-change', advance);
      pause(runsOn(game.phase));
      element.pace = pace;
      element.rollDie = null;
      resolve();
    };
    element.addEventListener('game-change', advance);
    advance();
  });
}

/** Plays `count` whole games with the element's own dice, in which a person makes each `move`. The last stays on show. */
export async function playGames<Element extends AnyGame>(
  element: Element,
  count: number,
  move: (element: Element) => unknown,
): Promise<void> {
  const { pace } = element;
  element.pace = 'instant';
  for (let played = 0; played < count; played++) {
    if (element.game.phase === 'won') element.newGame();
    while ((element.game.phase as string) !== 'won') {
      const changed = new Promise((resolve) => element.addEventListener('game-change', resolve, { once: true }));
      if (!runsOn(element.game.phase)) move(element);
      await changed;
    }
  }
  element.pace = pace;
}

export const passingAt = (limit: number) => (element: SixesSevens) =>
  element.game.running >= limit ? element.pass() : element.roll();

/** Collects its commonest face, and then writes the first row that it scores in. */
export function collecting(element: YahtzeeGame) {
  const { dice, held, rollsLeft } = element.game;
  if (!dice) return element.roll();
  const count = (face: number) => dice.filter((die) => die === face).length;
  const commonest = [...dice].sort((a, b) => count(b) - count(a) || b - a)[0];
  const wrong = dice.findIndex((face, die) => (face === commonest) !== held[die]);
  if (rollsLeft && count(commonest) < 5) return wrong < 0 ? element.roll() : element.toggleHold(wrong);
  const upper = (['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const)[commonest - 1];
  const alike = (['yahtzee', 'fourOfAKind', 'threeOfAKind'] as const).slice(5 - count(commonest));
  return [...alike, upper, 'chance' as const].some((row) => element.score(row)) || fillARow(element);
}
