import { fold } from '../../../core/options.js';
import { ROOM_PARAMETER } from '../../../ui/sharing/page-link.js';
import { CODE_LENGTH, CODE_SIGNS, readCode } from '../protocol.js';

const SIGN = `[${CODE_SIGNS}]`;
const CODE = new RegExp(`(?<![a-z\\d])(?:${SIGN}[\\s\\p{Pd}]*){${CODE_LENGTH - 1}}${SIGN}(?![a-z\\d])`, 'giu');

/** Unlike `decodeURIComponent`, this takes a stray `%`. */
const unescaped = (text: string): string => new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('')!;

/** Finds a room's code in what people paste: a code or a link, with whatever a chat has put round it. */
export function findCode(text: string): string | null {
  const [words, linked] = fold(unescaped(text)).split(`${ROOM_PARAMETER}=`);
  const codes = (linked?.split(/[&#]/)[0] ?? words).match(CODE) ?? [];
  // With no link to say which is meant, a telephone number could be taken for the code.
  return codes[0] && (linked || codes.length === 1) ? readCode(codes[0]) : null;
}
