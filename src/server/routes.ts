// What an address leads to, on every host: a room, the page, or a file of dist/.
import { CODE_LENGTH, CODE_SIGNS, NEW_ROOM, readCode } from '../features/online/protocol.js';
import type { ConnectionInfo } from './connection.js';
import { noRoom, Refused } from './refused.js';

export interface UpgradeRequest {
  /** The request's path. */
  path: string;
  /** The request's `Origin` and `Host` headers. */
  origin?: string | null;
  host?: string | null;
}

/** Even with no vowels, some codes would spell what nobody wants to read out to a class. */
const UNWANTED = /KKK|FCK|XXX|666/;

function drawCode(): string {
  // A word is so much larger than the number of signs that none is noticeably favoured.
  const words = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  const code = Array.from(words, (word) => CODE_SIGNS[word % CODE_SIGNS.length]).join('');
  return UNWANTED.test(code) ? drawCode() : code;
}

/** Reads a site's address as browsers give it in `Origin`. */
export function readOrigin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error(`"${text}" is not an origin, such as https://example.org.`);
}

/** With no `origins`, any site is allowed. The server's own page always is. */
const isAllowed = ({ origin, host }: UpgradeRequest, origins: string[]): boolean =>
  !origins.length || [...origins, `http://${host}`, `https://${host}`].includes(origin ?? '');

/** Finds a WebSocket's room. A browser cannot read an HTTP status, so a refusal is sent over the socket itself. */
export function routeConnection(request: UpgradeRequest, origins: string[]): ConnectionInfo | Refused {
  if (!isAllowed(request, origins)) return new Refused('origin', 'This server may not be used from this site.');
  const room = /\/rooms\/([^/]+)$/.exec(request.path)?.[1] ?? '';
  const opens = room === NEW_ROOM;
  const code = opens ? drawCode() : readCode(room);
  return code ? { code, opens, since: Date.now() } : noRoom();
}

/** A proxy that strips its sub-path may leave no slash at the start, or two. */
export const tidyPath = (path: string): string => path.replace(/^\/*/, '/');

export const HEALTH_PATH = '/health';

export function healthAnswer(canStore: boolean): { status: number; headers: Record<string, string>; text: string } {
  const headers = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
  return canStore
    ? { status: 200, headers, text: 'ok\n' }
    : { status: 503, headers, text: 'Moves cannot be stored.\n' };
}

/** A file is at `/online.js`, and also at `/dist/online.js`, where the manual's examples look for it. */
export const withinDist = (path: string): string => path.replace(/^\/dist\//, '/');

/** embed.html with this server as its own. The address is relative, so that it holds behind any proxy. */
export const frontPage = (embed: string): string => embed.replace('<main>', '<main data-server=".">');

export const PAGE_HEADERS = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' };
