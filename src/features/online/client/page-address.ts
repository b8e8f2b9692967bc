// A room's code in the address of the page.
import { onlineRegistry, type OnlineHost } from '../registry.js';
import { pageLink, ROOM_PARAMETER, routeOf } from '../../../ui/sharing/page-link.js';

/** A mail program may have left `&amp;` in a link. */
const ROOM = new RegExp(`^(amp;)?${ROOM_PARAMETER}=`);
/** What advertisers and social sites add to a link. */
const TRACKING =
  /^(utm_\w+|(fb|g|d|y|tw|tt)clid|msclkid|[gw]braid|gad_\w+|igsh(id)?|mc_[ce]id|_g[al]|_hs(enc|mi)|mkt_tok|srsltid|li_fat_id)(=|$)/;

/** As written, since the page may not read its query as `URLSearchParams` does. */
const parametersOf = ({ search }: URL): string[] => search.slice(1).split('&').filter(Boolean);

function withRoom(address: URL | string, room: string | null): URL {
  const url = new URL(address);
  const others = parametersOf(url).filter((parameter) => !ROOM.test(parameter));
  url.search = [...others, ...(room ? [`${ROOM_PARAMETER}=${room}`] : [])].join('&');
  return url;
}

const folderOf = ({ protocol, host, pathname }: URL): string =>
  `${protocol.replace('ws', 'http')}//${host}${pathname.replace(/\/?$/, '/')}`;

/** The page that a game server has of its own, opening on a room of the game `slug`. `query` gives its look. */
export function linkOnServer(server: URL, slug: string, room: string, query = ''): string {
  const url = new URL(folderOf(server) + query);
  for (const name of ['rules', 'goal']) url.searchParams.delete(name);
  url.searchParams.set('game', slug);
  return withRoom(url, room).href;
}

export const isPageOf = (server: URL, { ownerDocument }: Element): boolean =>
  folderOf(server) === folderOf(new URL(ownerDocument.URL));

export function invitationTo(host: OnlineHost, server: URL, slug: string, room: string): string {
  const page = pageLink(host, host.shareUrl);
  return page ? withRoom(page, room).href : linkOnServer(server, slug, room);
}

/** What the page's address gives for a room, which may have more after the code. */
export function linkedRoom(host: OnlineHost): string | null {
  const parameter = parametersOf(new URL(host.ownerDocument.URL)).findLast((each) => ROOM.test(each));
  return parameter?.replace(ROOM, '') || null;
}

export function unlink({ ownerDocument: page }: OnlineHost): void {
  const { history } = page.defaultView!;
  history.replaceState(history.state, '', withRoom(page.URL, null));
}

/** The games beside `host`, and itself, that could be in a room. */
export function gamesWithAServer(host: OnlineHost, tags = [...onlineRegistry().tags]): OnlineHost[] {
  const games = (host.getRootNode() as ParentNode).querySelectorAll<OnlineHost>(tags.join());
  // One that is not yet defined has only its attributes.
  return [...games].filter((game) => (game.server ?? game.getAttribute('server')) && !game.daily);
}

/** Which of the page's games of its kind `host` is, from 0. */
export const placeOf = (host: OnlineHost): number => gamesWithAServer(host, [host.localName]).indexOf(host);

/** Takes the tracking parameters out of text that ends in a query. */
export function untracked(address: string): string {
  const [path, ...query] = address.split('?');
  const kept = query
    .join('?')
    .split('&')
    .filter((parameter) => parameter && !TRACKING.test(parameter));
  return kept.length ? `${path}?${kept.join('&')}` : path;
}

/** Names one game on one page. */
export function keyOf(host: OnlineHost): string {
  const url = withRoom(host.ownerDocument.URL, null);
  return untracked(`${host.localName}.${placeOf(host)}${url.pathname}${url.search}`) + routeOf(url);
}
