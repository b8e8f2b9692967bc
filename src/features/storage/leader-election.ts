import { createActor } from 'xstate';
import { leaderMachine, type Message, type Situation } from './leader-machine.js';

/** Runs `leaderMachine` on the channel that the stores of one key share, until `signal` ends it. */
export class LeaderElection {
  readonly #actor = createActor(leaderMachine);

  constructor(channelName: string, onChange: () => void, signal: AbortSignal) {
    const actor = this.#actor;
    const channel = new BroadcastChannel(channelName);
    channel.onmessage = ({ data }: MessageEvent<Message>) => actor.send(data);
    actor.on('*', (message) => channel.postMessage(message));
    let tags = '';
    actor.subscribe((snapshot) => {
      const before = tags;
      tags = [...snapshot.tags].join();
      if (tags !== before) onChange();
    });
    actor.start();
    signal.addEventListener('abort', () => {
      if (actor.getSnapshot().matches('leading')) channel.postMessage({ type: 'leaving' } satisfies Message);
      actor.stop();
      channel.close();
    });
  }

  get leaderIsWaiting(): boolean {
    return this.#actor.getSnapshot().hasTag('leaderWaiting');
  }

  get takesOver(): boolean {
    return this.#actor.getSnapshot().hasTag('takesOver');
  }

  update(situation: Situation, leaderMoved: boolean): void {
    this.#actor.send({ type: 'SITUATION', situation });
    if (leaderMoved) this.#actor.send({ type: 'LEADER_MOVED' });
  }
}
