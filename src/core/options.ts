/** How one option is read, whether it comes as an attribute, a property or a machine's input. */
export interface Option<Value> {
  fallback: Value;
  /** Completes "It takes ..." in a warning. */
  accepts: string;
  /** Gives `undefined` for text that it does not accept. `given` is the value itself, if a script set it. */
  parse(text: string, given?: unknown): Value | undefined;
  /** A sentence on which part of refused text is at fault, where `accepts` does not make that plain. */
  explain?(text: string): string | undefined;
  /** A warning for a value that is taken, but is probably not what was meant. */
  warning?(value: Value): string | undefined;
  /** The option can be set only as a property. */
  attribute?: false;
  /** A player's text for it is taken whole, since `parse` refuses what is too long. Other text is cut short. */
  takesLongText?: true;
  /** Every value, where they can be listed. */
  choices?: readonly Value[];
}

export type OptionTable<Options> = { [Name in keyof Options]: Option<Options[Name]> };

export const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Drops outer spaces, and the curly quotes that editors put round one word. */
export function unwrap(text: string): string {
  return text.trim().replace(/^[\u2018-\u201f\u2033]([^\s]*)[\u2018-\u201f\u2033]$/, '$1');
}

const IN_CURLY_QUOTES = /^[\u2018-\u201f\u2033]([^\u2018\u201a-\u201f\u2033]*)[\u2018-\u201f\u2032\u2033]$/;

/** Drops outer spaces, and one pair of curly quotes round any number of words. */
export const uncurl = (text: string): string => text.trim().replace(IN_CURLY_QUOTES, '$1');

/** Drops straight quotes as well. */
export const unquote = (text: string): string => uncurl(text).replace(/^"([^"]*)"$|^'([^']*)'$/, '$1$2');

/** Any other reading of these attributes would change a page's dice, or lose its saved games. */
export const KEPT_AS_WRITTEN = ['seed', 'storage-key'];

/** Text as it is compared: without case, marks of direction, or wide and Arabic digits. */
export function fold(text: string): string {
  return unwrap(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** `1.000` is refused, because it is one in some countries and a thousand in others. */
export function parseWhole(text: string, min: number, max: number): number | undefined {
  const digits = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.00?)?$/.exec(fold(text))?.[1];
  const value = Number(digits?.replaceAll(',', ''));
  return value >= min && value <= max ? value : undefined;
}

export function whole<Fallback>(fallback: Fallback, min: number, max: number): Option<number | Fallback> {
  return { fallback, accepts: `a whole number from ${min} to ${max}`, parse: (text) => parseWhole(text, min, max) };
}

/** The first choice is the default. */
export function choice<Value extends string>(
  choices: readonly Value[],
  aliases: Record<string, Value> = {},
): Option<Value> {
  const words = new Map([...choices.map((value): [string, Value] => [value, value]), ...Object.entries(aliases)]);
  return { fallback: choices[0], choices, accepts: choices.join(', '), parse: (text) => words.get(fold(text)) };
}

/** Further spellings of a flag. */
export const YES_OR_NO = { 1: true, yes: true, 0: false, no: false };

export function flag(name: string, aliases: Record<string, boolean> = {}): Option<boolean> {
  return {
    fallback: false,
    accepts: 'no value, true or false',
    parse(text) {
      const word = fold(text);
      if (Object.hasOwn(aliases, word)) return aliases[word];
      if (['', 'true', 'on', name].includes(word)) return true;
      return ['false', 'off'].includes(word) ? false : undefined;
    },
  };
}

export const freeText: Option<string | null> = {
  fallback: null,
  accepts: 'text',
  parse: (text) => unwrap(text) || null,
};

export function webAddress(text: string, base?: string): URL | null {
  const url = URL.canParse(text, base) ? new URL(text, base) : null;
  return url && /^https?:$/.test(url.protocol) ? url : null;
}

/** A browser would read "example.org/games" as a folder. "games.html" is a file. */
const BARE_HOST = /^([\w-]+\.)+(?!(s?html?|php|aspx?|jsp|cfm|cgi)\b)[a-z]{2,}(:\d+)?([/?#]|$)/i;

export const webLink: Option<string | null> = {
  fallback: null,
  accepts: 'an http or https address, which may be relative',
  parse(given) {
    const text = unwrap(given).replace(BARE_HOST, 'https://$&');
    return webAddress(text, 'https://page.invalid') ? text || null : undefined;
  },
};

/** Text for a message, from a value that may not even convert. */
export function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    return typeof value;
  }
}

export function ignoredMessage(attribute: string, text: string, accepts: string): string {
  return `${attribute}="${text.length > 60 ? `${text.slice(0, 60)}...` : text}" is ignored. It takes: ${accepts}.`;
}

/** `message`, and then the option's own word on the `text` that it refused. */
export const explained = (message: string, option: Option<unknown>, text: string): string =>
  `${message} ${option.explain?.(text) ?? ''}`.trim();

/** `null` and `undefined` give the default, and a value that is not accepted gives `undefined`. */
export function readOption<Value>({ fallback, parse }: Option<Value>, given: unknown): Value | undefined {
  return given === null || given === undefined ? fallback : parse(textOf(given), given);
}

/** Reads a machine's input as an element reads its attributes. With no page to warn, a bad value is an error. */
export function readInput<Options>(
  table: OptionTable<Options>,
  input: Partial<Record<keyof Options, unknown>> = {},
): Options {
  const options = {} as Options;
  for (const name in table) {
    const value = readOption(table[name], input[name]);
    if (value === undefined) {
      const [option, text] = [table[name], textOf(input[name])];
      throw new RangeError(
        explained(`input.${name} cannot be "${text}". It takes: ${option.accepts}.`, option, text),
      );
    }
    options[name] = value;
  }
  return options;
}
