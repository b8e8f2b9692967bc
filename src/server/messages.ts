// Reads what a device has sent. Each message is built anew, so nothing unchecked is stored or passed on.
import type { Terms } from '../core/definition.js';
import { clip, Reader } from '../core/reader.js';
import { MAX_NAME, VERSION, type Hello, type PlayEvent, type ToServer } from '../features/online/protocol.js';
import { Refused } from './refused.js';

const PLAY_EVENTS = ['ROLL', 'PASS', 'UNDO', 'HOLD', 'SCORE'] as const;

const readFlag = (part: Reader): boolean => part.flag();
const readText = (part: Reader): string => part.text();

export function readPlayEvent(part: Reader): PlayEvent {
  const type = part.get('type').oneOf(PLAY_EVENTS);
  if (type === 'HOLD') return { type, index: part.get('index').whole() };
  if (type === 'SCORE') return { type, row: part.get('row').text(), column: part.get('column').whole() };
  return { type };
}

function readName(part: Reader): string | null {
  const name = part.value ?? '';
  part.expect(typeof name === 'string', 'text');
  return clip((name as string).trim(), MAX_NAME) || null;
}

/** A short secret could be guessed. */
function readSecret(part: Reader): string {
  const secret = part.text();
  part.expect(secret.length >= 20 && secret.length <= 100, 'text of 20 to 100 characters');
  return secret;
}

const readTerms = (part: Reader): Terms => ({
  ...part.optional('rules', readText),
  ...part.optional('goal', (goal) => goal.whole()),
});

function readHello(message: Reader): Hello {
  // This comes first, since a newer hello may have any shape.
  const version = message.get('version').whole(1);
  if (version > VERSION)
    throw new Refused('old-server', `This server speaks version ${VERSION} of the protocol, not ${version}.`);
  return {
    type: 'hello',
    version,
    game: message.get('game').text(),
    secret: readSecret(message.get('secret')),
    name: readName(message.get('name')),
    ...message.optional('claimed', readFlag),
    ...message.optional('terms', readTerms),
  };
}

function readFields(message: Reader): ToServer {
  const type = message.get('type').oneOf(['hello', 'move', 'name', 'stand-in', 'free-seat', 'check', 'leave']);
  switch (type) {
    case 'hello':
      return readHello(message);
    case 'move': {
      const part = message.get('event');
      const event = part.get('type').value === 'NEW_GAME' ? { type: 'NEW_GAME' as const } : readPlayEvent(part);
      return { type, number: message.get('number').whole(), event, ...message.optional('position', readText) };
    }
    case 'name':
      return { type, name: readName(message.get('name')), ...message.optional('claimed', readFlag) };
    case 'stand-in':
      return { type, seat: message.get('seat').whole(), ...message.optional('hasLeft', readFlag) };
    case 'free-seat':
      return { type, seat: message.get('seat').whole(), ...message.optional('to', readText) };
    default:
      return { type };
  }
}

/** Gives null for a malformed message. */
export function readMessage(text: string): ToServer | null {
  try {
    return readFields(new Reader(JSON.parse(text)));
  } catch (error) {
    if (error instanceof Refused) throw error;
    return null;
  }
}
