import { LitElement, type CSSResult } from 'lit';

/** A style sheet works only in the window that made it. */
function sheetFor(page: typeof window, style: CSSResult): CSSStyleSheet {
  if (page === window) return style.styleSheet!;
  const copy = new page.CSSStyleSheet();
  copy.replaceSync(style.cssText);
  return copy;
}

/** An element that keeps its styles when it is moved to another document, such as an iframe's or a pop-up's. */
export class PortableElement extends LitElement {
  readonly #addedStyles: CSSResult[] = [];

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  /** Any move between documents spoils the sheets, even one in which the element is never connected. */
  adoptedCallback(): void {
    if (this.shadowRoot) this.shadowRoot.adoptedStyleSheets = [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.shadowRoot!.adoptedStyleSheets.length) this.#adoptStyles();
  }

  /**
   * For a feature whose styles come in a file of its own.
   * @internal
   */
  protected addStyles(style: CSSResult): void {
    this.#addedStyles.push(style);
    this.#adoptStyles();
  }

  #adoptStyles(): void {
    const page = this.ownerDocument.defaultView;
    const styles = [...(this.constructor as typeof LitElement).elementStyles, ...this.#addedStyles] as CSSResult[];
    if (page && this.shadowRoot) this.shadowRoot.adoptedStyleSheets = styles.map((style) => sheetFor(page, style));
  }
}
