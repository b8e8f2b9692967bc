import type { GameTypes, StoreDefinition } from '../../core/definition.js';
import type { GameBackend, StoreCallbacks } from '../../core/store/backend.js';
import type { Plugin, PluginContext } from '../../element/plugin.js';
import { SyncedStorage } from './synced-storage.js';

/** Saves the game under the page's `storage-key`. */
export function storagePlugin<T extends GameTypes>({
  host,
  definition,
}: PluginContext<T, { storageKey: string | null }, StoreDefinition<T>>): Plugin<T> {
  function open(key: string, store: StoreCallbacks): GameBackend<T> {
    const storage = new SyncedStorage(definition, key, store);
    return { storage, update: (tab) => storage.update(tab), close: () => storage.close() };
  }
  return {
    backend() {
      const { storageKey } = host;
      return storageKey === null ? null : { key: `key ${storageKey}`, open: (store) => open(storageKey, store) };
    },
  };
}
