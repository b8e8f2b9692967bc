import { createActor, SimulatedClock, type ActorRef, type AnyActorLogic } from 'xstate';
import type { Definition, EventOf, GameTypes, StateOf, Terms } from '../core/definition.js';
import { faceOfByte } from '../core/dice.js';
import { Reader } from '../core/reader.js';
import { readRecord, writeRecord, type SavedGame } from '../core/record.js';
import { hasComputer } from '../core/seats.js';
import { stateOf, withDice } from '../core/statechart.js';
import { FEWEST_SEATS, type LastGame, type PlayEvent } from '../features/online/protocol.js';
import { ownerOf, positionOf } from '../features/online/seating.js';

/** Longer than any of a chart's delays. They are for people to watch, and each device has its own. */
const ANY_DELAY_MS = 60_000;

/** Asks the system for many bytes at once, since one at a time is slow. */
function* fairFaces(): Generator<number, never> {
  for (;;) yield* [...crypto.getRandomValues(new Uint8Array(32))].flatMap((byte) => faceOfByte(byte) ?? []);
}

/** One game, on the machine that the devices run. Between calls it always waits for a person. */
export class HostedGame {
  readonly definition: Definition<GameTypes>;
  readonly #clock = new SimulatedClock();
  readonly #actor: ActorRef<GameTypes['snapshot'], EventOf<GameTypes>>;
  readonly #faces = fairFaces();

  /** Deals a game. Throws if the machine does not accept the `terms`. */
  constructor(definition: Definition<GameTypes>, terms: Terms, players = 0) {
    this.definition = definition;
    const input = { ...terms, ...definition.multiplayer.optionsFor(Math.max(players, FEWEST_SEATS)) };
    this.#actor = createActor<AnyActorLogic>(definition.machine, { input, clock: this.#clock });
    // With nobody listening, XState would throw from a timer, and stop every other room too.
    this.#actor.subscribe({ error() {} });
    this.#actor.start();
    this.#throwIfFailed();
  }

  /** Throws an error that names the fault in the record. */
  static load(definition: Definition<GameTypes>, record: unknown): HostedGame {
    const part = new Reader(record);
    const state = readRecord(definition, part);
    // The computer would think while the room waits for a person, and the other way round.
    part.get('game').expect(!hasComputer(state.game), 'a game between people');
    const hosted = new HostedGame(definition, {});
    hosted.#send({ type: 'LOAD', ...state });
    return hosted;
  }

  /** The next game, on the same terms. */
  dealAgain(players: number): HostedGame {
    const { game, tally } = this.#state;
    const next = new HostedGame(this.definition, this.definition.termsOf(game), players);
    next.#send({ type: 'UPDATE', tally });
    return next;
  }

  clearTally(): void {
    this.#send({ type: 'UPDATE', tally: this.definition.tally.empty });
  }

  get record(): SavedGame {
    return writeRecord(this.definition, this.#state);
  }

  get result(): Pick<LastGame, 'id' | 'scores'> {
    const { game } = this.#state;
    return { id: game.id, scores: this.definition.scoresOf(game) };
  }

  get position(): string {
    return positionOf(this.#state.game);
  }

  /** Storing and loading the game take longer for each. */
  get movesKept(): number {
    return this.#state.game.history.length;
  }

  get hasStarted(): boolean {
    return this.#state.game.started;
  }

  get isOver(): boolean {
    return this.#actor.getSnapshot().hasTag('over');
  }

  get seatToMove(): number | undefined {
    return this.isOver ? undefined : this.ownerOf({ type: 'ROLL' });
  }

  ownerOf({ type }: PlayEvent): number | undefined {
    return ownerOf(this.#state.game, type);
  }

  allows(event: PlayEvent): boolean {
    return this.#actor.getSnapshot().can(event);
  }

  mediumPresses(): PlayEvent[] {
    return this.definition.multiplayer.mediumPresses(this.#state.game) as PlayEvent[];
  }

  /** Makes a move, and gives the dice that it threw. A stored move brings the `faces` that it had. */
  play(event: PlayEvent, faces?: number[]): number[] {
    // A stand-in would otherwise press for ever.
    if (!this.allows(event)) throw new Error(`The game does not take ${event.type} now.`);
    const count = event.type === 'ROLL' ? this.definition.multiplayer.diceToThrow(this.#state.game) : 0;
    const dice = Array.from({ length: count }, (_, at) => faces?.[at] ?? this.#faces.next().value);
    this.#send(withDice(event, dice));
    return dice;
  }

  #send(event: EventOf<GameTypes>): void {
    this.#actor.send(event);
    this.#throwIfFailed();
    // One increment ends only one of a chain of delays.
    while (this.#actor.getSnapshot().hasTag('automatic')) {
      this.#clock.increment(ANY_DELAY_MS);
      this.#throwIfFailed();
    }
  }

  #throwIfFailed(): void {
    const { status, error } = this.#actor.getSnapshot();
    if (status === 'error') throw error;
  }

  get #state(): StateOf<GameTypes> {
    return stateOf(this.#actor.getSnapshot());
  }
}
