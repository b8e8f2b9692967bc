// A backup as text: JSON, gzipped, in base64, between two marks. Only base64's own signs are read, so whatever a chat
// or a mail does to the lines is of no account, and gzip's checksum finds any other change.
import { Reader } from '../../core/reader.js';
import { BACKUP_MESSAGES, type BackupWord } from './messages.js';

const VERSION = 1;
export const MAX_TEXT_SIZE = 20_000_000;
const MAX_JSON_SIZE = 200_000_000;
const LINE_LENGTH = 64;
const FAILURE = 'Cannot restore the backup';

export class BackupError extends Error {
  /** The message to show to a player. */
  readonly word: BackupWord;

  constructor(word: BackupWord, cause?: unknown) {
    super(`${FAILURE}. ${BACKUP_MESSAGES[word]}`, { cause });
    this.word = word;
  }
}

export async function pack(content: object): Promise<string> {
  const gzipped = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return [
    `SIXES-SEVENS BACKUP ${VERSION} BEGINS`,
    ...base64.match(new RegExp(`[^=]{1,${LINE_LENGTH}}`, 'g'))!,
    'BACKUP ENDS\n',
  ].join('\n');
}

/** A short text can unpack to a huge one. */
function limitSize(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_JSON_SIZE) throw new RangeError(`It unpacks to more than ${MAX_JSON_SIZE} bytes.`);
      stream.enqueue(chunk);
    },
  });
}

async function unzip(base64: string): Promise<unknown> {
  try {
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limitSize());
    return await new Response(json).json();
  } catch (cause) {
    throw new BackupError('backupDamaged', cause);
  }
}

/** Gives each different backup in `text`, which may be a whole thread of mail. */
export async function unpack(text: string): Promise<Reader[]> {
  if (text.length > MAX_TEXT_SIZE) throw new BackupError('backupTooLarge');
  const signs = text.replace(/&\w+;|<br ?\/?>|[^a-z\d+/]/gi, '');
  const [, ...found] = signs.split('SIXESSEVENSBACKUP');
  const begun = found.flatMap((rest) => {
    const [, version, base64] = /^(\d+)BEGINS(.*)/.exec(rest) ?? [];
    if (Number(version) > VERSION) throw new BackupError('backupIsNewer');
    return version ? base64 : [];
  });
  const backups = begun.flatMap((rest) => (rest.includes('BACKUPENDS') ? rest.split('BACKUPENDS', 1) : []));
  // A reply may quote only the start of a backup that is also there whole. Its first line tells which one it is.
  const isThereWhole = (rest: string): boolean =>
    rest.includes('BACKUPENDS') || backups.some((whole) => whole.startsWith(rest.slice(0, LINE_LENGTH)));
  if (!begun.every(isThereWhole)) throw new BackupError('backupCutShort');
  if (!backups.length) throw new BackupError('noBackup');
  const contents = await Promise.all([...new Set(backups)].map(unzip));
  return contents.map((content) => new Reader(content, 'backup', FAILURE));
}
