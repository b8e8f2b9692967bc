import type { BaseGame } from '../../core/game.js';
import type { Reader } from '../../core/reader.js';
import { readEntered } from '../../core/real-dice.js';
import { readDice } from '../sixes/record.js';
import { RULES } from '../sixes/rule-sets.js';
import { LONGEST_REST } from './dice.js';
import { closingOutcome, emptyGame, facesAwaited, isOver, makeMove, type Game, type Phase } from './game.js';
import { MAX_PLAYERS } from './names.js';
import { LONGEST_LIST } from './pasted.js';
import { isBust, MAX_ROUNDS, maySit, type Move } from './rules.js';
import type { Tally } from './tally.js';

/** The rules set no limit. The limit on a record's size comes before this one. */
const MAX_MOVES = 20_000;

/** A record holds the moves. Loading replays them, so it can reach only what the rules can. */
export function writeGame({ rules, rounds, names, history, thrown, ahead, entered }: Game): object {
  return { rules, rounds, names, moves: history.map(({ move }) => move), thrown, ahead, entered };
}

function readMove(part: Reader, { board, rules }: Game): Move {
  if (Array.isArray(part.value)) return readDice(part, rules);
  const sit = part.get('sit').list(0, MAX_PLAYERS, (player) => player.whole());
  part.expect(maySit(board, sit), 'a move that the rules allow');
  return { sit, ...part.optional('rest', (rest) => rest.list(1, LONGEST_REST, (dice) => readDice(dice, rules))) };
}

export function readGame(part: Reader, base: BaseGame): Game {
  const rules = part.get('rules').oneOf(RULES);
  const rounds = part.get('rounds').whole(1, MAX_ROUNDS);
  const names = part.get('names').list(0, MAX_PLAYERS, (name) => name.text());
  let game = emptyGame(base, { rules, rounds }, names);
  const expectPlay = (move: Reader): void => move.expect(base.started && !isOver(game), 'within the game');
  for (const move of part.get('moves').list(0, MAX_MOVES, (saved) => saved)) {
    expectPlay(move);
    game = makeMove(game, readMove(move, game));
  }
  const thrown = part.get('thrown').orNull((dice) => readDice(dice, rules));
  if (thrown) expectPlay(part.get('thrown'));
  const ahead = part.get('ahead').list(0, MAX_MOVES, (dice) => readDice(dice, rules));
  return { ...game, thrown, ahead, ...readEntered(part, facesAwaited(game)) };
}

export function readTally(part: Reader): Tally {
  const text = part.get('text').value as string;
  part
    .get('text')
    .expect(typeof text === 'string' && text.length <= LONGEST_LIST, `text of up to ${LONGEST_LIST} characters`);
  return { text, edits: part.get('edits').whole() };
}

export function phasesOf(game: Game): Phase[] {
  if (game.thrown) return ['rolling'];
  if (!game.started) return ['ready'];
  const closing = closingOutcome(game);
  const next = isOver(game) ? 'won' : 'choosing';
  return closing && isBust(closing) ? ['busted', next] : [next];
}
