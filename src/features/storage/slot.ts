import type { StoreDefinition, GameTypes } from '../../core/definition.js';
import { textOf } from '../../core/options.js';
import type { StoreCallbacks } from '../../core/store/backend.js';
import { SafeStorage } from './safe-storage.js';
import { readStored, reconcile, writeStored, type StoredGame } from './stored-game.js';
import { announceWrite } from './writes.js';

/** The game under one key of `localStorage`. A slot never writes over anything that it cannot read. */
export class Slot<T extends GameTypes> {
  /** What the key holds, or would if it could be written. It is the same object until something changes. */
  stored: StoredGame<T> | null = null;
  readonly #definition: StoreDefinition<T>;
  readonly #key: string;
  readonly #report: StoreCallbacks['report'];
  readonly #storage: SafeStorage;
  /** The key's text when last seen, why it could not be read, and whether it has lost a part of `stored`. */
  #seen: { text: string | null; fault?: Error; needsRepair?: boolean } | null = null;
  #emptyAt = Date.now();

  /** Reads the key, and sets aside what cannot be read. */
  constructor(definition: StoreDefinition<T>, key: string, report: StoreCallbacks['report']) {
    this.#definition = definition;
    this.#key = key;
    this.#report = report;
    this.#storage = new SafeStorage((error) =>
      report('storage', `The game cannot be kept under "${key}": ${textOf(error)}`),
    );
    this.#makeWritable();
  }

  /** Storage is blocked or full, or another kind of game has the key. */
  get failing(): boolean {
    return this.#storage.failing;
  }

  /** What cannot be read is left alone until the next write, since a newer release may be at work there. */
  read(): void {
    const text = this.#storage.getStored(this.#key);
    if (text === undefined || text === this.#seen?.text) return;
    const found = text === null ? null : this.#parse(text);
    this.#seen = { text };
    if (found instanceof Error) return void (this.#seen.fault = found);
    if (!found) this.#emptyAt = Date.now();
    this.stored = this.stored && found ? reconcile(this.#definition, this.stored, found) : found;
    this.#seen.needsRepair = this.stored !== found;
  }

  /** Puts back what another tab's write has undone. */
  repair(): void {
    if (this.#seen?.needsRepair) this.write(this.stored!);
  }

  /** Writes what met full storage, in case there is room now. */
  retry(): void {
    if (this.failing && this.stored) this.write(this.stored);
  }

  /** Takes in another tab's write. That tab may have closed, and a write that missed it may have replaced it. */
  onStorageEvent(text: string): void {
    this.read();
    const { stored } = this;
    if (!stored || !this.#seen || text === this.#seen.text) return;
    const written = this.#parse(text);
    if (written instanceof Error) return;
    this.stored = reconcile(this.#definition, written, stored);
    this.#seen.needsRepair ||= this.stored !== stored;
  }

  /** Gives what is now stored. */
  write(content: Omit<StoredGame<T>, 'writtenAt' | 'emptyAt'>): StoredGame<T> {
    const stored = { ...content, writtenAt: Date.now(), emptyAt: this.stored?.emptyAt ?? this.#emptyAt };
    const isWritable = this.#makeWritable();
    this.stored = stored;
    if (!isWritable) return stored;
    // If there is no room now, there will be none at the next read either.
    this.#seen!.needsRepair = false;
    const text = writeStored(this.#definition, stored);
    if (this.#storage.set(this.#key, text)) {
      this.#seen = { text };
      announceWrite(this.#key, text);
    }
    return stored;
  }

  #parse(text: string): StoredGame<T> | Error {
    try {
      return readStored(this.#definition, text, this.stored?.play.game);
    } catch (fault) {
      return fault as Error;
    }
  }

  /** Returns whether the key may be written: it can be read, and holds nothing that would be lost. */
  #makeWritable(): boolean {
    this.read();
    if (!this.#seen?.fault) return !!this.#seen;
    const { text, fault } = this.#seen;
    // Two kinds of game on one key would set each other aside for ever.
    const owner = /^\{"version":\d+,"tag":"([\w-]+)"/.exec(text!)?.[1];
    if (owner && owner !== this.#definition.tag) {
      this.#storage.fail(new Error(`<${owner}> is using that key.`));
      return false;
    }
    const copyKey = this.#storage.setAside(this.#key, text!);
    if (!copyKey) return false;
    this.#report('record', `${fault.message} It is set aside under "${copyKey}".`);
    this.#seen = { text: null };
    return true;
  }
}
