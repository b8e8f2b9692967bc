// What one key holds, and what should be left there when two tabs' writes cross.
import type { StoreDefinition, GameOf, GameTypes, StateOf, TallyOf } from '../../core/definition.js';
import { openRecord, readRecord, writeRecord } from '../../core/record.js';
import { sameJson } from '../../core/same.js';
import type { ChosenSettings } from '../../core/overlay.js';
import { optionUnder, readChosen } from '../../core/store/settings.js';

export interface Play<T extends GameTypes> extends Pick<StateOf<T>, 'phase' | 'game'> {
  /** Rises by at least one with each change. */
  step: number;
  /** The step at which New game or `load()` put this game here. */
  opened: number;
  /** The store that made this change, and so plays the computer's turn. A record from before version 3 does not say. */
  leader: string | null;
}

export interface StoredGame<T extends GameTypes> {
  play: Play<T>;
  tally: TallyOf<T>;
  settings: ChosenSettings;
  settingsAt: number;
  writtenAt: number;
  /** When whoever began the record found the key empty. Anything written before then has been removed on purpose. */
  emptyAt: number;
}

/** Higher than `before`, even if the system clock has been set back. Otherwise the later of two acts is higher. */
export const stampAfter = (before: number): number => Math.max(Date.now(), before + 1);

export function writeStored<T extends GameTypes>(definition: StoreDefinition<T>, stored: StoredGame<T>): string {
  const { play, tally, settings, settingsAt, writtenAt, emptyAt } = stored;
  return JSON.stringify({
    ...writeRecord(definition, { ...play, tally }),
    settings,
    changedAt: { play: play.step, settings: settingsAt },
    tabs: { leader: play.leader, opened: play.opened, writtenAt, emptyAt },
  });
}

/** A record with no leader has one setting for player two's name, whoever that is. The game keeps the name that it showed. */
function withNamesAsShown<T extends GameTypes>(
  definition: StoreDefinition<T>,
  game: GameOf<T>,
  settings: ChosenSettings,
): ChosenSettings {
  const shown = definition.namesOf(game).map((name) => [name, settings[optionUnder(definition, name)]]);
  return { ...Object.fromEntries(shown.filter(([, setting]) => setting)), ...settings };
}

/** Throws an error that names the fault. */
export function readStored<T extends GameTypes>(
  definition: StoreDefinition<T>,
  text: string,
  known?: GameOf<T>,
): StoredGame<T> {
  const record = openRecord(text);
  const { phase, game, tally } = readRecord(definition, record, known);
  const numberIn = (part: string, field: string, otherwise = 0): number =>
    record.get(part).value ? record.get(part).get(field).whole() : otherwise;
  const step = numberIn('changedAt', 'play');
  const tabs = record.get('tabs');
  // A record from before version 3 has no `tabs`. Any of its writes may have opened a game, and its steps are times.
  const leader = tabs.value ? tabs.get('leader').orNull((id) => id.text()) : null;
  const settings = readChosen(definition, record.get('settings'));
  return {
    play: { phase, game, step, opened: numberIn('tabs', 'opened', step), leader },
    tally,
    settings: leader ? settings : withNamesAsShown(definition, game, settings),
    settingsAt: numberIn('changedAt', 'settings'),
    writtenAt: numberIn('tabs', 'writtenAt', step),
    emptyAt: numberIn('tabs', 'emptyAt'),
  };
}

/** A game opened later is ahead. Of one opening, a won game is ahead, and failing that the one with more changes. */
function isAhead<T extends GameTypes>(one: Play<T>, other: Play<T>): boolean {
  const won = ({ phase }: Play<T>): number => Number(phase === 'won');
  return (one.opened - other.opened || won(one) - won(other) || one.step - other.step) > 0;
}

/**
 * `localStorage` has no lock, and each tab reads from a copy that may lag. So a `later` write may have been made
 * without seeing an `earlier` one. This gives `later` itself if it lost nothing, and otherwise what it should have been.
 */
export function reconcile<T extends GameTypes>(
  definition: StoreDefinition<T>,
  earlier: StoredGame<T>,
  later: StoredGame<T>,
): StoredGame<T> {
  if (earlier.emptyAt !== later.emptyAt && earlier.writtenAt <= later.emptyAt) return later;
  const play = isAhead(earlier.play, later.play) ? earlier.play : later.play;
  const { settings, settingsAt } = earlier.settingsAt > later.settingsAt ? earlier : later;
  const tally = definition.tally.merge(earlier.tally, later.tally);
  const lostNothing = play === later.play && settings === later.settings && sameJson(tally, later.tally);
  return lostNothing ? later : { ...later, play, tally, settings, settingsAt };
}
