// Rooms in SQLite, the same on every host: a snapshot of each, and a row for each move since.
import { Reader } from '../core/reader.js';
import { VERSION as RECORD_VERSION } from '../core/record.js';
import type { Moved } from '../features/online/protocol.js';
import { definitionOf } from './games.js';
import { DAY_MS, ROOM_LIMITS } from './limits.js';
import { readPlayEvent } from './messages.js';
import { Refused } from './refused.js';
import { readSeatState, type SeatState } from './seats.js';
import { HostedGame } from './hosted-game.js';

/** The format of a stored room. A new version needs a reader for the old, and a real room in tests/fixtures/. */
const VERSION = 1;

export const SCHEMA = `
  CREATE TABLE rooms (code TEXT PRIMARY KEY, at INTEGER NOT NULL, room TEXT NOT NULL);
  CREATE TABLE moves (
    code TEXT, number INTEGER, at INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (code, number)
  ) WITHOUT ROWID;`;

/** A host's database. All that is written in one turn of the event loop is kept, or none of it. */
export interface Sql {
  read<Row>(query: string, ...values: (string | number)[]): Row[];
  write(query: string, ...values: (string | number)[]): void;
}

export interface RoomState {
  hostedGame: HostedGame;
  seats: SeatState[];
  /** The sequence number of the last move or deal. */
  number: number;
}

/** A room that was last used at this time, or before, has expired. */
export const idleLimit = (): number => Date.now() - ROOM_LIMITS.idleDays * DAY_MS;

/**
 * libsql aborts the process when it reads text that is not UTF-8, and one flipped bit can make any value such text.
 * So every stored value is selected with a CAST: a number to INTEGER, and text to BLOB, which is decoded here.
 */
const decode = (bytes: ArrayBuffer, { fatal = true } = {}): string =>
  new TextDecoder('utf-8', { fatal }).decode(bytes);

interface MoveRow {
  number: number;
  move: ArrayBuffer;
}

function readRoom(room: Reader): RoomState {
  const record = room.get('record');
  if (room.get('version').whole(1) > VERSION || record.get('version').whole(1) > RECORD_VERSION)
    throw new Refused('old-server', 'This room was stored by a newer server.');
  const definition = definitionOf(record.get('tag').value);
  record.get('tag').expect(definition, 'the tag of a game');
  return {
    hostedGame: HostedGame.load(definition!, record.value),
    seats: room.get('seats').list(0, definition!.multiplayer.mostSeats, readSeatState),
    number: room.get('number').whole(),
  };
}

function replay({ hostedGame, seats, number }: RoomState, row: MoveRow): RoomState {
  const move = new Reader(JSON.parse(decode(row.move)), `moves[${number + 1}]`);
  const event = readPlayEvent(move.get('event'));
  const { dice = [] } = move.optional('dice', (part) => part.list(1, 5, (face) => face.whole(1, 6)));
  move.expect(row.number === number + 1 && hostedGame.allows(event), 'the next move, and one that the rules allow');
  move.expect(hostedGame.play(event, dice).length === dice.length, 'stored with its dice');
  return { hostedGame, seats, number: row.number };
}

export class RoomStore {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Gives null if there is no such room. A room that cannot be read is refused, and left as it is. */
  load(code: string): RoomState | null {
    const [stored] = this.#sql.read<{ room: ArrayBuffer }>(
      'SELECT CAST(room AS BLOB) AS room FROM rooms WHERE code = ?',
      code,
    );
    if (!stored) return null;
    const moves = this.#sql.read<MoveRow>(
      `SELECT CAST(number AS INTEGER) AS number, CAST(move AS BLOB) AS move
       FROM moves WHERE code = ? ORDER BY moves.number`,
      code,
    );
    try {
      return moves.reduce(replay, readRoom(new Reader(JSON.parse(decode(stored.room)), 'room')));
    } catch (cause) {
      if (cause instanceof Refused) throw cause;
      throw new Refused('damaged', `Room ${code} is damaged. ${(cause as Error).message}`, { cause });
    }
  }

  save(code: string, { hostedGame, seats, number }: RoomState): void {
    const room = JSON.stringify({ version: VERSION, number, seats, record: hostedGame.record });
    this.#sql.write('INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)', code, Date.now(), room);
    this.#sql.write('DELETE FROM moves WHERE code = ?', code);
  }

  append(code: string, { number, event, dice }: Moved): void {
    const move = JSON.stringify({ event, dice });
    this.#sql.write('INSERT INTO moves VALUES (?, ?, ?, ?)', code, number, Date.now(), move);
  }

  count(): number {
    return this.#sql.read<{ rooms: number }>('SELECT count(*) AS rooms FROM rooms')[0].rooms;
  }

  /** Deletes the rooms in which nothing has happened for too long, and gives their codes. */
  deleteIdle(): string[] {
    const limit = idleLimit();
    const idle = this.#sql.read<{ code: ArrayBuffer | null }>(
      `SELECT CAST(code AS BLOB) AS code FROM rooms
       WHERE at <= ? AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.code = rooms.code AND at > ?)`,
      limit,
      limit,
    );
    // A damaged code then matches no row. Deleting that row by any other key would fail, and undo other rooms' moves.
    const codes = idle.flatMap(({ code }) => (code ? decode(code, { fatal: false }) : []));
    for (const code of codes) {
      this.#sql.write('DELETE FROM rooms WHERE code = ?', code);
      this.#sql.write('DELETE FROM moves WHERE code = ?', code);
    }
    return codes;
  }
}
