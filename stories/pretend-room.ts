// A room with no server behind it, for stories and for tests of the look.
import { createActor } from 'xstate';
import { writeRecord } from '../src/core/record.js';
import { stateOf } from '../src/core/statechart.js';
import { PING, PONG, type Hello, type RoomView, type SeatView } from '../src/features/online/protocol.js';
import { SIXES } from '../src/games/sixes/definition.js';
import { sixesMachine } from '../src/games/sixes/machine.js';
import { YAHTZEE } from '../src/games/yahtzee/definition.js';
import { yahtzeeMachine } from '../src/games/yahtzee/machine.js';

export const PRETEND = { server: 'https://play.invalid', room: 'KXW47MRC' };

export interface Pretence {
  /** The device has the first. */
  seats: Partial<SeatView>[];
  /** The line drops after the first answer, and never comes back. */
  drops?: boolean;
  /** Laid over the server's answer. */
  answer?: Partial<RoomView>;
}

function recordOf(tag: string, seats: number) {
  if (tag === SIXES.tag) {
    const actor = createActor(sixesMachine, { input: { opponent: 'human', starter: 'two' } });
    return writeRecord(SIXES, stateOf(actor.getSnapshot()));
  }
  const players = Array.from({ length: Math.max(2, seats) }, (_, seat) => `${seat + 1}`);
  return writeRecord(YAHTZEE, stateOf(createActor(yahtzeeMachine, { input: { players } }).getSnapshot()));
}

/** Stands in for `WebSocket`, until the function that it gives is called. */
export function pretendRoom({ seats, drops, answer }: Pretence): () => void {
  const real = WebSocket;
  let answers = 0;
  class PretendSocket {
    static OPEN = 1;
    readyState = 1;
    onopen?: () => void;
    onclose?: () => void;
    onmessage?: (event: { data: string }) => void;

    constructor() {
      setTimeout(() => (drops && answers ? this.onclose : this.onopen)?.());
    }

    send(text: string): void {
      if (text === PING) return void setTimeout(() => this.onmessage?.({ data: PONG }));
      const hello = JSON.parse(text) as Hello;
      if (hello.type !== 'hello') return;
      const view: RoomView = {
        type: 'room',
        room: PRETEND.room,
        seat: 0,
        seats: seats.map((seat) => ({ name: null, awayFor: null, standIn: false, ...seat })),
        number: ++answers,
        record: recordOf(hello.game, seats.length),
        ...answer,
      };
      setTimeout(() => {
        this.onmessage?.({ data: JSON.stringify(view) });
        if (drops) this.onclose?.();
      });
    }

    close(): void {}
  }
  Object.assign(window, { WebSocket: PretendSocket });
  return () => {
    Object.assign(window, { WebSocket: real });
  };
}
