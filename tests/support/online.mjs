// Devices in separate browser contexts, each with its own faulty line to one real server.
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, afterEach } from 'node:test';
import { brotliDecompressSync } from 'node:zlib';
import { inProject } from '../../scripts/lib/project.mjs';
import { NodeHost } from '../server/support/hosts.mjs';
import { FaultyProxy } from './faulty-proxy.mjs';
import { useFolder, usePages } from './pages.mjs';

/** In the page: the events heard, and `playOn()`, which makes this seat's moves until the game is over. */
const PLAYER = `<script>
  heard = [];
  for (const type of 'start roll bust pass score won change error online-error'.split(' '))
    addEventListener('game-' + type, ({ detail: { game, ...more } }) => heard.push({ type, ...more }));
  ROWS = 'ones twos threes fours fives sixes threeOfAKind fourOfAKind fullHouse smallStraight largeStraight yahtzee chance'.split(' ');
  moveOnce = () => game.pass
    ? (game.game.running > 9 && game.pass()) || game.roll()
    : (game.game.rollsLeft === 2 && !game.game.held[0] && game.toggleHold(0) && game.roll()) ||
      ROWS.some((row) => [0, 1, 2].some((column) => game.score(row, column))) || game.roll();
  playOn = () => new Promise((over) => {
    const act = () => game.game.phase === 'won' ? (game.removeEventListener('game-change', act), over()) : moveOnce();
    game.addEventListener('game-change', act);
    act();
  });
</script>`;

/** The first release's own files, as `released-online.js` and so on. */
const releasedScripts = () =>
  readdirSync(inProject('tests/fixtures/released')).map((name) => [
    `released-${basename(name, '.br')}`,
    brotliDecompressSync(readFileSync(inProject('tests/fixtures/released', name))),
  ]);

export async function useDevices() {
  // The pages are real files: Chromium lets only a page that came from loopback dial loopback.
  const folder = useFolder();
  symlinkSync(inProject('dist'), join(folder, 'dist'));
  for (const [name, script] of releasedScripts()) writeFileSync(join(folder, name), script);
  let written = 0;
  const [pages, host] = await Promise.all([usePages(folder, '/', /WebSocket/), new NodeHost().start()]);
  const proxies = [];
  const closeProxies = () => proxies.splice(0).forEach((proxy) => proxy.close());
  afterEach(closeProxies);
  after(closeProxies);

  /** Opens a page with one game, `at` a file name if that matters. `beside` is another device's page, whose browser and line this one shares. */
  async function device(
    tag,
    attributes = '',
    { query = '', at, beside, scripts = [tag, 'online'], more = '', ...options } = {},
  ) {
    const proxy = beside?.proxy ?? (await new FaultyProxy().start(() => host.url));
    if (!beside) proxies.push(proxy);
    const html = `${PLAYER}${scripts.map((name) => `<script src="/${name.startsWith('released') ? '' : 'dist/'}${name}.js"></script>`).join('')}
      ${more.replaceAll('SERVER', proxy.url)}<${tag} id="game" ${attributes} pace="instant" server="${proxy.url}"></${tag}>`;
    const file = at ?? `page${++written}.html`;
    writeFileSync(join(folder, file), `<!doctype html>${html}`);
    const page = await pages.newPage({ context: beside?.context(), ...options });
    await page.goto(pages.url + file + query);
    return Object.assign(page, { proxy });
  }

  /** Two devices in one room, and its code. The one to move comes first. */
  async function pair(tag, attributes = '') {
    const inviter = await device(tag, attributes);
    const { room } = await inviter.evaluate('game.invite()');
    const guest = await device(tag, attributes, { query: `?game-room=${room}` });
    for (const page of [inviter, guest]) await until(page, 'game.game.online?.present.join() === "true,true"');
    return [...((await inviter.evaluate('game.game.active')) ? [guest, inviter] : [inviter, guest]), room];
  }

  return { ...pages, folder, host, device, pair };
}

export const until = (page, holds) => page.waitForFunction(holds, null, { polling: 20, timeout: 60_000 });
export const untilStatus = (page, status) => until(page, `game.game.online?.status === '${status}'`);
export const untilWon = (page) => until(page, 'heard.some(({ type }) => type === "won")');
export const untilSeat = (page, seat) =>
  until(page, `game.game.online?.status === 'connected' && game.game.online.seat === ${seat}`);
export const part = (page, name) => page.locator(`#game [part~="${name}"]`);
export const untilText = (page, name, text) => part(page, name).filter({ hasText: text }).first().waitFor();

/** The game without what differs between devices. */
export const sharedGame = (page) => page.evaluate('({ ...game.game, online: null })');
export const movesHeard = (page) => page.evaluate('heard.filter(({ type }) => !/change|error/.test(type))');
export const errorsHeard = (page) => page.evaluate('heard.filter(({ type }) => /error/.test(type))');
