import type { ReactiveController, ReactiveElement } from 'lit';
import { sameJson } from '../../core/same.js';
import { KeptRecord, type KeptChoice, type KeptLeague } from './saved-lab.js';
import { ableToPlay, entryOf, isText, sameEntry, type Entry } from '../league/entries.js';
import { LAB_OPTIONS, type LabOptions } from '../options.js';
import type { TabName } from '../tab-names.js';

const CHOICES = ['rules', 'goal', 'strategyOne', 'strategyTwo'] as const;
type Choice = (typeof CHOICES)[number];
type Host = ReactiveElement & LabOptions;

/** What people have entered and chosen, laid over what the page has set. With a `storage-key` it outlasts the page. */
export class Memory implements ReactiveController {
  /** The league's lines, faulty ones too. It is the same list until something changes. */
  entries: Entry[] = [];
  /** Null until someone opens a tab, or the page gives a league to show. */
  tab: TabName | null = null;
  pasted = '';
  readonly #host: Host;
  readonly #warn: (message: string) => void;
  #storageKey: string | null = null;
  #record: KeptRecord | null = null;
  #chosen: Partial<Record<Choice, KeptChoice>> = {};
  /** Kept choices apply only over the value that they replaced, which a page's script may be late in setting. */
  #waiting: Record<string, KeptChoice | undefined> = {};
  /** The page's entrants: those that it has set, or until it does, those that it set last time. */
  #given: Entry[] = [];
  #pageHasGiven = false;
  #hasBeenEdited = false;
  /** The host's `entrants` when last seen. Any other list there is the page's doing. */
  #entrants = LAB_OPTIONS.entrants.fallback;
  /** The kept league when last read or written, as JSON. */
  #seen: string | undefined;
  #listening = new AbortController();

  constructor(host: Host, warn: (message: string) => void) {
    this.#host = host;
    this.#warn = warn;
    host.addController(this);
  }

  get hasKey(): boolean {
    return !!this.#record;
  }

  get isFailing(): boolean {
    return !!this.#record?.isFailing;
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    // Another tab may change the list, even while this page waits behind Back.
    for (const type of ['storage', 'pageshow'])
      this.#host.ownerDocument.defaultView?.addEventListener(type, () => this.latestEntries(), { signal });
  }

  hostDisconnected(): void {
    this.#listening.abort();
  }

  /** Takes in what the page has set. */
  update(): void {
    const host = this.#host;
    const list = host.entrants !== this.#entrants && host.entrants;
    if (host.storageKey !== this.#storageKey) this.#open(host.storageKey);
    if (list) this.#takeFromPage(list.map(entryOf));
    for (const name of CHOICES) {
      const choice = this.#waiting[name];
      if (choice?.over !== String(host[name])) continue;
      Reflect.set(host, name, choice.value);
      [this.#chosen[name], this.#waiting[name]] = [choice, undefined];
    }
  }

  choose<Name extends Choice>(name: Name, value: LabOptions[Name]): void {
    const [before, last] = [String(this.#host[name]), this.#chosen[name]];
    Reflect.set(this.#host, name, value);
    const choice = { value: String(this.#host[name]), over: last?.value === before ? last.over : before };
    [this.#chosen[name], this.#waiting[name]] = [choice, undefined];
    const kept = typeof value === 'function' ? undefined : choice;
    this.#record?.write(({ choices }) => ({ choices: { ...choices, [name]: kept } }));
    this.#host.requestUpdate();
  }

  setTab(tab: TabName): void {
    this.tab = tab;
    this.#record?.write(() => ({ tab }));
  }

  setPasted(pasted: string): void {
    this.pasted = pasted;
    this.#record?.write(() => ({ pasted }));
    this.#host.requestUpdate();
  }

  /** The list with what other tabs have done to it. A change must start from this. */
  latestEntries(): Entry[] {
    this.update();
    this.#takeFromStorage();
    return this.entries;
  }

  setEntries(entries: Entry[]): void {
    this.#hasBeenEdited = true;
    this.#show(entries);
    this.#keep();
  }

  #takeFromStorage(): void {
    const league = this.#record?.read().league;
    if (!league || JSON.stringify(league) === this.#seen) return;
    this.#seen = JSON.stringify(league);
    // An entry that has not changed stays the same object, for whatever is pointing at it.
    const known = new Set(this.entries);
    const asKnown = (entry: Entry): Entry => {
      const same = [...known].find((other) => sameJson(entry, other)) ?? entry;
      known.delete(same);
      return same;
    };
    if (!this.#pageHasGiven) this.#given = league.given.map(asKnown);
    for (const entry of this.#given) known.delete(entry);
    this.#showGiven(league.removed, league.added.map(asKnown));
  }

  #open(storageKey: string | null): void {
    const hadKey = !!this.#record;
    this.#storageKey = storageKey;
    this.#record = storageKey ? new KeptRecord(storageKey, this.#warn) : null;
    if (!this.#record) return;
    const { choices = {}, tab = this.tab, pasted = '', league } = this.#record.read();
    [this.#waiting, this.tab, this.pasted, this.#seen] = [choices, tab, pasted, undefined];
    if (league) return this.#takeFromStorage();
    // One class's entrants do not follow the lab to another class's key.
    if (hadKey) this.#show((this.#given = this.#pageHasGiven ? this.#given : []));
    if (this.entries.length) this.#keep();
  }

  /** A page sets its list at each visit, and that must not undo the teacher's work. Any later list replaces all. */
  #takeFromPage(given: Entry[]): void {
    const isOpening = !this.#pageHasGiven && !this.#hasBeenEdited;
    const { removed = [], added = [] } = (isOpening && this.#record?.read().league) || {};
    [this.#given, this.#pageHasGiven] = [given, true];
    if (given.length) this.tab ??= 'league';
    const others = added.filter((entry) => !given.some((other) => sameEntry(entry, other)));
    this.#showGiven(removed, others);
    this.#keep();
  }

  #showGiven(removed: string[], added: Entry[]): void {
    this.#show([...this.#given.filter(({ name }) => !removed.includes(name)), ...added]);
  }

  #show(entries: Entry[]): void {
    this.entries = entries;
    this.#host.entrants = ableToPlay(entries).map(({ name, strategy }) => ({ name, strategy }));
    this.#entrants = this.#host.entrants;
  }

  #keep(): void {
    const league: KeptLeague = {
      given: this.#given.filter(isText),
      removed: this.#given.flatMap((entry) => (this.entries.includes(entry) ? [] : entry.name)),
      added: this.entries.filter(isText).filter((entry) => !this.#given.includes(entry)),
    };
    this.#record?.write(() => ({ league }));
    if (!this.isFailing) this.#seen = JSON.stringify(league);
  }
}
