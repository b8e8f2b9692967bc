import type { Definition, GameTypes } from '../../core/definition.js';
import type { Homes } from '../../core/store/backend.js';
import { DailyHome, seriesOf } from '../daily/backend.js';
import { StorageHome } from './synced-storage.js';

/** Where a page's options say that its game lives. */
export const homesOf =
  <T extends GameTypes>(definition: Definition<T>): Homes<T> =>
  (page) => {
    const { daily, storageKey } = page;
    if (daily)
      return {
        name: `daily ${seriesOf(definition, page)}`,
        open: (signals) => new DailyHome(definition, page, signals),
      };
    if (storageKey === null) return null;
    return { name: `key ${storageKey}`, open: (signals) => new StorageHome(definition, storageKey, signals) };
  };
