// The addresses that go into a snippet: this site's, and those that people type.
import { unquote } from '../src/core/options.js';

/** The folder in which this site has the drop-in files. */
export const SITE_FILES = new URL('dist/', location.href).href;

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const HOME_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|.+\.(local|lan|internal)|[\w-]+)$/;
/** A host, with no scheme before it. One word alone could as well be a folder. */
const BARE_HOST = /^(localhost|[^\s./:?#]+(\.[^\s./:?#]+)+|[\w-]+(?=:\d)|\[[\da-f:]+\])(:\d+)?([/?#]|$)/i;
const FILE_NAME = /[^/]+\.(html?|php|js|css|txt|zip)$/i;

const isLocal = ({ hostname }: URL): boolean => LOOPBACK.test(hostname) || HOME_NETWORK.test(hostname);

/** Says who cannot reach `address`, or is empty if everyone can. */
export function reachOf(address: string): string {
  if (!URL.canParse(address)) return '';
  const url = new URL(address);
  if (url.protocol === 'file:')
    return 'This address is a file: others can open it only from the same shared drive.';
  if (LOOPBACK.test(url.hostname))
    return `${url.host} is this computer alone: others cannot reach it. Publish it on the web first.`;
  if (isLocal(url)) return `${url.host} is on your own network: others cannot reach it from outside.`;
  return /^(http|ws):/.test(url.protocol)
    ? `${url.host} does not use https, so a page that does will block it.`
    : '';
}

/** The folder of a whole address as people type it, ending in a slash. Null if it is no such address. */
export function readFolder(typed: string): string | null {
  const text = unquote(typed.normalize('NFKC')).replace(/^\/\//, '');
  const isBare = BARE_HOST.test(text);
  // A file's name, such as "games.html", looks like a host.
  if (isBare && !text.includes('/') && FILE_NAME.test(text)) return null;
  const whole = isBare ? `https://${text}` : text.replace(/^ws/i, 'http');
  if (!/^https?:\/\/[^\s/]+([/?#]|$)/i.test(whole) || !URL.canParse(whole)) return null;
  const url = new URL(whole);
  // A password would be published with the snippet.
  if (url.username || url.password) return null;
  // URL allows signs, such as a comma, that no host has.
  if (!/^[\w.:[\]-]+$/.test(url.host)) return null;
  if (isBare && isLocal(url)) url.protocol = 'http:';
  return url.origin + url.pathname.replace(FILE_NAME, '').replace(/\/?$/, '/');
}

/** As `readFolder`, but it also takes a folder of the page's own site, such as `/games` or `./`. */
export function readCopy(typed: string): string | null {
  const text = unquote(typed);
  const isRelative = /^(\.{1,2}(\/|$)|\/(?!\/))[^?#\\]*$/.test(text);
  return isRelative ? text.replace(FILE_NAME, '').replace(/\/?$/, '/') : readFolder(text);
}
