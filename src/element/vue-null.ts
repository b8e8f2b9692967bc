/**
 * Vue hands `null` to a custom element in two steps: it sets the property to `''` or `0`, and then removes the
 * attribute. This remembers the last property set, so that the pair can be read as the `null` that it was.
 */
export class VueNull {
  #last: { property: string; warn?: () => void } | null = null;

  /** `warn` is for a value that was refused. It waits, if the value may yet turn out to be `null`. */
  propertySet(property: string, given: unknown, warn?: () => void): void {
    this.settle();
    this.#last = { property, warn };
    if (given === '' || given === 0) queueMicrotask(() => this.settle());
    else this.settle();
  }

  /** Gives the property that should now be `null`, if this removal completes such a pair. */
  attributeRemoved(attribute: string): string | undefined {
    const property = this.#last?.property;
    if (property?.toLowerCase() !== attribute.replaceAll('-', '').toLowerCase()) return undefined;
    this.#last = null;
    return property;
  }

  /** No removal has come, so the value was meant as it stands. */
  settle(): void {
    const warn = this.#last?.warn;
    this.#last = null;
    warn?.();
  }
}
