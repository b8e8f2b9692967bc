// Where the links that players share from embed.html lead.
import { webAddress } from '../../core/options.js';
import { bare, readStyle } from './address.js';

/** With the CSS properties, these make the same game in the same look. A name, a key or a token is one visitor's own. */
const KEPT = ['game', 'rules', 'goal', 'daily', 'seed', 'shareurl', 'theme', 'fit', 'lang'];

/** This page's address, with only what a friend needs of its `query`. */
export function ownAddress(query: [name: string, value: string][]): string {
  const kept = query.filter(([name, text]) => KEPT.includes(bare(name)) || readStyle(name, text)?.value);
  const url = new URL(location.href);
  url.hash = url.username = url.password = '';
  url.search = String(new URLSearchParams(kept)).replace(/=(?=&|$)/g, '');
  return url.href;
}

/** Anyone can write this page's address, so a `share-url` in it may lead only to this site or to the one round the frame. */
export function isNearby(address: string): boolean {
  // Firefox does not list a frame's ancestors.
  const around = parent === window ? '' : (location.ancestorOrigins?.[0] ?? document.referrer);
  const origin = webAddress(address, location.href)?.origin;
  return !!origin && [location.origin, webAddress(around)?.origin].includes(origin);
}
