import type { BaseGame } from '../../core/game.js';
import { clip, type Reader } from '../../core/reader.js';
import { readEntered } from '../../core/real-dice.js';
import { DIFFICULTIES, isComputer } from '../../core/seats.js';
import { facesAwaited, lastOutcome, MOVES_KEPT, seatsFor, type DiceCount, type Game, type Phase } from './game.js';
import { OPPONENTS } from './options.js';
import { DEFAULT_RULES, RULE_SETS, RULES, type Rules } from './rule-sets.js';
import { canPass, isBust, isInPlay, MAX_GOAL, play, positionOf, SEATS, type Board, type Pair } from './rules.js';

/** A record holds a board and the moves since. Loading replays them, so it can reach only what the rules can. */
export function writeGame(game: Game): object {
  const { rules, goal, opponent, difficulty, coin, board, history, forgotten, forgottenTurns, thrown } = game;
  return {
    ...(rules !== DEFAULT_RULES && { rules }),
    goal,
    opponent,
    difficulty,
    coin,
    from: history[0]?.before ?? board,
    moves: history.map(({ move }) => move),
    forgotten,
    ...(!!forgottenTurns && { forgottenTurns }),
    thrown,
    ...(game.entered && { entered: game.entered }),
    ...(game.playedBy && { playedBy: game.playedBy }),
  };
}

function readRules(part: Reader): Rules {
  const { value = DEFAULT_RULES } = part;
  part.expect(RULES.includes(value as Rules), `one of ${RULES.join(', ')}, not ${clip(JSON.stringify(value), 60)}`);
  return value as Rules;
}

export function readDice(part: Reader, rules: Rules): Pair {
  if (RULE_SETS[rules].dice > 1) return part.dice(2) as Pair;
  const [face, missing] = part.list(2, 2, (die) => die);
  missing.expect(missing.value === 0, `0, since ${rules} has one die`);
  return [face.whole(1, 6), 0];
}

function readBoard(part: Reader, goal: number): Board {
  const board: Board = {
    scores: part.get('scores').list(2, 2, (score) => score.whole()) as Pair,
    running: part.get('running').whole(),
    active: part.get('active').oneOf(SEATS),
  };
  part.expect(isInPlay(positionOf(board), goal), 'short of the goal');
  return board;
}

function readCount(part: Reader, rules: Rules): DiceCount {
  const rolls = part.get('rolls').whole();
  const sixes = part.get('sixes').whole(0, rolls);
  return { rolls, sixes, sevens: part.get('sevens').whole(0, RULE_SETS[rules].wipeFace ? rolls - sixes : 0) };
}

const readNames = (part: Reader): Pair<string | null> =>
  part.list(2, 2, (name) => name.orNull(() => name.text())) as Pair<string | null>;

export function readGame(part: Reader, base: BaseGame): Game {
  const rules = readRules(part.get('rules'));
  const goal = part.get('goal').whole(1, MAX_GOAL);
  let board = readBoard(part.get('from'), goal);
  let won = false;
  const history = part.get('moves').list(0, MOVES_KEPT, (saved) => {
    const move = saved.value === 'pass' ? 'pass' : readDice(saved, rules);
    saved.expect(base.started && !won && (move !== 'pass' || canPass(board)), 'a move that the rules allow');
    const outcome = play(board, move, { rules, goal });
    board = outcome.after;
    won = outcome.result === 'won';
    return outcome;
  });
  const thrown = part.get('thrown').orNull((dice) => readDice(dice, rules));
  part.get('thrown').expect(!thrown || (base.started && !won), 'null before the first move and after the last');
  const opponent = part.get('opponent').oneOf(OPPONENTS);
  const difficulty = part.get('difficulty').oneOf(DIFFICULTIES);
  const game: Game = {
    ...base,
    rules,
    goal,
    opponent,
    difficulty,
    seats: seatsFor({ opponent, difficulty }),
    coin: part.get('coin').oneOf(SEATS),
    board,
    history,
    forgotten: part.get('forgotten').list(2, 2, (count) => readCount(count, rules)) as Pair<DiceCount>,
    ...part.optional('forgottenTurns', (count) => count.whole()),
    thrown,
    ...(won ? part.optional('playedBy', readNames) : {}),
  };
  return { ...game, ...readEntered(part, facesAwaited(game)) };
}

export function phasesOf(game: Game): Phase[] {
  const outcome = lastOutcome(game);
  if (game.thrown) return ['rolling'];
  if (outcome?.result === 'won') return ['won'];
  if (!game.started) return isComputer(game) ? ['ready'] : ['ready', 'choosing'];
  const next = isComputer(game) ? 'aiThinking' : 'choosing';
  if (outcome?.result === 'passed') return ['passing', next];
  return outcome && isBust(outcome) ? ['busted', next] : [next];
}
