// The browser's `storage` event reaches only other pages, so a page sends one of its own for its other games.

const OWN_WRITE = 'sixes-sevens-stored';

export function announceWrite(key: string, newValue: string): void {
  dispatchEvent(new StorageEvent(OWN_WRITE, { key, newValue }));
}

/** Calls `onWrite` with each text that a watched key is given, and with nulls when it may have been emptied. */
export function watchWrites(
  isWatched: (key: string) => boolean,
  onWrite: (text: string | null, key: string | null) => void,
  signal: AbortSignal,
): void {
  function listener(event: Event): void {
    const { key, newValue, storageArea } = event as StorageEvent;
    // After `clear()` the key is null.
    if ((key === null || isWatched(key)) && (!storageArea || storageArea === localStorage)) onWrite(newValue, key);
  }
  for (const type of ['storage', OWN_WRITE]) addEventListener(type, listener, { signal });
}
