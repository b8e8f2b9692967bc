import { createActor, transition, type ActorRef, type AnyActorLogic } from 'xstate';
import type { PausableClock } from '../clock.js';
import type { Definition, EventOf, GameTypes, OptionsOf, StateOf } from '../definition.js';
import { sameFields } from '../same.js';
import { stateOf, type Host, type Notice } from '../statechart.js';

interface Wiring {
  clock: PausableClock;
  onNotice(notice: Notice): void;
  onChange(): void;
}

export const stateIn = <T extends GameTypes>(snapshot: T['snapshot']): StateOf<T> =>
  stateOf<T['snapshot']['value'], StateOf<T>['game'], StateOf<T>['tally']>(snapshot);

/** A game's actor, seen through the game's own types. */
export class RunningChart<T extends GameTypes> {
  readonly #actor: ActorRef<T['snapshot'], EventOf<T>, Notice>;
  readonly #machine: AnyActorLogic;
  #foreseen?: { from: T['snapshot']; events: readonly EventOf<T>[]; snapshot: T['snapshot'] };

  constructor(machine: Definition<T>['machine'], { clock, onNotice, onChange }: Wiring) {
    this.#machine = machine;
    this.#actor = createActor(this.#machine, { clock }).start();
    this.#actor.on('*', onNotice);
    this.#actor.subscribe(onChange);
  }

  get snapshot(): T['snapshot'] {
    return this.#actor.getSnapshot();
  }

  get state(): StateOf<T> {
    return stateIn<T>(this.snapshot);
  }

  /** How the chart would stand after `events`. Nothing is emitted, and no delay begins. */
  after(events: readonly EventOf<T>[] = []): T['snapshot'] {
    const from = this.snapshot;
    if (!events.length) return from;
    if (this.#foreseen?.from !== from || this.#foreseen.events !== events) {
      const snapshot = events.reduce((before, event) => transition(this.#machine, before, event)[0], from);
      this.#foreseen = { from, events, snapshot };
    }
    return this.#foreseen.snapshot;
  }

  get options(): OptionsOf<T> {
    return this.snapshot.context.options;
  }

  /** Sends nothing unless something differs. */
  configure(options: OptionsOf<T>, host: Host): void {
    const { context } = this.snapshot;
    if (sameFields(options, context.options) && sameFields(host, context.host)) return;
    this.send({ type: 'CONFIGURE', options, host });
  }

  send(event: EventOf<T>): void {
    this.#actor.send(event);
  }

  stop(): void {
    this.#actor.stop();
  }
}
