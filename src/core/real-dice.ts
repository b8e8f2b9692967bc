// Dice that people throw at a table, and enter face by face. While a throw is being entered, 0 is a blank.
import type { EventObject } from 'xstate';
import { isFace } from './dice.js';
import type { BaseGame } from './game.js';
import type { Reader } from './reader.js';
import { isComputer, type SeatedGame } from './seats.js';

/** With real dice, a person's roll must bring the faces that were thrown, left to right. */
export type Roll = { type: 'ROLL'; dice?: readonly number[] };

/** A press on the pad. `ERASE` takes out the face at `index` of the throw, or else the last. */
export type Entry = { type: 'ENTER'; face: number } | { type: 'ERASE'; index?: number };

type Entering = Pick<BaseGame, 'entered'>;

/** Whether `seat`, which is the one to move unless it is given, has real dice. The computer never has. */
export const throwsByHand = (game: BaseGame & SeatedGame, seat?: number): boolean =>
  !!game.realDice && !isComputer(game, seat);

/** A throw of `count` dice, with `face` in its first blank. */
function withFace({ entered }: Entering, count: number, face: number): number[] {
  const faces = entered ?? Array<number>(count).fill(0);
  return faces.with(faces.indexOf(0), face);
}

/** The faces that stand after `event`, if any. `UNDO` wipes them all. */
export function enteredAfter(game: Entering, event: EventObject, count: number): number[] | undefined {
  const move = event as Entry | { type: 'UNDO' };
  if (move.type === 'ENTER') return withFace(game, count, move.face);
  if (move.type === 'UNDO') return undefined;
  const erased = move.index ?? game.entered!.findLastIndex(Boolean);
  const rest = game.entered!.map((face, at) => (at === erased ? 0 : face));
  return rest.some(Boolean) ? rest : undefined;
}

/** Whether `event` can erase one of `faces`. */
function erasesOneOf(faces: number[] | null | undefined, event: EventObject): boolean {
  const { index } = event as { index?: number };
  return !!faces && (index === undefined || (Number.isInteger(index) && isFace(faces[index])));
}

/** The whole throw of `count` dice that `event` brings or completes, if it does. */
export function facesBrought(game: Entering, event: EventObject, count: number): number[] | null {
  const move = event as Roll | Entry;
  const faces = move.type === 'ENTER' ? withFace(game, count, move.face) : (move as Roll).dice;
  return Array.isArray(faces) && faces.length === count && [...faces].every(isFace) ? [...faces] : null;
}

type Guard<Game> = (args: { context: { game: Game }; event: EventObject }) => boolean;
type GuardName =
  'throwsByHand' | 'awaitsFaces' | 'bringsThrow' | 'bringsFace' | 'isEntering' | 'canErase' | 'canMend';

/** The guards that every chart with real dice has. A game says how many dice it waits for, and which it can take back. */
export function entryGuards<Game extends BaseGame & SeatedGame>(
  facesAwaited: (game: Game) => number,
  mendableFaces: (game: Game) => number[] | null,
): Record<GuardName, Guard<Game>> {
  const guard =
    (holds: (game: Game, event: EventObject) => unknown): Guard<Game> =>
    ({ context, event }) =>
      !!holds(context.game, event);
  return {
    throwsByHand: guard((game) => throwsByHand(game)),
    awaitsFaces: guard(facesAwaited),
    bringsThrow: guard((game, event) => facesBrought(game, event, facesAwaited(game))),
    bringsFace: guard((_, event) => 'face' in event && isFace(event.face)),
    isEntering: guard(({ entered }) => entered),
    canErase: guard(({ entered }, event) => erasesOneOf(entered, event)),
    canMend: guard((game, event) => !game.entered && erasesOneOf(mendableFaces(game), event)),
  };
}

/** What an unplayed game keeps when it is `opened` again with other options: its id, and any faces that still fit. */
export function asSameGame<Game extends BaseGame & SeatedGame & { rules: string }>(opened: Game, game: Game): Game {
  const { id, entered, rules } = game;
  return { ...opened, id, ...(entered && throwsByHand(opened) && opened.rules === rules && { entered }) };
}

/** `count` is the number of real dice that the game waits for, which may be 0. */
export const readEntered = (game: Reader, count: number): Entering =>
  game.optional('entered', (part) => {
    part.expect(count, 'absent unless real dice are to be thrown');
    const faces = part.list(count, count, (face) => face.whole(0, 6));
    part.expect(faces.includes(0) && faces.some(Boolean), 'some of the faces, with 0 for the others');
    return faces;
  });

export function entryForKey(key: string): Entry | null {
  if (key === 'backspace') return { type: 'ERASE' };
  return /^[1-6]$/.test(key) ? { type: 'ENTER', face: Number(key) } : null;
}
