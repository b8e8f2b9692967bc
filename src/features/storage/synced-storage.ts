import type { Definition, GameTypes, StateOf } from '../../core/definition.js';
import { randomId } from '../../core/dice.js';
import { writeRecord } from '../../core/record.js';
import { sameJson } from '../../core/same.js';
import type { Attendance, Cause, Home, HomeSignals, HomeStatus, Kept, News } from '../../core/store/backend.js';
import { Lead } from './leader-election.js';
import { Slot } from './slot.js';
import { stampAfter, type Play, type Stored } from './stored-game.js';
import { watchWrites } from './writes.js';

type Moment<T extends GameTypes> = Pick<StateOf<T>, 'phase' | 'game'>;

/** One key of `localStorage` is one game: each store on it writes what it changes, and follows what others write. */
export class StorageHome<T extends GameTypes> implements Home<T> {
  readonly #id = randomId();
  readonly #definition: Definition<T>;
  readonly #key: string;
  readonly #wake: () => void;
  readonly #slot: Slot<T>;
  /** What the store has been told of the key. */
  #told: Stored<T> | null = null;
  /** The store's game when it was last kept or followed. */
  #lastMoment: Moment<T> | undefined;
  /** A game under way got its key late. It stays, and becomes the key's when it next changes. */
  #carrying = false;
  /** There is one while the game is in a page that is shown. */
  #visit: { lead: Lead; ender: AbortController } | null = null;
  #leaderMoved = false;

  constructor(definition: Definition<T>, key: string, { wake, report }: HomeSignals) {
    this.#definition = definition;
    this.#key = key;
    this.#wake = wake;
    this.#slot = new Slot(definition, key, report);
  }

  get status(): HomeStatus {
    const { stored, failing } = this.#slot;
    const following = !!stored && !this.#carrying && stored.play.leader !== this.#id;
    return { occupied: !!stored, failing, following, heldUp: !!this.#visit?.lead.isHeldUp };
  }

  /** The game under the key, which the store may have left without saving. */
  get play(): Moment<T> | undefined {
    return this.#slot.stored?.play;
  }

  enter({ phase, game, tally, settings }: Kept<T>): News<T> {
    const stored = (this.#told = this.#slot.stored);
    this.#carrying = game.started && phase !== 'won';
    if (!stored) return { tally, settings };
    return {
      play: this.#carrying ? undefined : stored.play,
      tally: this.#definition.tally.adopt(stored.tally, tally),
      settings: { ...stored.settings, ...settings },
    };
  }

  news(mine: Kept<T>): News<T> | null {
    this.#slot.read();
    const { stored } = this.#slot;
    if (stored === this.#told) return null;
    this.#leaderMoved ||= stored?.play.step !== this.#told?.play.step;
    const { adopt, empty } = this.#definition.tally;
    const settings = stored?.settings ?? {};
    // The first record to appear knows nothing of what this store brought along.
    const tally = stored && !this.#told ? adopt(stored.tally, mine.tally) : (stored?.tally ?? empty);
    this.#told = stored;
    if (this.#carrying || (stored && this.#isSame(stored.play, mine))) return { tally, settings };
    this.#lastMoment = stored?.play;
    return { play: stored?.play ?? 'gone', tally, settings };
  }

  keep(mine: Kept<T>, cause: Cause): void {
    const { tally, settings } = mine;
    const before = this.#slot.stored;
    const playChanged = this.#changesPlay(mine, cause);
    const settingsChanged = !sameJson(settings, before?.settings ?? {});
    this.#lastMoment = mine;
    if (!playChanged && !settingsChanged && (!before || sameJson(tally, before.tally))) return;

    const play = before && !playChanged ? before.play : this.#nextPlay(mine, cause);
    const chosenAt = before?.settingsAt ?? 0;
    this.#carrying &&= !playChanged;
    this.#told = this.#slot.write({
      play,
      tally,
      settings,
      settingsAt: settingsChanged ? stampAfter(chosenAt) : chosenAt,
    });
  }

  attend({ present, wouldRun, ...more }: Attendance): void {
    if (!present) return this.leave();
    this.#slot.mend();
    this.#retry();
    const { following, failing } = this.status;
    // Where storage is blocked, a channel may be too.
    if (failing && !this.#visit) return;
    // A leader that cannot write would leave the others waiting for good.
    const leads = !failing && this.#slot.stored?.play.leader === this.#id;
    this.#visit ??= this.#beginVisit();
    this.#visit.lead.update({ ...more, leads, wouldRun: wouldRun && following }, this.#leaderMoved);
    this.#leaderMoved = false;
  }

  leave(): void {
    removeEventListener('pageshow', this.#wake);
    this.#endVisit();
  }

  #retry(): void {
    const wasTold = this.#told === this.#slot.stored;
    this.#slot.retry();
    if (wasTold) this.#told = this.#slot.stored;
  }

  #changesPlay(mine: Kept<T>, cause: Cause): boolean {
    if (cause === 'move' || cause === 'replacement' || this.#visit?.lead.takesOver) return true;
    if (cause === 'arrival' || !this.#lastMoment || this.#isSame(mine, this.#lastMoment)) return false;
    // Whoever has seen the coach's advice says so, leader or not.
    if (mine.game.started && mine.game.coached !== this.#lastMoment.game.coached) return true;
    // Options alone do not begin a record, but they do change the unplayed game of one that exists.
    const { following, occupied } = this.status;
    return mine.game.started ? !following : occupied;
  }

  #nextPlay({ phase, game }: Moment<T>, cause: Cause): Play<T> {
    const stored = this.#slot.stored?.play;
    const before = stored ?? { step: 0, opened: 0, game };
    const opens = cause === 'replacement' || this.#carrying || game.id !== before.game.id;
    const step = opens ? stampAfter(before.step) : before.step + 1;
    return { phase, game, step, opened: opens ? step : before.opened, leader: this.#id };
  }

  #isSame(one: Moment<T>, other: Moment<T>): boolean {
    const written = ({ phase, game }: Moment<T>): object =>
      writeRecord(this.#definition, { phase, game, tally: this.#definition.tally.empty });
    return one.phase === other.phase && (one.game === other.game || sameJson(written(one), written(other)));
  }

  #beginVisit(): { lead: Lead; ender: AbortController } {
    const ender = new AbortController();
    const { signal } = ender;
    const onWrite = (text: string | null): void => {
      if (text !== null) this.#slot.overhear(text);
      this.#wake();
    };
    watchWrites((key) => key === this.#key, onWrite, signal);
    // A message to an open channel would evict the page from the back-forward cache, where it hears of no writes.
    addEventListener('pagehide', () => this.#endVisit(), { signal });
    addEventListener('pageshow', this.#wake);
    // The last chance to write a game that met full storage.
    addEventListener('visibilitychange', () => this.#slot.failing && this.#wake(), { signal });
    return { lead: new Lead(`${this.#definition.tag}:${this.#key}`, this.#wake, signal), ender };
  }

  #endVisit(): void {
    this.#visit?.ender.abort();
    this.#visit = null;
  }
}
