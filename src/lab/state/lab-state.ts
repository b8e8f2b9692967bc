import type { ReactiveController, ReactiveElement } from 'lit';
import { readOption } from '../../core/options.js';
import { Overlay, type ChosenSettings } from '../../core/overlay.js';
import { sameJson } from '../../core/same.js';
import { SavedLab, SWITCHES, type SavedChoice, type SavedLeague, type Switches } from './saved-lab.js';
import { ableToPlay, entryOf, isText, sameEntry, type Entry } from '../league/entries.js';
import { LAB_OPTIONS, type LabOptions } from '../options.js';
import type { TabName } from '../tab-names.js';

const CHOICES = ['rules', 'goal', 'strategyOne', 'strategyTwo'] as const;
type Choice = (typeof CHOICES)[number];
type Host = ReactiveElement & LabOptions;

function readChoices(saved: Record<string, SavedChoice | undefined>): ChosenSettings {
  const choices: ChosenSettings = {};
  for (const name of CHOICES) {
    const value = saved[name] && readOption<unknown>(LAB_OPTIONS[name], saved[name].value);
    if (value !== undefined) choices[name] = { value, over: saved[name]!.over };
  }
  return choices;
}

/** What people have entered and chosen, laid over what the page has set. With a `storage-key` it outlasts the page. */
export class LabState implements ReactiveController {
  /** The league's lines, faulty ones too. It is the same list until something changes. */
  entries: Entry[] = [];
  /** Null until someone opens a tab, or the page gives a league to show. */
  tab: TabName | null = null;
  pasted = '';
  readonly switches: Switches = { hideNames: false, coverTable: false };
  readonly #host: Host;
  readonly #warn: (message: string) => void;
  #storageKey: string | null = null;
  #record: SavedLab | null = null;
  readonly #choices = new Overlay({}, String);
  /** The host's properties as this left them. Any other value there is the page's doing. */
  readonly #shown: Partial<Record<Choice, unknown>> = {};
  /** The page's entrants: those that it has set, or until it does, those that it set last time. */
  #given: Entry[] = [];
  #pageHasGiven = false;
  #hasBeenEdited = false;
  /** The host's `entrants` when last seen. Any other list there is the page's doing. */
  #entrants = LAB_OPTIONS.entrants.fallback;
  /** The saved league when last read or written, as JSON. */
  #seen: string | undefined;
  /** The saved switches when last read or written. Only a change there is taken, as a write may have failed. */
  #seenSwitches: Partial<Switches> = {};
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
    for (const name of CHOICES) if (host[name] !== this.#shown[name]) this.#choices.setPageValue(name, host[name]);
    if (host.storageKey !== this.#storageKey) this.#open(host.storageKey);
    if (list) this.#takeFromPage(list.map(entryOf));
    this.#showChoices();
  }

  choose<Name extends Choice>(name: Name, value: LabOptions[Name]): void {
    this.update();
    this.#choices.choose(name, value);
    this.#showChoices();
    const { over } = this.#choices.chosen[name];
    const saved = typeof value === 'function' ? undefined : { value: String(this.#host[name]), over };
    this.#record?.write(({ choices }) => ({ choices: { ...choices, [name]: saved } }));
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

  toggle(name: keyof Switches): void {
    this.switches[name] = !this.switches[name];
    this.#saveSwitch(name);
    this.#host.requestUpdate();
  }

  /** The list with what other tabs have done to it. A change must start from this. */
  latestEntries(): Entry[] {
    this.update();
    this.#takeSwitches();
    this.#takeFromStorage();
    return this.entries;
  }

  setEntries(entries: Entry[]): void {
    this.#hasBeenEdited = true;
    this.#show(entries);
    this.#save();
  }

  /** The lab's properties follow its own fields. */
  #showChoices(): void {
    const values = { ...this.#choices.page, ...this.#choices.inForce };
    for (const name of CHOICES) {
      if (values[name] !== this.#host[name]) Reflect.set(this.#host, name, values[name]);
      this.#shown[name] = this.#host[name];
    }
  }

  #takeSwitches(): void {
    const record = this.#record?.read();
    for (const name of SWITCHES) {
      const saved = record?.[name];
      if (saved === undefined || saved === this.#seenSwitches[name]) continue;
      [this.switches[name], this.#seenSwitches[name]] = [!!saved, saved];
      this.#host.requestUpdate();
    }
  }

  #saveSwitch(name: keyof Switches): void {
    this.#record?.write(() => ({ [name]: this.switches[name] }));
    if (!this.isFailing) this.#seenSwitches[name] = this.switches[name];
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
    this.#record = storageKey ? new SavedLab(storageKey, this.#warn) : null;
    if (!this.#record) return;
    const { choices = {}, tab = this.tab, pasted = '', league } = this.#record.read();
    if (hadKey) this.#choices.clear();
    this.#choices.restore({ ...readChoices(choices), ...this.#choices.chosen });
    [this.tab, this.pasted, this.#seen] = [tab, pasted, undefined];
    this.#seenSwitches = {};
    this.#takeSwitches();
    // A switch that is on stays on under a key that has no word on it.
    for (const name of SWITCHES) if (this.switches[name] && !this.#seenSwitches[name]) this.#saveSwitch(name);
    if (league) return this.#takeFromStorage();
    // One class's entrants do not follow the lab to another class's key.
    if (hadKey) this.#show((this.#given = this.#pageHasGiven ? this.#given : []));
    if (this.entries.length) this.#save();
  }

  /** A page sets its list at each visit, and that must not undo the teacher's work. Any later list replaces all. */
  #takeFromPage(given: Entry[]): void {
    const isOpening = !this.#pageHasGiven && !this.#hasBeenEdited;
    const { removed = [], added = [] } = (isOpening && this.#record?.read().league) || {};
    [this.#given, this.#pageHasGiven] = [given, true];
    if (given.length) this.tab ??= 'league';
    const others = added.filter((entry) => !given.some((other) => sameEntry(entry, other)));
    this.#showGiven(removed, others);
    this.#save();
  }

  #showGiven(removed: string[], added: Entry[]): void {
    this.#show([...this.#given.filter(({ name }) => !removed.includes(name)), ...added]);
  }

  #show(entries: Entry[]): void {
    this.entries = entries;
    this.#host.entrants = ableToPlay(entries).map(({ name, strategy }) => ({ name, strategy }));
    this.#entrants = this.#host.entrants;
  }

  #save(): void {
    const league: SavedLeague = {
      given: this.#given.filter(isText),
      removed: this.#given.flatMap((entry) => (this.entries.includes(entry) ? [] : entry.name)),
      added: this.entries.filter(isText).filter((entry) => !this.#given.includes(entry)),
    };
    this.#record?.write(() => ({ league }));
    if (!this.isFailing) this.#seen = JSON.stringify(league);
  }
}
