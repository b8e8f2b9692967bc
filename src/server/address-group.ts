import ipaddr from 'ipaddr.js';

/** What a limit counts an address under. In IPv6, one household has a whole network of addresses. */
export function householdOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
