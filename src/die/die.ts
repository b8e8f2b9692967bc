import { html, type TemplateResult } from 'lit';
import { LanguageController } from '../element/language-controller.js';
import { BaseElement } from '../element/base-element.js';
import { flag, parseWhole, type OptionTable } from '../core/options.js';
import { afterFrame } from '../ui/pacing.js';
import { picture, solid } from './drawing.js';
import { dieStyles } from './styles.js';
import { DIE_MESSAGES } from './messages.js';
import { fairFace } from '../core/dice.js';

interface DieOptions {
  value: number | null;
  held: boolean;
  holdable: boolean;
  disabled: boolean;
  tumbling: boolean;
  paused: boolean;
}

export interface GameDieEventMap {
  'die-roll': CustomEvent<{ value: number }>;
  'die-hold': CustomEvent<{ held: boolean }>;
}

const OPTIONS: OptionTable<DieOptions> = {
  value: {
    fallback: null,
    accepts: 'a whole number from 1 to 6',
    parse: (text) => (text.trim() ? parseWhole(text, 1, 6) : null),
  },
  held: flag('held'),
  holdable: flag('holdable'),
  disabled: flag('disabled'),
  tumbling: flag('tumbling'),
  paused: flag('paused'),
};

const between = (min: number, max: number): number => min + Math.random() * (max - min);
const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * One die for any page. It is the largest square that fits its box.
 *
 * @tag game-die
 * @fires {CustomEvent<{ value: number }>} die-roll - `roll()` has landed.
 * @fires {CustomEvent<{ held: boolean }>} die-hold - A person held or released the die.
 * @csspart face - The SVG drawing.
 * @cssprop --die-face - The colour of the face.
 * @cssprop --die-pip - The colour of the pips.
 * @cssprop --die-edge - The colour of the outline.
 * @cssprop --die-edge-width - The width of the outline, in hundredths of the die's size.
 * @cssprop --die-held - The face of a held die.
 * @cssprop --die-held-pip - The pips and inner ring of a held die.
 * @cssprop --die-lag - A time by which this die lands later than its neighbours.
 * @cssState tumbling - It is in the air.
 */
export class GameDie extends BaseElement {
  static override styles = dieStyles;
  static override properties = this.declareOptions(OPTIONS);

  /**
   * The face shown, from 1 to 6. Without it the die stands on its corner.
   * @attribute
   */
  declare value: number | null;
  /**
   * Drawn red, with an inner ring. A held die keeps its value when rolled.
   * @attribute
   * @default false
   */
  declare held: boolean;
  /**
   * Makes the die a toggle button for `held`.
   * @attribute
   * @default false
   */
  declare holdable: boolean;
  /**
   * People cannot hold or release it. It keeps focus, and `roll()` still works.
   * @attribute
   * @default false
   */
  declare disabled: boolean;
  /**
   * Tumbles until this is removed, for pages that draw their own numbers.
   * @attribute
   * @default false
   */
  declare tumbling: boolean;
  /**
   * Freezes a tumble.
   * @attribute
   * @default false
   */
  declare paused: boolean;
  /**
   * Milliseconds by which it is seen to leave and reach the table late. Dice with different lags settle a moment
   * apart, and no frame has to draw them all.
   * @internal
   */
  lag = 0;

  readonly #language = new LanguageController<keyof typeof DIE_MESSAGES>(this, () => [{ die: DIE_MESSAGES }]);
  #roll: { result: Promise<number>; land: () => void; timer: ReturnType<typeof setTimeout> } | null = null;
  #motion: 'resting' | 'tumbling' | 'landing' = 'resting';
  /** The face in the picture, which a tumble hides but leaves as it was. */
  #face: number | null = null;
  /** The cube's front. In a tumble it has nothing to do with the result. */
  #front = 1;
  #wasInAir = false;
  #lagging: ReturnType<typeof setTimeout> | undefined;

  /** Tumbles, and resolves with the new value. A held die keeps its value. */
  roll(): Promise<number> {
    if (this.#roll) return this.#roll.result;
    if (this.held && this.value) return Promise.resolve(this.value);
    let land!: () => void;
    const result = new Promise<number>((resolve) => {
      land = () => {
        clearTimeout(this.#roll?.timer);
        this.#roll = null;
        const value = (this.held && this.value) || fairFace();
        this.value = value;
        this.requestUpdate();
        this.#send('die-roll', { value });
        resolve(value);
      };
    });
    this.#roll = {
      result,
      land,
      timer: setTimeout(land, this.isConnected && !prefersStillness() ? between(450, 850) : 0),
    };
    this.requestUpdate();
    return result;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#roll?.land();
    this.#stopLagging();
  }

  /** @internal */
  protected override willUpdate(): void {
    const inAir = this.#isInAir();
    if (inAir !== this.#wasInAir && this.lag && this.hasUpdated && this.isConnected) {
      this.#lagging ??= setTimeout(() => this.#stopLagging(), this.lag);
    }
    this.#wasInAir = inAir;
    if (this.#lagging) return;
    if (!inAir) this.#front = this.value ?? 1;
    else if (this.#motion !== 'tumbling') this.#front = Math.floor(between(1, 7));
    if (inAir) this.#motion = prefersStillness() ? 'resting' : 'tumbling';
    else if (this.#motion === 'tumbling') this.#motion = this.value ? 'landing' : 'resting';
    if (this.#motion !== 'tumbling') this.#face = inAir ? null : this.value;
    this.showStates(inAir ? ['tumbling'] : []);
    // The games hold back their words until the last die is at rest.
    this.toggleAttribute('data-moving', inAir || this.#motion === 'landing');
    if (this.#motion === 'landing') void this.#comeToRest();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { t } = this.#language;
    const inAir = this.#isInAir();
    const label = inAir ? t('tumbling') : this.value ? t('face', { count: this.value }) : t('blank');
    const face = this.#face;
    const drawing = html`
      <span class="stage ${this.#motion} ${face ? '' : 'blank'} ${this.held ? 'held' : ''}" aria-hidden="true">
        <span class="picture">${picture(face, this.held)}</span>
        <span class="cube ${this.paused ? 'paused' : ''}">${solid(this.#front)}</span>
      </span>
    `;
    if (!this.holdable) {
      return html`<span class="box" role="img" aria-label=${this.held ? t('held', { die: label }) : label}>${drawing}</span>`;
    }
    return html`
      <button
        type="button"
        class="box"
        aria-label=${label}
        aria-pressed=${this.held}
        aria-disabled=${this.disabled}
        @click=${this.#toggle}
        @keydown=${(event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        ${drawing}
      </button>
    `;
  }

  #isInAir(): boolean {
    return this.tumbling || !!this.#roll;
  }

  #stopLagging(): void {
    clearTimeout(this.#lagging);
    this.#lagging = undefined;
    this.requestUpdate();
  }

  /** A hidden die has no animation to wait for, and so would never hear an `animationend`. */
  async #comeToRest(): Promise<void> {
    await afterFrame(this);
    await Promise.allSettled(this.shadowRoot!.getAnimations().map(({ finished }) => finished));
    if (this.#motion !== 'landing') return;
    this.#motion = 'resting';
    this.requestUpdate();
  }

  #toggle(): void {
    if (this.disabled || this.#isInAir()) return;
    this.held = !this.held;
    this.#send('die-hold', { held: this.held });
  }

  #send<Type extends keyof GameDieEventMap>(type: Type, detail: GameDieEventMap[Type]['detail']): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
