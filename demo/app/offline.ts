// The page's side of the service worker. A new release waits in the background until a page has just opened.

let isInUse = false;
for (const type of ['pointerdown', 'keydown', 'game-start', 'game-roll'])
  addEventListener(type, () => (isInUse = true), { capture: true, once: true });

function takeNewRelease(waiting: ServiceWorker): void {
  // A page that is in use by then has all of its own release, and goes on with it.
  navigator.serviceWorker.addEventListener('controllerchange', () => isInUse || location.reload(), { once: true });
  waiting.postMessage('take over');
}

/** A worker outlives its site. Another program on the same port, such as the game server, must not stay hidden by it. */
async function leaveIfGone(registration: ServiceWorkerRegistration, script: URL): Promise<void> {
  const response = await fetch(script, { method: 'HEAD' }).catch(() => null);
  if (response?.status === 404) await registration.unregister();
}

export async function workOffline(root: URL): Promise<void> {
  const script = new URL('service-worker.js', root);
  // The site works without a worker, which a browser may refuse.
  const registration = await navigator.serviceWorker.register(script).catch(() => null);
  if (!registration) return;
  if (registration.waiting && navigator.serviceWorker.controller && !isInUse) takeNewRelease(registration.waiting);

  const lookForRelease = (): void => {
    if (navigator.onLine && !document.hidden) registration.update().catch(() => leaveIfGone(registration, script));
  };
  // An installed app may be put away and brought back for weeks, and never open a page.
  document.addEventListener('visibilitychange', lookForRelease);
  lookForRelease();
}
