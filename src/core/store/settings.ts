import type { GameTypes, OptionName, OptionsOf, Running } from '../definition.js';
import { flag, readInput, type Option } from '../options.js';
import { clip, digest, type Reader } from '../reader.js';
import { sameJson } from '../same.js';

/** For each setting: the value that the player chose, and the page's option at that time. */
export type Chosen = Record<string, { value: unknown; over: string }>;

const MUTED = flag('muted');
const ALWAYS_THE_PLAYERS = ['pace', 'muted'];

/** The name of the option that a setting lies over. */
export const optionUnder = <T extends GameTypes>({ variants }: Running<T>, setting: string): string =>
  variants?.[setting as OptionName<T>] ?? setting;

function optionFor<T extends GameTypes>(definition: Running<T>, setting: string): Option<unknown> | undefined {
  if (setting === 'muted') return MUTED;
  const name = optionUnder(definition, setting) as OptionName<T>;
  return definition.settings.includes(name) ? definition.options[name] : undefined;
}

export function readChosen<T extends GameTypes>(definition: Running<T>, part: Reader): Chosen {
  const chosen: Chosen = {};
  for (const name of part.value === undefined ? [] : part.keys()) {
    const option = optionFor(definition, name);
    // A later release may have added a setting.
    if (!option) continue;
    const saved = part.get(name).get('value');
    const value = saved.orNull(() => option.parse(String(saved.value)));
    saved.expect(
      typeof value === typeof saved.value && value !== undefined && (value !== null || option.fallback === null),
      option.accepts,
    );
    chosen[name] = { value, over: part.get(name).get('over').text() };
  }
  return chosen;
}

/** The page's options, and the players' settings laid over them. */
export class Settings<T extends GameTypes> {
  /** Shared with every page that shows the game, so this page never takes anything out. */
  chosen: Chosen = {};
  /** The settings that this page has overruled, by giving that option another value. They can be chosen again. */
  #overruled: Chosen = {};
  readonly #page: Record<string, unknown>;
  readonly #definition: Running<T>;

  constructor(definition: Running<T>) {
    this.#definition = definition;
    this.#page = readInput<Record<string, unknown>>(definition.options);
  }

  /** The options as the page has set them. */
  get page(): OptionsOf<T> {
    return { ...this.#page } as unknown as OptionsOf<T>;
  }

  /** The page's options, with the settings that are in force. */
  get options(): OptionsOf<T> & { muted?: boolean } {
    const inForce = Object.entries(this.chosen).filter(([name]) => this.#isInForce(name));
    const values = Object.fromEntries(inForce.map(([name, { value }]) => [name, value]));
    return { ...this.page, ...values };
  }

  setOption(name: string, value: unknown): void {
    const variants = Object.keys(this.#definition.variants ?? {});
    for (const setting of [
      name,
      ...variants.filter((variant) => optionUnder(this.#definition, variant) === name),
    ]) {
      this.#page[setting] = value;
      this.#overruled[setting] = this.chosen[setting];
    }
  }

  /** Returns whether the text was understood. */
  choose(name: string, text: string): boolean {
    const value = optionFor(this.#definition, name)?.parse(clip(text));
    if (value === undefined) return false;
    this.chosen = { ...this.chosen, [name]: { value, over: this.#fingerprint(name) } };
    delete this.#overruled[name];
    return true;
  }

  /** Overrules each setting that was chosen on a page with another value for that option. */
  overruleOutdated(): void {
    for (const [name, setting] of Object.entries(this.chosen)) {
      if (setting.over !== this.#fingerprint(name)) this.#overruled[name] = setting;
    }
  }

  forget(): void {
    this.chosen = {};
    this.#overruled = {};
  }

  #isInForce(name: string): boolean {
    if (this.#page.locked && !ALWAYS_THE_PLAYERS.includes(name)) return false;
    return !sameJson(this.chosen[name], this.#overruled[name]);
  }

  #fingerprint(name: string): string {
    return digest(JSON.stringify(this.#page[name] ?? null));
  }
}
