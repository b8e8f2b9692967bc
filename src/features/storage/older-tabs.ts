// A tab that still runs an older release cannot read a newer record. It sets that aside, and writes its own.
import type { Definition, GameTypes } from '../../core/definition.js';
import { setAsideKeys } from './set-aside.js';
import { readStored, type Play, type Stored } from './stored-game.js';

export interface Recovery<T extends GameTypes> {
  stored: Stored<T>;
  /** The keys of the copies that `stored` has taken in whole. They can go once it has been written. */
  spent: string[];
}

/** The set-aside records that are too new for a tab which writes `version`, but not for us. Oldest first. */
function copiesAbove<T extends GameTypes>(
  definition: Definition<T>,
  key: string,
  version: number,
): (Stored<T> & { key: string })[] {
  return setAsideKeys(key).flatMap((copyKey) => {
    try {
      const copy = readStored(definition, localStorage.getItem(copyKey)!);
      return copy.version > version ? { ...copy, key: copyKey } : [];
    } catch {
      return [];
    }
  });
}

/** The older tab has not followed our moves, so its game is often unplayed, or an earlier moment of ours. */
function furtherOn<T extends GameTypes>(ours: Play<T>, theirs: Play<T>): Play<T> {
  const { started, id, history } = theirs.game;
  const isBehind = !started || (id === ours.game.id && history.length <= ours.game.history.length);
  const step = Math.max(ours.step + 1, theirs.step);
  // It counts as just opened, or a game that this tab has followed meanwhile would displace it.
  return { ...(isBehind ? ours : theirs), step, opened: step };
}

/** Takes back what such a tab has set aside, given what it has left under `key`. Gives null if there is nothing. */
export function recover<T extends GameTypes>(
  definition: Definition<T>,
  key: string,
  found: (Stored<T> & { version: number }) | null,
): Recovery<T> | null {
  // Only this release and later ones name a leader.
  const copies = found?.play.leader ? [] : copiesAbove(definition, key, found?.version ?? 0);
  const ours = copies.at(-1);
  if (!ours) return null;
  const theirs = found ?? ours;
  const play = furtherOn(ours.play, theirs.play);
  const holdsAnotherGame = ({ play: { game, phase } }: Stored<T>): boolean =>
    game.id !== play.game.id && game.started && phase !== 'won';
  return {
    stored: {
      ...ours,
      play,
      tally: copies.reduce((tally, copy) => definition.tally.merge(tally, copy.tally), theirs.tally),
      settings: { ...ours.settings, ...theirs.settings },
      settingsAt: Math.max(ours.settingsAt, theirs.settingsAt),
    },
    spent: copies.flatMap((copy) => (holdsAnotherGame(copy) ? [] : copy.key)),
  };
}
