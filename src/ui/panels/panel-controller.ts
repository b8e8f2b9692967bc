import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../window-of.js';

/** With real dice it is the pad as a whole, where Enter neither enters nor erases a die. */
const MAIN_CONTROL = '.pad, .action';

/** Which panel covers the board, and where focus goes when its owner is hidden or removed. */
export class PanelController implements ReactiveController {
  name: string | null = null;
  /** The game waits behind a panel, unless the page has made a move meanwhile. */
  holdsGame = false;
  /** For each setting whose text was not understood, that text. It stays in its field until it is mended. */
  readonly refused = new Map<string, string>();
  /** For each setting that is being typed, its text so far. */
  readonly drafts = new Map<string, string>();
  /** What came of copying from this panel. */
  copying: 'copied' | 'notCopied' | null = null;
  /** This panel opened by itself, on a move that should be seen first. */
  isFresh = false;
  readonly #host: ReactiveElement;
  #opener: HTMLElement | null = null;
  #focused: HTMLElement | null = null;
  /** The panel from which this one was opened. */
  #parent: string | null = null;
  #focusWanted = false;
  /** A player opened or left a panel, so the page may scroll to show them where they are. */
  #revealWanted = false;
  #refusalIsNew = false;
  #focusesRefusal = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Returns whether it did. The settings stay open once more after refused text, so that its error is seen. */
  show(name: string | null, opener?: EventTarget | null): boolean {
    // Text that is still being typed is kept: leaving its field commits it.
    if (this.#active()?.localName === 'input') this.#find('.panel-body')?.focus({ preventScroll: true });
    const staysOpen = this.#refusalIsNew && this.refused.size > 0 && this.name === 'settings';
    this.#refusalIsNew = false;
    this.#focusesRefusal = staysOpen;
    this.#host.requestUpdate();
    if (staysOpen) return false;
    if (!this.name) this.#opener = (opener as HTMLElement) ?? null;
    this.#focusWanted = !!opener || !!this.#active();
    this.#revealWanted = !!opener;
    this.#parent = name && this.name;
    this.name = name;
    this.copying = null;
    this.drafts.clear();
    this.isFresh = false;
    this.holdsGame = !!name;
    return true;
  }

  /** A click listener that opens the panel `name`, and takes focus back to its button afterwards. */
  opener(name: string): (event: Event) => boolean {
    return (event) => this.show(name, event.currentTarget);
  }

  /** Returns to where this panel was opened from: another panel, or the board. */
  back(): void {
    if (!this.show(this.#parent)) return;
    this.#parent = null;
    this.#revealWanted = true;
  }

  /** Closes any panel, and puts focus on the main button. Returns whether it did. */
  closeToBoard(): boolean {
    if (!this.show(null)) return false;
    this.#opener = null;
    this.#focusWanted = true;
    return true;
  }

  /** That of the board, or of a panel that has a board of its own. */
  focusMainButton(): void {
    (this.#find('.panel .action') ?? this.#find(MAIN_CONTROL))?.focus({ preventScroll: true });
  }

  /** Closes a panel that no longer suits the game. */
  closeIfStale(isOver: boolean, locked: boolean): void {
    const { name } = this;
    if ((name === 'review' && !isOver) || (locked && (name === 'abandon' || name === 'clear'))) this.show(null);
  }

  /** Opens a panel that nobody asked for, unless another is open. `onMove` says that a move should be seen first. */
  showUnasked(name: string, onMove: boolean): void {
    if (!this.name && this.show(name)) this.isFresh = onMove;
  }

  async copy(text: string): Promise<void> {
    try {
      await windowOf(this.#host).navigator.clipboard.writeText(text);
      this.copying = 'copied';
    } catch {
      // Plain http has no clipboard, and an iframe may not be allowed it.
      this.copying = 'notCopied';
    }
    this.#host.requestUpdate();
  }

  typing(setting: string, text: string): void {
    this.drafts.set(setting, text);
    this.#host.requestUpdate();
  }

  /** Notes the text of a setting that was refused, or with `null`, that it is good again. */
  typed(setting: string, refusedText: string | null): void {
    this.drafts.delete(setting);
    if (refusedText === null) this.refused.delete(setting);
    else this.refused.set(setting, refusedText);
    this.#refusalIsNew ||= refusedText !== null;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#focused = this.#active();
  }

  /** Call once an update has been drawn. */
  placeFocus(): void {
    const invalid = this.#focusesRefusal ? this.#find('[aria-invalid=true]') : null;
    this.#focusesRefusal = false;
    invalid?.focus();
    invalid?.parentElement!.scrollIntoView({ block: 'nearest' });
    // Asking whether it is drawn would lay the game out in the middle of every move.
    const lost = this.#focused && (!this.#focused.isConnected || this.#focused.closest('[inert]'));
    const wanted = lost || this.#focusWanted;
    const opener = this.#opener?.isConnected ? this.#opener : null;
    if (!this.name) this.#opener = null;
    this.#focused = null;
    this.#focusWanted = false;
    const reveal = this.#revealWanted;
    this.#revealWanted = false;
    if (!wanted) return;
    const target = this.name ? this.#find('.panel-body') : (opener ?? this.#find(MAIN_CONTROL));
    target?.focus({ preventScroll: true });
    // The title comes last, so that it is what shows of a panel taller than the window.
    if (reveal) for (const node of [target, this.#find('.panel .bar')]) node?.scrollIntoView({ block: 'nearest' });
  }

  #active(): HTMLElement | null {
    return (this.#host.shadowRoot?.activeElement as HTMLElement | null) ?? null;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}
