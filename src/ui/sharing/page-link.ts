// The address that a game may hand to other people. A page's own can hold a login token, or a path on a disk.
import { onePerPage } from '../../core/once.js';
import { webAddress } from '../../core/options.js';

/** The parameter of a page's address that holds a room's code. */
export const ROOM_PARAMETER = 'game-room';

/** The `#/…` or `#!/…` of a single-page site. One with `=` or `&` in it carries values, and is no route. */
export const routeOf = ({ hash }: URL): string => /^#!?\/[^?=&]*(?=\?|$)/.exec(hash)?.[0] ?? '';

function warnOfDroppedQuery(host: Element): void {
  const page = onePerPage('links', () => ({ isWarned: false }));
  if (!page.isWarned)
    console.warn(
      `<${host.localName}> leaves this page's query out of the links that players share. If they need it, set share-url, or add a <link rel="canonical">.`,
    );
  page.isWarned = true;
}

/** Gives null on a page that has no web address. `address` is the page's, unless another stands for it. */
export function pageLink(host: Element, shareUrl: string | null, address = host.ownerDocument.URL): URL | null {
  const given = shareUrl && webAddress(shareUrl, host.baseURI);
  const page = webAddress(address);
  if (given || !page) return given || null;
  const plain = page.origin + page.pathname;
  const canonical = webAddress(
    host.ownerDocument.querySelector<HTMLLinkElement>('link[rel~=canonical i]')?.href ?? '',
  );
  if (canonical && canonical.origin + canonical.pathname === plain)
    return new URL(plain + canonical.search + routeOf(page));
  if ([...page.searchParams.keys()].some((name) => name !== ROOM_PARAMETER)) warnOfDroppedQuery(host);
  return new URL(plain + routeOf(page));
}
