import ipaddr from 'ipaddr.js';

/** The key under which limits count an address: itself, or in IPv6 its /64 network, since one home has all of that. */
export function addressGroupOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
