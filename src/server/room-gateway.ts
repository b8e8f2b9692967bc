import { randomId } from '../core/dice.js';
import { PING, PONG, SILENCE_MS, type Hello, type Objection, type ToServer } from '../features/online/protocol.js';
import type { Archive } from './room-store.js';
import { gameTagged } from './games.js';
import { ROOM_LIMITS } from './limits.js';
import { refuse, type Line } from './connection.js';
import { readMessage } from './messages.js';
import { noRoom, Refused } from './refused.js';
import { Room } from './room.js';
import { Table } from './hosted-game.js';
import { WorkMeter } from './work.js';

function firstTable({ game: tag, terms = {} }: Hello): Table {
  const game = gameTagged(tag);
  if (!game) throw new Refused('old-server', `This server does not know the game ${tag}.`);
  try {
    return new Table(game, terms);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refused('old-server', `This server does not know those terms: ${error.message}`);
  }
}

/** What a host speaks to: it takes every line to one code, checks what they send, and hands that to the room. */
export class Reception {
  readonly #code: string;
  readonly #archive: Archive;
  readonly #lines = new Set<Line>();
  readonly #work = new WorkMeter();
  #room: Room | null = null;

  constructor(code: string, archive: Archive) {
    this.#code = code;
    this.#archive = archive;
  }

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  /** Takes a new line, or one that has stayed open while the host hibernated. */
  add(line: Line): void {
    this.#lines.add(line);
  }

  receive(line: Line, text: string): void {
    if (!this.#lines.has(line)) return;
    this.#guard(() => {
      try {
        this.#answer(line, text);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.reason === 'damaged') console.error(error.message);
        refuse(line.socket, error);
        this.#forget([line]);
      }
    });
    line.charge(this.#work.takeExtra());
  }

  /** Also for a line that the device has closed. */
  hangUp(...lines: Line[]): void {
    const open = lines.filter((line) => this.#lines.has(line));
    for (const { socket } of open) socket.close();
    this.#guard(() => this.#forget(open));
    open[0]?.charge(this.#work.takeExtra());
  }

  dropSilent(): void {
    this.hangUp(...[...this.#lines].filter(({ heardAt }) => Date.now() - heardAt > SILENCE_MS));
  }

  /** Closes every line, and forgets all but what is stored. The devices come back by themselves. */
  reset(): void {
    for (const { socket } of this.#lines) socket.close();
    this.#lines.clear();
    this.#room = null;
  }

  #answer(line: Line, text: string): void {
    if (!line.countMessage()) throw new Refused('busy', 'Too many messages.');
    if (text.length > ROOM_LIMITS.messageSize) return this.hangUp(line);
    if (text === PING) return line.socket.send(PONG);
    const message = readMessage(text);
    if (!line.visit.guest) return this.#greet(line, message);
    const reason = message ? this.#act(line, message) : 'malformed';
    if (reason)
      line.tell({ type: 'declined', reason, ...(message?.type === 'move' && { number: message.number }) });
  }

  #greet(line: Line, hello: ToServer | null): void {
    if (hello?.type !== 'hello') throw new Refused('malformed', 'The first message must be a valid hello.');
    this.dropSilent();
    if (!this.#lines.has(line)) return;
    const room = line.visit.opens ? this.#open(line, hello) : this.#find(line, hello);
    const { secret, name = null, claimed = true } = hello;
    room.enter(line, { secret, name, claimed: claimed || line.visit.opens, id: randomId() });
  }

  #open(line: Line, hello: Hello): Room {
    const table = firstTable(hello);
    if (this.#load()) throw new Refused('busy', 'The code that was drawn is taken.');
    line.quota?.countNewRoom();
    return (this.#room = new Room(this.#code, this.#archive, this.#work, { table, seats: [], number: 0 }));
  }

  #find(line: Line, hello: Hello): Room {
    const room = this.#load();
    // One pupil's wrong codes must not keep the rest of the class from their seats.
    if (!room?.hasSeatFor(hello.secret)) line.quota?.countGuess(!!room);
    if (!room) throw noRoom();
    if (room.tag !== hello.game) throw new Refused('other-game', `This is a room of ${room.tag}.`);
    return room;
  }

  #act(line: Line, message: ToServer): Objection | void {
    const room = this.#load();
    if (!room) throw noRoom();
    switch (message.type) {
      case 'hello':
        return 'not-now';
      case 'move':
        return room.move(line, message);
      case 'name':
        return room.rename(line, message);
      case 'stand-in':
        return room.standIn(line, message);
      case 'free-seat':
        return room.freeSeat(line, message);
      case 'check':
        return this.dropSilent();
      case 'leave':
        for (const leaver of room.leave(line)) {
          refuse(leaver.socket, new Refused('left', 'You have left the room.'));
          this.#lines.delete(leaver);
        }
    }
  }

  #forget(lines: Line[]): void {
    for (const line of lines) this.#lines.delete(line);
    if (lines.some(({ visit }) => visit.guest)) this.#load()?.drop(lines);
  }

  #load(): Room | null {
    if (this.#room) return this.#room;
    const state = this.#archive.load(this.#code);
    if (!state) return null;
    this.#work.add('load');
    this.#work.add('moveLoaded', state.table.movesKept);
    const admitted = [...this.#lines].filter(({ visit }) => visit.guest);
    return (this.#room = new Room(this.#code, this.#archive, this.#work, state, admitted));
  }

  /** After a fault, what is in memory may be ahead of what is stored. Other rooms need not suffer. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(`Room ${this.#code} has failed, and goes back to what is stored.`, error);
      this.reset();
    }
  }
}
