import type { GameTypes, OptionName, OptionsOf, Running } from '../definition.js';
import { flag, readInput, type Option } from '../options.js';
import { Overlay, type ChosenSettings } from '../overlay.js';
import { clip, digest, type Reader } from '../reader.js';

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

export function readChosen<T extends GameTypes>(definition: Running<T>, part: Reader): ChosenSettings {
  const chosen: ChosenSettings = {};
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

/** A game's options, with the players' settings laid over them. */
export class Settings<T extends GameTypes> extends Overlay {
  readonly #definition: Running<T>;

  constructor(definition: Running<T>) {
    super(readInput<Record<string, unknown>>(definition.options), (value) => digest(JSON.stringify(value ?? null)));
    this.#definition = definition;
  }

  get pageOptions(): OptionsOf<T> {
    return this.page as unknown as OptionsOf<T>;
  }

  get options(): OptionsOf<T> & { muted?: boolean } {
    const page = this.pageOptions;
    const allowed = Object.entries(this.inForce).filter(
      ([name]) => !page.locked || ALWAYS_THE_PLAYERS.includes(name),
    );
    return { ...page, ...Object.fromEntries(allowed) };
  }

  setOption(name: string, value: unknown): void {
    this.setPageValue(name, value);
    for (const [variant, option] of Object.entries(this.#definition.variants ?? {}))
      if (option === name) this.setPageValue(variant, value);
  }

  /** Returns whether the text was understood. */
  chooseText(name: string, text: string): boolean {
    const option = optionFor(this.#definition, name);
    const value = option?.parse(option.takesLongText ? text : clip(text));
    if (value !== undefined) this.choose(name, value);
    return value !== undefined;
  }
}
