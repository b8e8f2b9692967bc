// The files of dist/ and the front page, held in memory. No request reaches the disk, and each is compressed once.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import fresh from 'fresh';
import { lookup } from 'mrmime';
import Negotiator from 'negotiator';
import { frontPage, PAGE_HEADERS, withinDist } from '../routes.js';

/** The best first. Brotli's usual quality would keep the first visitor waiting for a second. */
const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
  identity: async (body: Buffer) => body,
};
type Encoding = keyof typeof ENCODERS;
const ENCODINGS = Object.keys(ENCODERS) as Encoding[];

interface File {
  body: Buffer;
  type: string;
  etag: string;
  encoded: Partial<Record<Encoding, Promise<Buffer>>>;
}

const fileOf = (body: Buffer, type: string): File => ({
  body,
  type,
  etag: `W/"${hash('sha1', body, 'base64url')}"`,
  encoded: {},
});

function typeOf(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

/** By their paths in an address. Links and hidden files are left out. */
function readFiles(dist: string): Map<string, File> {
  const files = new Map<string, File>();
  for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = encodeURI(`/${relative(dist, file).replaceAll(sep, '/')}`);
    if (entry.isFile() && !path.includes('/.')) files.set(path, fileOf(readFileSync(file), typeOf(path)));
  }
  const page = frontPage(readFileSync(join(dist, 'embed.html'), 'utf8'));
  return files.set('/', fileOf(Buffer.from(page), PAGE_HEADERS['content-type']));
}

export function fileServer(
  dist: string,
): (path: string, request: IncomingMessage, response: ServerResponse) => Promise<unknown> {
  const files = readFiles(dist);
  return async (path, request, response) => {
    const file = files.get(withinDist(path));
    if (!file) return response.writeHead(404).end();
    const headers = { etag: file.etag, 'cache-control': 'no-cache', vary: 'accept-encoding' };
    if (fresh(request.headers, headers)) return response.writeHead(304, headers).end();
    const accepted = new Negotiator(request).encodings(ENCODINGS);
    const encoding = ENCODINGS.find((each) => accepted.includes(each)) ?? 'identity';
    const body = await (file.encoded[encoding] ??= ENCODERS[encoding](file.body));
    response.writeHead(200, {
      ...headers,
      'content-type': file.type,
      'content-length': body.length,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
    });
    return response.end(body);
  };
}
