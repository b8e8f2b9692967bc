import type { PropertyDeclarations, PropertyValues } from 'lit';
import {
  attributeOf,
  ignoredMessage,
  explained,
  readOption,
  textOf,
  type Option,
  type OptionTable,
} from '../core/options.js';
import { rejoin } from './curly-quotes.js';
import { PortableElement } from './portable-element.js';
import { VueNull } from './vue-null.js';

const unhyphenated = (attribute: string): string => attribute.replaceAll('-', '');

/** A Lit element whose reactive properties are read by forgiving parsers, whether set by attribute or by script. */
export class BaseElement extends PortableElement {
  /**
   * Gives the value for `static properties`. A Lit converter sees only attributes, and cannot keep the last good
   * value, so each option is parsed in an accessor, which Lit then makes reactive.
   * @internal
   */
  protected static declareOptions<Options>(table: OptionTable<Options>): PropertyDeclarations {
    const options = Object.entries<Option<unknown>>(table);
    for (const [name, option] of options) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: BaseElement): unknown {
          return this.#values.has(name) ? this.#values.get(name) : option.fallback;
        },
        set(this: BaseElement, given: unknown): void {
          this.#set(name, option, given);
        },
      });
    }
    return Object.fromEntries(
      options.map(([name, { attribute }]) => [name, { attribute: attribute ?? attributeOf(name) }]),
    );
  }

  /** React writes `playerOne` as the attribute `playerone`, on a server or before the tag is defined. */
  static override get observedAttributes(): string[] {
    const attributes = super.observedAttributes;
    return [...new Set([...attributes, ...attributes.map(unhyphenated)])];
  }

  readonly #values = new Map<string, unknown>();
  /** The text last refused for each option, so that a page which sets it again and again is warned once. */
  readonly #refused = new Map<string, string>();
  readonly #states = this.attachInternals().states;
  readonly #vueNull = new VueNull();
  #hasEarlyProperties = true;
  /** Set during the update that only takes up early properties. */
  #early: PropertyValues | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    this.settleOptions();
  }

  /** @internal */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    this.#early &&= changed;
    return !this.#early;
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const { observedAttributes } = this.constructor as typeof BaseElement;
    const attribute = observedAttributes.find((known) => unhyphenated(known) === name) ?? name;
    const meant = text && rejoin(this, name, text, (message) => this.optionRefused(message));
    super.attributeChangedCallback(attribute, old, meant);
  }

  override removeAttribute(attribute: string): void {
    const name = this.#vueNull.attributeRemoved(attribute);
    if (name) Reflect.set(this, name, null);
    super.removeAttribute(attribute);
  }

  /**
   * Brings in all that the page has set. Lit holds back properties from before the tag was defined until the first
   * update, when they would undo any set since. An update that draws nothing takes them up now.
   * @internal
   */
  protected settleOptions(): void {
    this.#vueNull.settle();
    if (!this.#hasEarlyProperties) return;
    this.#hasEarlyProperties = false;
    this.#early = new Map();
    this.performUpdate();
    const changed = this.#early;
    this.#early = null;
    this.requestUpdate();
    for (const [name, old] of changed) this.requestUpdate(name, old);
  }

  /** @internal */
  protected optionChanged?(name: string, value: unknown): void;

  /** @internal */
  protected optionRefused(message: string): void {
    console.warn(`<${this.localName}> ${message}`);
  }

  /** @internal */
  protected isRefused(name: string): boolean {
    return this.#refused.has(name);
  }

  /** @internal */
  protected showStates(states: string[]): void {
    for (const state of [...this.#states]) if (!states.includes(state)) this.#states.delete(state);
    for (const state of states) this.#states.add(state);
  }

  #set(name: string, option: Option<unknown>, given: unknown): void {
    const attribute = attributeOf(name);
    const value = readOption(option, given);
    const text = textOf(given);
    const isNew = value === undefined && this.#refused.get(name) !== text;
    const warn = (): void =>
      this.optionRefused(explained(ignoredMessage(attribute, text, option.accepts), option, text));
    this.#vueNull.propertySet(name, given, isNew ? warn : undefined);
    if (value === undefined) return void this.#refused.set(name, text);
    if (this.#refused.delete(name)) this.requestUpdate();
    if (value !== Reflect.get(this, name)) {
      const warning = option.warning?.(value);
      if (warning) this.optionRefused(warning);
      this.optionChanged?.(name, value);
    }
    this.#values.set(name, value);
    // Flags reflect at once, as the platform's own do. Lit's `reflect` would wait for the next update.
    if (option.fallback === false && readOption(option, this.getAttribute(attribute)) !== value) {
      if (value) this.setAttribute(attribute, '');
      else this.removeAttribute(attribute);
    }
  }
}
