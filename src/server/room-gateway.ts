import { randomId } from '../core/dice.js';
import {
  PING,
  PONG,
  SILENCE_MS,
  type Hello,
  type DeclineReason,
  type ToServer,
} from '../features/online/protocol.js';
import type { RoomStore } from './room-store.js';
import { definitionOf } from './games.js';
import { ROOM_LIMITS } from './limits.js';
import { refuse, type Connection } from './connection.js';
import { readMessage } from './messages.js';
import { noRoom, Refused } from './refused.js';
import { Room } from './room.js';
import { HostedGame } from './hosted-game.js';
import { WorkMeter } from './work.js';

function firstGame({ game: tag, terms = {} }: Hello): HostedGame {
  const game = definitionOf(tag);
  if (!game) throw new Refused('old-server', `This server does not know the game ${tag}.`);
  try {
    return new HostedGame(game, terms);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refused('old-server', `This server does not know those terms: ${error.message}`);
  }
}

/** A host's way into one room: holds its connections, checks their messages, and passes those to the `Room`. */
export class RoomGateway {
  readonly #code: string;
  readonly #store: RoomStore;
  readonly #connections = new Set<Connection>();
  readonly #work = new WorkMeter();
  #room: Room | null = null;

  constructor(code: string, store: RoomStore) {
    this.#code = code;
    this.#store = store;
  }

  get isEmpty(): boolean {
    return this.#connections.size === 0;
  }

  /** Takes a new connection, or one that has stayed open while the host hibernated. */
  add(connection: Connection): void {
    this.#connections.add(connection);
  }

  receive(connection: Connection, text: string): void {
    if (!this.#connections.has(connection)) return;
    this.#resetOnError(() => {
      try {
        this.#handleText(connection, text);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.reason === 'damaged') console.error(error.message);
        refuse(connection.socket, error);
        this.#remove([connection]);
      }
    });
    connection.charge(this.#work.takeExtra());
  }

  /** Closes and removes the connections. A host also calls this when a device has closed one. */
  disconnect(...connections: Connection[]): void {
    const open = connections.filter((connection) => this.#connections.has(connection));
    for (const { socket } of open) socket.close();
    this.#resetOnError(() => this.#remove(open));
    open[0]?.charge(this.#work.takeExtra());
  }

  dropSilent(): void {
    this.disconnect(...[...this.#connections].filter(({ lastActiveAt }) => Date.now() - lastActiveAt > SILENCE_MS));
  }

  /** Closes every connection, and forgets all but what is stored. The devices come back by themselves. */
  reset(): void {
    for (const { socket } of this.#connections) socket.close();
    this.#connections.clear();
    this.#room = null;
  }

  #handleText(connection: Connection, text: string): void {
    if (!connection.countMessage()) throw new Refused('busy', 'Too many messages.');
    if (text.length > ROOM_LIMITS.messageSize) return this.disconnect(connection);
    if (text === PING) return connection.socket.send(PONG);
    const message = readMessage(text);
    if (!connection.info.guest) return this.#handleHello(connection, message);
    const reason = message ? this.#handleMessage(connection, message) : 'malformed';
    if (reason)
      connection.send({ type: 'declined', reason, ...(message?.type === 'move' && { number: message.number }) });
  }

  #handleHello(connection: Connection, hello: ToServer | null): void {
    if (hello?.type !== 'hello') throw new Refused('malformed', 'The first message must be a valid hello.');
    this.dropSilent();
    if (!this.#connections.has(connection)) return;
    const room = connection.info.opens ? this.#createRoom(connection, hello) : this.#findRoom(connection, hello);
    const { secret, name = null, claimed = true } = hello;
    room.enter(connection, { secret, name, claimed: claimed || connection.info.opens, id: randomId() });
  }

  #createRoom(connection: Connection, hello: Hello): Room {
    const hostedGame = firstGame(hello);
    if (this.#load()) throw new Refused('busy', 'The code that was drawn is taken.');
    connection.quota?.countNewRoom();
    return (this.#room = new Room(this.#code, this.#store, this.#work, { hostedGame, seats: [], number: 0 }));
  }

  #findRoom(connection: Connection, hello: Hello): Room {
    const room = this.#load();
    // One pupil's wrong codes must not keep the rest of the class from their seats.
    if (!room?.hasSeatFor(hello.secret)) connection.quota?.countGuess(!!room);
    if (!room) throw noRoom();
    const { game } = room;
    if (game.tag !== hello.game) throw new Refused('other-game', `This is a room of ${game.tag}.`, { game });
    return room;
  }

  #handleMessage(connection: Connection, message: ToServer): DeclineReason | void {
    const room = this.#load();
    if (!room) throw noRoom();
    switch (message.type) {
      case 'hello':
        return 'not-now';
      case 'move':
        return room.move(connection, message);
      case 'name':
        return room.rename(connection, message);
      case 'stand-in':
        return room.standIn(connection, message);
      case 'free-seat':
        return room.freeSeat(connection, message);
      case 'check':
        return this.dropSilent();
      case 'leave':
        for (const leaver of room.leave(connection)) {
          refuse(leaver.socket, new Refused('left', 'You have left the room.'));
          this.#connections.delete(leaver);
        }
    }
  }

  #remove(connections: Connection[]): void {
    for (const connection of connections) this.#connections.delete(connection);
    if (connections.some(({ info }) => info.guest)) this.#load()?.drop(connections);
  }

  #load(): Room | null {
    if (this.#room) return this.#room;
    const state = this.#store.load(this.#code);
    if (!state) return null;
    this.#work.add('load');
    this.#work.add('moveLoaded', state.hostedGame.movesKept);
    const identified = [...this.#connections].filter(({ info }) => info.guest);
    return (this.#room = new Room(this.#code, this.#store, this.#work, state, identified));
  }

  /** After a fault, what is in memory may be ahead of what is stored. Other rooms need not suffer. */
  #resetOnError(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(`Room ${this.#code} has failed, and goes back to what is stored.`, error);
      this.reset();
    }
  }
}
