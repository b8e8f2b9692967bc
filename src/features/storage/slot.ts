import type { Definition, GameTypes } from '../../core/definition.js';
import { textOf } from '../../core/options.js';
import type { HomeSignals } from '../../core/store/backend.js';
import { recover } from './older-tabs.js';
import { setAside } from './set-aside.js';
import { readStored, reconcile, writeStored, type Stored } from './stored-game.js';
import { announceWrite } from './writes.js';

/** One key of `localStorage`. It never throws, and never writes over anything that it cannot read. */
export class Slot<T extends GameTypes> {
  /** What the key holds, or would if it could be written. It is the same object until something changes. */
  stored: Stored<T> | null = null;
  /** Storage is blocked or full, or another kind of game has the key. */
  failing = false;
  readonly #definition: Definition<T>;
  readonly #key: string;
  readonly #report: HomeSignals['report'];
  #hasFailed = false;
  /** The key's text when last seen, why it could not be read, and whether it has lost a part of `stored`. */
  #seen: { text: string | null; fault?: Error; lacking?: boolean } | null = null;
  #emptyAt = Date.now();
  #spentCopies: string[] = [];

  /** Reads the key, and sets aside what cannot be read. */
  constructor(definition: Definition<T>, key: string, report: HomeSignals['report']) {
    this.#definition = definition;
    this.#key = key;
    this.#report = report;
    this.#attempt(() => this.#makeRoom());
  }

  /** What cannot be read is left alone until the next write, since a newer release may be at work there. */
  read(): void {
    this.#attempt(() => this.#see(localStorage.getItem(this.#key)));
  }

  /** Puts back what a write from elsewhere has undone. */
  mend(): void {
    if (this.#seen?.lacking) this.write(this.stored!);
  }

  /** Writes what met full storage, in case there is room now. */
  retry(): void {
    if (this.failing && this.stored) this.write(this.stored);
  }

  /** Takes in a write from elsewhere. Its writer may have gone, and a write that missed it may have replaced it. */
  overhear(text: string): void {
    this.#attempt(() => this.#see(localStorage.getItem(this.#key)));
    const { stored } = this;
    if (!stored || text === this.#seen?.text) return;
    const heard = this.#parse(text);
    if (heard instanceof Error) return;
    this.stored = reconcile(this.#definition, heard, stored);
    this.#seen!.lacking ||= this.stored !== stored;
  }

  /** Gives what is now stored. */
  write(content: Omit<Stored<T>, 'writtenAt' | 'emptyAt'>): Stored<T> {
    const stored = { ...content, writtenAt: Date.now(), emptyAt: this.stored?.emptyAt ?? this.#emptyAt };
    this.#attempt(() => {
      this.#makeRoom();
      // If there is no room now, there will be none at the next read either.
      this.#seen!.lacking = false;
      const text = writeStored(this.#definition, stored);
      localStorage.setItem(this.#key, text);
      for (const key of this.#spentCopies.splice(0)) localStorage.removeItem(key);
      this.#seen = { text };
      this.failing = false;
    });
    this.stored = stored;
    if (!this.failing) announceWrite(this.#key, this.#seen!.text!);
    return stored;
  }

  #attempt(access: () => void): void {
    try {
      access();
    } catch (error) {
      if (!this.#hasFailed)
        this.#report('storage', `The game cannot be kept under "${this.#key}": ${textOf(error)}`);
      this.failing = this.#hasFailed = true;
    }
  }

  #parse(text: string): (Stored<T> & { version: number }) | Error {
    try {
      return readStored(this.#definition, text, this.stored?.play.game);
    } catch (fault) {
      return fault as Error;
    }
  }

  #see(text: string | null): void {
    if (text === this.#seen?.text) return;
    const found = text === null ? null : this.#parse(text);
    this.#seen = { text };
    if (found instanceof Error) return void (this.#seen.fault = found);
    if (!found) this.#emptyAt = Date.now();
    const recovery = recover(this.#definition, this.#key, found);
    const later = recovery?.stored ?? found;
    this.#spentCopies = recovery?.spent ?? [];
    this.stored = this.stored && later ? reconcile(this.#definition, this.stored, later) : later;
    this.#seen.lacking = this.stored !== later;
  }

  #makeRoom(): void {
    this.#see(localStorage.getItem(this.#key));
    const { text, fault } = this.#seen!;
    if (!fault) return;
    // Two kinds of game on one key would set each other aside for ever.
    const owner = /^\{"version":\d+,"tag":"([\w-]+)"/.exec(text!)?.[1];
    if (owner && owner !== this.#definition.tag) throw new Error(`<${owner}> is using that key.`);
    this.#report('record', `${fault.message} It is set aside under "${setAside(this.#key, text!)}".`);
    this.#seen = { text: null };
  }
}
