// A record that cannot be read is never written over. It moves to a key of its own.

const prefixOf = (key: string): string => `${key}.set-aside-`;

/** Moves `text` out of `key`, and gives the key where it now is. */
export function setAside(key: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const copyKey = prefixOf(key) + copy;
    if ((localStorage.getItem(copyKey) ?? text) !== text) continue;
    localStorage.setItem(copyKey, text);
    localStorage.removeItem(key);
    return copyKey;
  }
}

/** The keys of all that has been set aside from `key`, oldest first. */
export const setAsideKeys = (key: string): string[] =>
  Object.keys(localStorage)
    .filter((other) => other.startsWith(prefixOf(key)))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
