/** `localStorage`, which may be blocked or full, behind methods that never throw. */
export class SafeStorage {
  /** Something has failed since the last write that worked. */
  failing = false;
  /** What could not be written, by key. `get` gives it back, so that it lasts at least as long as the page. */
  readonly unwritten = new Map<string, string | null>();
  readonly #onFault: (error: unknown) => void;
  #hasReported = false;

  /** `onFault` is called for the first failure only. */
  constructor(onFault: (error: unknown) => void = () => {}) {
    this.#onFault = onFault;
  }

  /** What the key would hold if every write had worked. */
  get(key: string): string | null {
    return (this.unwritten.has(key) ? this.unwritten.get(key) : this.getStored(key)) ?? null;
  }

  /** What the key really holds, or `undefined` where storage is blocked. */
  getStored(key: string): string | null | undefined {
    return this.#attempt(() => localStorage.getItem(key));
  }

  keysUnder(prefix: string): string[] {
    return this.#attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
  }

  /** `null` removes the key. Returns whether it worked. */
  set(key: string, text: string | null): boolean {
    this.failing = false;
    this.#attempt(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
    if (this.failing) this.unwritten.set(key, text);
    else this.unwritten.delete(key);
    return !this.failing;
  }

  /** Moves `text`, which could not be read, out of `key`, so that it is never written over. Gives its new key, if any. */
  setAside(key: string, text: string): string | undefined {
    return this.#attempt(() => {
      for (let copy = 1; ; copy++) {
        const copyKey = `${key}.set-aside-${copy}`;
        if ((localStorage.getItem(copyKey) ?? text) !== text) continue;
        localStorage.setItem(copyKey, text);
        localStorage.removeItem(key);
        return copyKey;
      }
    });
  }

  fail(error: unknown): void {
    if (!this.#hasReported) this.#onFault(error);
    this.failing = this.#hasReported = true;
  }

  #attempt<Result>(access: () => Result): Result | undefined {
    try {
      return access();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }
}
