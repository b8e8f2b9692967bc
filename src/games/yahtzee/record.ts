import type { BaseGame } from '../../core/game.js';
import { clip, type Reader } from '../../core/reader.js';
import { readEntered } from '../../core/real-dice.js';
import { DIFFICULTIES, isComputer } from '../../core/seats.js';
import { DICE, heldFromMask, ROWS, RULE_SETS } from './scoring.js';
import {
  canRoll,
  emptyGame,
  facesAwaited,
  isOver,
  landDice,
  offerAt,
  writeCell,
  type Game,
  type Move,
  type Phase,
} from './game.js';
import { MAX_PEOPLE, OPPONENTS } from './options.js';

/** Seven seats, three columns of thirteen rows, and four moves a turn. */
const MAX_MOVES = 7 * 39 * 4;

const maskOfHeld = (held: boolean[]): number =>
  held.reduce((mask, isHeld, die) => mask + (isHeld ? 1 << die : 0), 0);

function writeMove({ held, dice, offer }: Move): object {
  return { held: maskOfHeld(held), ...(offer ? { row: offer.row, column: offer.column } : { dice }) };
}

/** A record holds the moves, not the cards. Loading replays them, so it can reach only what the rules can. */
export function writeGame({ rules, players, opponent, difficulty, history, held, thrown, entered }: Game): object {
  const moves = history.map(writeMove);
  return {
    rules,
    players: players.map((name) => clip(name)),
    opponent,
    difficulty,
    moves,
    held: maskOfHeld(held),
    thrown,
    ...(entered && { entered }),
  };
}

function withHeld(game: Game, part: Reader): Game {
  const mask = part.whole(0, game.board.dice ? 2 ** DICE - 1 : 0);
  return { ...game, held: heldFromMask(mask) };
}

function readRoll(game: Game, part: Reader): number[] {
  const dice = part.dice(DICE);
  const keptInPlace = game.held.every((held, die) => !held || dice[die] === game.board.dice![die]);
  part.expect(game.started && canRoll(game) && keptInPlace, 'a roll that the rules allow');
  return dice;
}

function replay(before: Game, move: Reader): Game {
  const game = withHeld(before, move.get('held'));
  if (move.get('row').value === undefined) return landDice(game, readRoll(game, move.get('dice')));
  const offer = offerAt(game, { row: move.get('row').oneOf(ROWS), column: move.get('column').whole(0, 2) });
  move.expect(game.started && offer, 'a cell that the rules allow');
  return writeCell(game, offer!);
}

/** `empty`, as far on as the `moves` agree with those of a `known` game. Following another tab replays only the rest. */
function shortCut(empty: Game, moves: Reader[], known?: Game): Game {
  const terms = ({ rules, seats, realDice }: Game): string => `${rules} ${seats} ${realDice}`;
  if (!known || !empty.started || terms(known) !== terms(empty)) return empty;
  const parting = known.history.findIndex(
    (move, at) => JSON.stringify(writeMove(move)) !== JSON.stringify(moves[at]?.value),
  );
  if (parting < 0) return { ...empty, history: known.history, board: known.board };
  return { ...empty, history: known.history.slice(0, parting), board: known.history[parting].before };
}

export function readGame(
  part: Reader,
  base: BaseGame,
  { version, known }: { version: number; known?: Game },
): Game {
  const fixed = {
    rules: part.get('rules').oneOf(RULE_SETS),
    players: part.get('players').list(0, MAX_PEOPLE, (name) => name.text()),
    opponent: part.get('opponent').oneOf(OPPONENTS),
    // In version 1 the computer had one level.
    difficulty: version === 1 ? 'hard' : part.get('difficulty').oneOf(DIFFICULTIES),
  };
  const moves = part.get('moves').list(0, MAX_MOVES, (move) => move);
  const from = shortCut(emptyGame(fixed, base), moves, known);
  const game = withHeld(moves.slice(from.history.length).reduce(replay, from), part.get('held'));
  const thrown = part.get('thrown').orNull((dice) => readRoll(game, dice));
  return { ...game, thrown, ...readEntered(part, facesAwaited(game)) };
}

export function phasesOf(game: Game): Phase[] {
  if (game.thrown) return ['rolling'];
  if (!game.started) return ['ready'];
  if (isOver(game)) return ['won'];
  return [isComputer(game) ? 'aiThinking' : 'choosing'];
}
