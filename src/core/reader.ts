import { hash } from './dice.js';

/** The most text that a record keeps of a name, a seed or a setting. */
const MAX_TEXT = 300;

/** Cuts text between whole characters, as people see them. */
export function clip(text: string, most = MAX_TEXT): string {
  if (text.length <= most) return text;
  return text.slice(0, new Intl.Segmenter().segment(text).containing(most)!.index || most);
}

/** Fits any text in a record, and still tells texts apart that differ only near their ends. */
export const digest = (text: string): string =>
  text.length > MAX_TEXT ? `${text.slice(0, 99)}#${hash(text)}` : text;

/** As in `2026-12-26`. */
export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text));

/** Reads one part of an untrusted record. Each method gives a checked value, or throws an error that names the part. */
export class Reader {
  readonly value: unknown;
  readonly #path: string;
  readonly #failure: string;

  /** Each error begins with `failure`. */
  constructor(value: unknown, path = 'record', failure = 'Cannot load the game') {
    this.value = value;
    this.#path = path;
    this.#failure = failure;
  }

  expect(holds: unknown, expected: string): void {
    if (!holds) throw new TypeError(`${this.#failure}: ${this.#path} must be ${expected}.`);
  }

  keys(): string[] {
    this.expect(this.value && typeof this.value === 'object' && !Array.isArray(this.value), 'an object');
    return Object.keys(this.value as object);
  }

  get(key: string): Reader {
    const value = this.keys().includes(key) ? (this.value as Record<string, unknown>)[key] : undefined;
    return new Reader(value, `${this.#path}.${key}`, this.#failure);
  }

  whole(min = 0, max = 1e15): number {
    const value = this.value as number;
    this.expect(Number.isInteger(value) && value >= min && value <= max, `a whole number from ${min} to ${max}`);
    return value;
  }

  /** Any number from 0 up. */
  amount(): number {
    const value = this.value as number;
    this.expect(Number.isFinite(value) && value >= 0, 'a number from 0 up');
    return value;
  }

  oneOf<const Value>(choices: readonly Value[]): Value {
    this.expect(choices.includes(this.value as Value), `one of ${choices.join(', ')}`);
    return this.value as Value;
  }

  flag(): boolean {
    return this.oneOf([true, false]);
  }

  text(): string {
    const value = this.value as string;
    this.expect(
      typeof value === 'string' && value && value.length <= MAX_TEXT,
      `text of 1 to ${MAX_TEXT} characters`,
    );
    return value;
  }

  list<Item>(min: number, max: number, read: (item: Reader) => Item): Item[] {
    const items = this.value as unknown[];
    this.expect(
      Array.isArray(items) && items.length >= min && items.length <= max,
      `a list of ${min < max ? `${min} to ` : ''}${max} items`,
    );
    return items.map((item, index) => read(new Reader(item, `${this.#path}[${index}]`, this.#failure)));
  }

  dice(count: number): number[] {
    return this.list(count, count, (face) => face.whole(1, 6));
  }

  /** Gives an object to spread, which lacks the field if this does. */
  optional<Key extends string, Value>(key: Key, read: (part: Reader) => Value): Partial<Record<Key, Value>> {
    const part = this.get(key);
    return part.value === undefined ? {} : ({ [key]: read(part) } as Record<Key, Value>);
  }

  orNull<Value>(read: (part: Reader) => Value): Value | null {
    return this.value === null ? null : read(this);
  }
}
