import { createActor, transition, type ActorRef, type AnyActorLogic } from 'xstate';
import type { PausableClock } from '../clock.js';
import type { EventOf, GameTypes, OptionsOf, Running, StateOf, TallyOf } from '../definition.js';
import { withCoach } from '../game.js';
import { sameFields } from '../same.js';
import { stateOf, withDice, type Notice, type Solve } from '../statechart.js';

interface Wiring {
  clock: PausableClock;
  solve: Solve;
  onNotice(notice: Notice): void;
  onChange(): void;
}

export const stateIn = <T extends GameTypes>(snapshot: T['snapshot']): StateOf<T> =>
  stateOf<T['snapshot']['value'], StateOf<T>['game'], StateOf<T>['tally']>(snapshot);

/** A game's XState actor, and all that a store does to it beside sending moves. */
export class GameActor<T extends GameTypes> {
  readonly #definition: Running<T>;
  readonly #actor: ActorRef<T['snapshot'], EventOf<T>, Notice>;
  readonly #waitingToLead: (() => void)[] = [];
  #isLeading = true;
  #preview?: { from: T['snapshot']; events: readonly EventOf<T>[]; snapshot: T['snapshot'] };

  constructor(definition: Running<T>, { clock, solve, onNotice, onChange }: Wiring) {
    this.#definition = definition;
    this.#actor = createActor<AnyActorLogic>(definition.machine, { clock }).start();
    this.send({ type: 'UPDATE', host: { solve, whenLeading: () => this.#whenLeading() } });
    this.#actor.on('*', onNotice);
    this.#actor.subscribe(onChange);
  }

  get snapshot(): T['snapshot'] {
    return this.#actor.getSnapshot();
  }

  get state(): StateOf<T> {
    return stateIn<T>(this.snapshot);
  }

  get options(): OptionsOf<T> {
    return this.snapshot.context.options;
  }

  send(event: EventOf<T>): void {
    this.#actor.send(event);
  }

  /** How the chart would stand after `events`, whose dice are not yet known. Nothing is emitted, and no delay begins. */
  preview(events: readonly EventOf<T>[] = []): T['snapshot'] {
    const from = this.snapshot;
    if (!events.length) return from;
    if (this.#preview?.from !== from || this.#preview.events !== events) {
      const machine: AnyActorLogic = this.#definition.machine;
      const snapshot = events.reduce(
        (before, event) => transition(machine, before, withDice(event, null))[0],
        from,
      );
      this.#preview = { from, events, snapshot };
    }
    return this.#preview.snapshot;
  }

  load({ phase, game, tally }: StateOf<T>): void {
    this.send({ type: 'LOAD', phase, game, tally });
  }

  setTally(tally: TallyOf<T>): void {
    this.send({ type: 'UPDATE', tally });
  }

  setOptions(options: OptionsOf<T>): void {
    const before = this.options;
    if (sameFields(options, before)) return;
    this.send({ type: 'UPDATE', options });
    if (options.coach !== before.coach) this.markIfCoached();
  }

  markIfCoached(): void {
    const { phase, game } = this.state;
    if (phase !== 'won') this.send({ type: 'UPDATE', game: withCoach(game, this.options) });
  }

  /** Opens an unplayed game again, with the present options. */
  setUpAgain(): void {
    const { game, tally } = this.state;
    if (!game.started)
      this.send({ type: 'LOAD', phase: 'ready', game: this.#definition.setUpAgain(this.options, game), tally });
  }

  /** Of the tabs that show one game, only the leader decides for the computer. */
  setLeading(isLeading: boolean): void {
    this.#isLeading = isLeading;
    if (isLeading) for (const resume of this.#waitingToLead.splice(0)) resume();
  }

  stop(): void {
    this.#actor.stop();
  }

  async #whenLeading(): Promise<void> {
    // The leader is known only once the dispatch that began this decision is over.
    await Promise.resolve();
    if (!this.#isLeading) await new Promise<void>((resume) => this.#waitingToLead.push(resume));
  }
}
