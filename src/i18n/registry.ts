import { onePerPage } from '../core/once.js';
import { parseTag } from './language-tag.js';

/**
 * A string, with `{placeholders}`; or its forms. `you` is used when the player named is "You", a plural category
 * when there is a `{count}`, and `other` failing those.
 */
export type Message = string | ({ other: string; you?: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Messages<Key extends string = string> = Record<Key, Message>;
export type Section = 'die' | 'common' | 'sixes' | 'yahtzee' | 'party' | 'lab' | 'online' | 'trainer';

/** Messages by section. */
export type MessageTables = Partial<Record<Section, Messages>>;

/** One language. Any message that it lacks is shown in English. */
export type Locale = { [Name in Section]?: Partial<Messages> } & { dir?: 'ltr' | 'rtl' };

interface Registry {
  locales: Map<string, Locale>;
  watchers: Set<() => void>;
}

export const registry = onePerPage<Registry>('locales', () => ({ locales: new Map(), watchers: new Set() }));

function isMessage(message: Message | undefined): boolean {
  const forms = typeof message === 'object' && message ? [message.other, ...Object.values(message)] : [message];
  return forms.every((form) => typeof form === 'string');
}

/** Adds a language, or adds to one that is already there. Games on the page take it up at once. */
export function registerLocale(lang: string, locale: Locale): void {
  const tag = parseTag(String(lang))?.baseName.toLowerCase();
  if (!tag) throw new RangeError(`"${lang}" is not a language code, such as nl or pt-BR.`);
  const known = registry.locales.get(tag);
  const merged = { ...known, ...locale };
  for (const section of Object.keys(locale).filter((name) => name !== 'dir') as Section[]) {
    for (const [key, message] of Object.entries(locale[section] ?? {})) {
      if (!isMessage(message))
        throw new TypeError(`${section}.${key} must be text, or forms of text with "other".`);
    }
    merged[section] = { ...known?.[section], ...locale[section] };
  }
  registry.locales.set(tag, merged);
  for (const watcher of registry.watchers) watcher();
}
