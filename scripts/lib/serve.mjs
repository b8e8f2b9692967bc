/** A game server's rooms, and its own page with that page's script. An address with a `design` is the builder's. */
const GAME_SERVER_PATHS = ['/rooms/', '/online.js', '^/\\?(?!(.*&)?design=)(.*&)?game='];

/**
 * Serves `folder` under the path `base`, on the next free port, and stands in for a `gameServer` at its root.
 * Resolves with its address, those that it has on the network, and a way to stop.
 */
export async function serve(folder, { port = 8067, host = '127.0.0.1', base = '/', gameServer } = {}) {
  // Imported late, because `npm start` may have only just installed it.
  const { preview } = await import('vite');
  const toServer = GAME_SERVER_PATHS.map((path) => [path, { target: gameServer, ws: true, xfwd: true }]);
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    base,
    build: { outDir: folder },
    preview: { host, port, proxy: gameServer && Object.fromEntries(toServer) },
  });
  const [url, ...otherUrls] = [...server.resolvedUrls.local, ...server.resolvedUrls.network];
  return { url, otherUrls, close: () => server.close() };
}
