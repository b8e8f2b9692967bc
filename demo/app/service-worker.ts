// Keeps one whole release of the site, and serves every page from it.
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The build supplies both. Each file has its hash, and each page names the release. */
declare const FILES: PrecacheEntry[];
declare const RELEASE: string;

/** The DOM's types and a worker's cannot share a project. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { includeUncontrolled: true }): Promise<{ id: string; url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'message',
    listener: (event: { source: { id: string }; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

// A host may still serve part of the last release. The install then fails, and is tried again at the next visit.
// Pages are not held to a hash, since many hosts add to them.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isStale = request.url.endsWith('.html') && !(await response.clone().text()).includes(RELEASE);
      return response.ok && !isStale ? response : null;
    },
  },
]);

precacheAndRoute(FILES, {
  // `/?game=…` is left to the network, where a game server may have a page of its own.
  ignoreURLParametersMatching: [/^(?!game$)/],
  urlManipulation({ url: { origin, pathname, searchParams } }) {
    const page = searchParams.has('design') ? pathname.replace(/\/$/, '/index.html') : pathname;
    return [new URL(origin + page), new URL(`${origin}${page}.html`)];
  },
});
clientsClaim();

/** Any page but the one that asked would be left half in the old release. That one may have gone, or be reloading. */
async function takeOverIfAlone(asker: string): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length === 1 && ours[0].id === asker) await self.skipWaiting();
}

self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.source.id)));
