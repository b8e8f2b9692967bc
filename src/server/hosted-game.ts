import { createActor, type ActorRef, type AnyActorLogic } from 'xstate';
import type { EventOf, GameTypes, StateOf } from '../core/definition.js';
import { faceOfByte } from '../core/dice.js';
import { Reader } from '../core/reader.js';
import { readRecord, writeRecord, type SavedGame } from '../core/record.js';
import { hasComputer } from '../core/seats.js';
import { stateOf } from '../core/statechart.js';
import { FEWEST_SEATS, type LastGame, type PlayEvent, type Terms } from '../features/online/protocol.js';
import { ownerOf, positionOf } from '../features/online/seating.js';
import type { OnlineGame } from './games.js';
import { HandClock } from './hand-clock.js';

/** It is slow to ask the system for one byte at a time. */
function* fairFaces(): Generator<number, never> {
  for (;;) yield* [...crypto.getRandomValues(new Uint8Array(32))].flatMap((byte) => faceOfByte(byte) ?? []);
}

/** One game, on the machine that the devices run. Between calls it always waits for a person. */
export class HostedGame {
  readonly game: OnlineGame;
  readonly #clock = new HandClock();
  readonly #actor: ActorRef<GameTypes['snapshot'], EventOf<GameTypes>>;
  readonly #faces = fairFaces();
  #rollDie?: () => number;

  /** Deals a game. Throws if the machine does not accept the `terms`. */
  constructor(game: OnlineGame, terms: Terms, players = 0) {
    this.game = game;
    const input = { ...game.inputFor(terms, Math.max(players, FEWEST_SEATS)), rollDie: () => this.#rollDie!() };
    this.#actor = createActor<AnyActorLogic>(game.definition.machine, { input, clock: this.#clock });
    // With nobody listening, XState would throw from a timer, and stop every other room too.
    this.#actor.subscribe({ error() {} });
    this.#actor.start();
    this.#throwIfFailed();
  }

  /** Throws an error that names the fault in the record. */
  static load(game: OnlineGame, record: unknown): HostedGame {
    const part = new Reader(record);
    const state = readRecord(game.definition, part);
    // The computer would think while the room waits for a person, and the other way round.
    part.get('game').expect(!hasComputer(state.game), 'a game between people');
    const table = new HostedGame(game, {});
    table.#send({ type: 'LOAD', ...state });
    return table;
  }

  /** The next game, on the same terms. */
  dealAgain(players: number): HostedGame {
    const { game, tally } = this.#state;
    const next = new HostedGame(this.game, game as Terms, players);
    next.#send({ type: 'TALLY', tally });
    return next;
  }

  clearTally(): void {
    this.#send({ type: 'TALLY', tally: this.game.definition.tally.empty });
  }

  get record(): SavedGame {
    return writeRecord(this.game.definition, this.#state);
  }

  get result(): Pick<LastGame, 'id' | 'scores'> {
    const { game } = this.#state;
    return { id: game.id, scores: this.game.definition.resultOf(game).scores };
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
    return this.game.mediumPresses(this.#state.game);
  }

  /** Makes a move, and gives the dice that it threw. A stored move brings the `faces` that it had. */
  play(event: PlayEvent, faces?: number[]): number[] {
    // A stand-in would otherwise press for ever.
    if (!this.allows(event)) throw new Error(`The game does not take ${event.type} now.`);
    const thrown: number[] = [];
    this.#rollDie = () => {
      thrown.push(faces?.[thrown.length] ?? this.#faces.next().value);
      return thrown.at(-1)!;
    };
    this.#send(event);
    return thrown;
  }

  #send(event: EventOf<GameTypes>): void {
    this.#actor.send(event);
    this.#clock.runOut();
    this.#throwIfFailed();
  }

  #throwIfFailed(): void {
    const { status, error } = this.#actor.getSnapshot();
    if (status === 'error') throw error;
  }

  get #state(): StateOf<GameTypes> {
    return stateOf(this.#actor.getSnapshot());
  }
}
