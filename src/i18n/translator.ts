import { isNameOf, parseTag } from './language-tag.js';
import {
  registry,
  type Locale,
  type Message,
  type Messages,
  type MessageTables,
  type Section,
} from './registry.js';

/** A player, as a sentence needs them. */
export interface Person {
  name: string;
  /** The lone, unnamed person, whom sentences address as "you". */
  you?: boolean;
}

export type Params = Partial<Person> & Record<string, string | number | boolean | undefined>;

export interface Translator<Key extends string = string> {
  (key: Key, params?: Params | Person): string;
  lang: string;
  dir: 'ltr' | 'rtl';
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** `share` is from 0 to 1. */
  percent(share: number, decimals?: number, options?: Intl.NumberFormatOptions): string;
  /** `date` is as in `2026-12-26`. */
  date(date: string, options: Intl.DateTimeFormatOptions): string;
  list(items: (string | number)[]): string;
  /** A name as it should stand in a sentence. */
  person(name: string): string;
}

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** A code has two or three letters. `Intl` also takes any longer word, such as "German", for a language. */
export const isLanguageCode = (text: string): boolean => /^\w{2,3}$/.test(parseTag(text)?.language ?? '');

/** The tag to format numbers with, and the registered locales that fit `lang`, closest first. Null if there are none. */
export function findLanguage(lang: string): [tag: string, locales: Locale[]] | null {
  const tag = parseTag(lang);
  const parts = tag?.baseName.toLowerCase().split('-') ?? [];
  const locales = parts.flatMap(
    (_, cut) => registry.locales.get(parts.slice(0, parts.length - cut).join('-')) ?? [],
  );
  if (tag && (locales.length || tag.language === 'en')) return [tag.toString(), locales];
  if (!lang || isLanguageCode(lang)) return null;
  const named = ['en', ...registry.locales.keys()].find((known) => isNameOf(known, lang));
  return named ? findLanguage(named) : null;
}

const formats = new Map<string, unknown>();

/** `Intl` objects are slow to make, and a page may have a hundred games. */
function intl<Format, Options>(
  Maker: new (lang: string, options?: Options) => Format,
  lang: string,
  options?: Options,
): Format {
  const key = Maker.name + lang + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Maker(lang, options));
  return formats.get(key) as Format;
}

/** A page's first `Intl` object takes a third of a game's loading time, and an English board can open without one. */
const isPlainCount = (value: number, lang: string): boolean =>
  /^en(-[A-Z]+)?$/.test(lang) && /^\d{1,3}$/.test(String(value));

function pluralOf(count: number, lang: string): Intl.LDMLPluralRule {
  if (isPlainCount(count, lang)) return count === 1 ? 'one' : 'other';
  return intl(Intl.PluralRules, lang).select(count);
}

const LONGEST_NAME = 18;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Embeddings, overrides and isolates. One of these inside a name could end the isolation round it. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** Cuts `name` between characters as people see them, so that no flag or accent is split. */
function shorten(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  let [count, cut] = [0, 0];
  for (const { index } of intl(Intl.Segmenter, 'en').segment(name)) {
    if (++count > LONGEST_NAME) return `${name.slice(0, cut)}\u2026`;
    cut = index;
  }
  return name;
}

/** In a sentence, a name is cut short so that the rest is seen, and isolated so that it cannot reorder the rest. */
function nameInSentence(name: string, dir: string): string {
  const short = shorten(name.replace(DIRECTION_CONTROLS, '').replace(/[\n\r\u0085\u2029]/g, ' '));
  return dir === 'rtl' || RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

export function createTranslator<Key extends string>(wanted: string, ...english: MessageTables[]): Translator<Key> {
  const [lang, locales] = findLanguage(wanted) ?? findLanguage('en')!;
  const dir = locales.find((locale) => locale.dir)?.dir ?? (/^(ar|fa|he|ur)\b/.test(lang) ? 'rtl' : 'ltr');
  const tables = english.flatMap(Object.entries) as [Section, Messages][];
  const number = (value: number, options?: Intl.NumberFormatOptions): string =>
    !options && isPlainCount(value, lang)
      ? String(value)
      : intl(Intl.NumberFormat, lang, options).format(value).replace('-', '\u2212');
  const percent: Translator['percent'] = (share, decimals = 0, options) =>
    number(share, { style: 'percent', minimumFractionDigits: decimals, ...options });

  /** A message, and the language whose plurals it has. */
  function find(key: string): [Message, string] {
    const [section, messages] = tables.find(([, table]) => table[key] !== undefined)!;
    const translated = locales.find((locale) => locale[section]?.[key] !== undefined)?.[section]![key];
    return translated === undefined ? [messages[key], 'en'] : [translated, lang];
  }

  function translate(key: Key, given: Params | Person = {}): string {
    const params = given as Params;
    const [forms, writtenIn] = find(key);
    const pick = (): Intl.LDMLPluralRule | 'you' => {
      if (params.you) return 'you';
      return params.count === undefined ? 'other' : pluralOf(Number(params.count), writtenIn);
    };
    const text = typeof forms === 'string' ? forms : (forms[pick()] ?? forms.other);
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string, at: number) => {
      const value = params[name] ?? placeholder;
      if (typeof value === 'number') return number(value);
      if (name !== 'name' && name !== 'rival') return String(value);
      // "Player 2" and 12 must not read as "Player 2 12".
      const runsOn = /\d$/.test(String(value)) && text.startsWith(' {', at + placeholder.length);
      return nameInSentence(String(value), dir) + (runsOn ? ':' : '');
    });
  }

  const list = (items: (string | number)[]): string =>
    intl(Intl.ListFormat, lang).format(items.map((item) => (typeof item === 'number' ? number(item) : item)));
  const date: Translator['date'] = (text, options) =>
    intl(Intl.DateTimeFormat, lang, { ...options, calendar: 'gregory', timeZone: 'UTC' }).format(Date.parse(text));
  const person = (name: string): string => nameInSentence(name, dir);
  return Object.assign(translate, { lang, dir, number, percent, date, list, person });
}
