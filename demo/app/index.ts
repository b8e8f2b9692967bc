// On every page of the site: what makes it an app.
import { useBrowserLanguage } from './language.js';
import { workOffline } from './offline.js';

const root = new URL('.', (document.currentScript as HTMLScriptElement).src);

/** Firefox puts the question to the player, so it waits until there is something to keep. */
function keepStorage(): void {
  const asked = new AbortController();
  const ask = (): void => {
    asked.abort();
    void navigator.storage.persist();
  };
  // A party has no `game-start`.
  for (const type of ['game-start', 'game-roll']) addEventListener(type, ask, { signal: asked.signal });
  document.querySelector('sixes-sevens-lab')?.addEventListener('click', ask, { signal: asked.signal });
}

// A design is a bookmark of the builder, which may have been made while the builder was on the front page.
const isFrontPage = [root.pathname, `${root.pathname}index.html`].includes(location.pathname);
if (isFrontPage && new URLSearchParams(location.search).has('design'))
  location.replace(`build.html${location.search}`);

useBrowserLanguage(root);
// Plain HTTP, as on a home network, has neither. Nor has a private window of some browsers.
if (navigator.storage) keepStorage();
if (navigator.serviceWorker && location.protocol !== 'file:')
  addEventListener('load', () => void workOffline(root));
