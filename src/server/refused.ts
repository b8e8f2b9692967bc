import type { GameName, Refusal } from '../features/online/protocol.js';

/** Thrown to turn a connection away. The error's message goes to the device. */
export class Refused extends Error {
  readonly reason: Refusal;
  readonly game?: GameName;

  constructor(reason: Refusal, message: string, options?: ErrorOptions & { game?: GameName }) {
    super(message, options);
    this.reason = reason;
    this.game = options?.game;
  }
}

export const noRoom = (): Refused => new Refused('no-room', 'There is no room with this code, or it has expired.');
