import type { GameOf, GameTypes, Saving, StateOf } from './definition.js';
import type { BaseGame } from './game.js';
import { isDate, Reader } from './reader.js';

/** The format that is written. Every earlier one is read too. */
export const VERSION = 3;
/** In characters of compact JSON. */
export const MAX_RECORD_SIZE = 100_000;
/** In characters of text as people keep it, with any indentation. */
const MAX_TEXT_SIZE = 2_000_000;

/** A saved game: plain JSON, to be given back to `load()` as it is. */
export interface SavedGame {
  version: number;
  tag: string;
  [field: string]: unknown;
}

export function writeRecord<T extends GameTypes>(
  definition: Saving<T>,
  { phase, game, tally }: StateOf<T>,
): SavedGame {
  const { id, started, coached, stream, deal, daily, realDice, loaded } = game;
  const { tag, writeGame } = definition;
  const optional = {
    ...(deal && { deal }),
    ...(daily && { daily }),
    ...(realDice && { realDice }),
    ...(loaded && { loaded }),
  };
  return { version: VERSION, tag, phase, id, started, coached, stream, ...optional, game: writeGame(game), tally };
}

class TooLarge extends RangeError {
  constructor() {
    super(
      `Cannot load the game: the record is larger than ${MAX_RECORD_SIZE} characters when compact, ` +
        `or ${MAX_TEXT_SIZE} as text.`,
    );
  }
}

/** Stops early in a huge value, without walking all of it. */
function compactText(value: unknown): string {
  let size = 0;
  const text = JSON.stringify(value, (_key, part: unknown) => {
    size += typeof part === 'string' || Array.isArray(part) ? part.length : 1;
    if (size > MAX_RECORD_SIZE) throw new TooLarge();
    return part;
  });
  if (text?.length > MAX_RECORD_SIZE) throw new TooLarge();
  return text ?? 'null';
}

function parseText(text: string): unknown {
  if (text.length > MAX_TEXT_SIZE) throw new TooLarge();
  // Trimming drops the byte order mark of a file saved on Windows.
  const value: unknown = JSON.parse(text.trim());
  return text.length > MAX_RECORD_SIZE ? JSON.parse(compactText(value)) : value;
}

/** Copies a record, or parses its text. */
export function openRecord(source: unknown): Reader {
  try {
    return new Reader(parseText(typeof source === 'string' ? source : compactText(source)));
  } catch (cause) {
    if (cause instanceof TooLarge) throw cause;
    throw new TypeError('Cannot load the game: the record is not JSON.', { cause });
  }
}

function readDate(part: Reader): string {
  part.expect(isDate(part.text()), 'a date, as in 2026-12-26');
  return part.text();
}

function readBase(record: Reader): BaseGame {
  const stream = record.get('stream');
  const seed = stream.get('seed').orNull((text) => text.text());
  return {
    id: record.get('id').text(),
    started: record.get('started').flag(),
    coached: record.get('coached').flag(),
    stream: {
      seed,
      dice: stream.get('dice').whole(),
      starters: stream.get('starters').whole(),
      ...stream.optional('finished', (count) => count.whole()),
    },
    ...record.optional('deal', (deal) => {
      deal.expect(seed !== null, 'absent with no seed');
      return deal.oneOf(['by-turn']);
    }),
    ...record.optional('daily', (daily) => ({
      date: readDate(daily.get('date')),
      counts: daily.get('counts').flag(),
      ...daily.optional('endedOn', readDate),
    })),
    ...record.optional('realDice', (realDice) => realDice.oneOf([true])),
    ...record.optional('loaded', (loaded) => loaded.oneOf([true])),
  };
}

/** Reads a record of any version up to the present one. */
export function readRecord<T extends GameTypes>(
  definition: Saving<T>,
  record: Reader,
  known?: GameOf<T>,
): StateOf<T> {
  const version = record.get('version').whole(1);
  record
    .get('version')
    .expect(version <= VERSION, `at most ${VERSION}; version ${version} is from a newer release`);
  record.get('tag').oneOf([definition.tag]);
  const game = definition.readGame(record.get('game'), readBase(record), { version, known });
  return {
    game,
    phase: record.get('phase').oneOf(definition.phasesOf(game)),
    tally: definition.readTally(record.get('tally'), version, game),
  };
}

/** The players' names that `save()` adds. A record copied out of storage has none. */
export function readNames(record: Reader, count: number): (string | null)[] {
  const names = record.get('names');
  return names.value === undefined ? [] : names.list(count, count, (name) => name.orNull(() => name.text()));
}
