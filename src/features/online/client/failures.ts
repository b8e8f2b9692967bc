import type { OnlineErrorCode } from '../registry.js';
import type { OnlineWord } from './messages.js';
import { CODE_LENGTH, type GameName, type Refusal, type ToDevice } from '../protocol.js';

/** Why a device is not in the room that it wanted. */
export class Failure extends Error {
  readonly code: OnlineErrorCode;
  /** What the player is told. `message` is for whoever keeps the site. */
  readonly word: OnlineWord;
  /** The room to try again. */
  room?: string;
  /** The game that the room is for, if that is another. */
  otherGame?: GameName;
  /** The address of another page, which has the room's game. */
  elsewhere?: string;

  constructor(code: OnlineErrorCode, word: OnlineWord, message: string) {
    super(message);
    this.code = code;
    this.word = word;
  }

  get isWorthRetrying(): boolean {
    return ['serverDown', 'serverBusy'].includes(this.word);
  }
}

const REFUSALS: Partial<Record<Refusal, [OnlineErrorCode, OnlineWord]>> = {
  'no-room': ['room', 'noRoom'],
  'other-game': ['room', 'otherGame'],
  damaged: ['room', 'roomDamaged'],
  'old-server': ['network', 'oldServer'],
  busy: ['network', 'serverBusy'],
};

export function refusal({ reason, message, game }: Extract<ToDevice, { type: 'refused' }>): Failure {
  const [code, word] = REFUSALS[reason] ?? ['network', 'serverRefuses'];
  return Object.assign(new Failure(code, word, message), { otherGame: game });
}

export const unreachable = (server: string | URL): Failure =>
  new Failure('network', 'serverDown', `The game server at ${server} cannot be reached.`);

/** To a player, any eight letters and digits look like a code. */
export function notACode(text: string): Failure {
  const word = text.match(/[\p{L}\d]/gu)?.length === CODE_LENGTH ? 'noRoom' : 'notACode';
  return new Failure('room', word, `"${text.slice(0, 60)}" is not the code of a room.`);
}
