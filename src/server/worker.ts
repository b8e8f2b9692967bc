// The server on Cloudflare: a Worker that routes, and a Durable Object for each room.
import type * as Cloudflare from '@cloudflare/workers-types/index.js';
import { PING, PONG } from '../features/online/protocol.js';
import { RoomStore, SCHEMA, type Sql } from './room-store.js';
import { addressGroupOf } from './address-group.js';
import { DAY_MS, ROOM_LIMITS } from './limits.js';
import { Connection, refuse, type Socket, type ConnectionInfo } from './connection.js';
import { RoomGateway } from './room-gateway.js';
import { Refused } from './refused.js';
import {
  frontPage,
  HEALTH_PATH,
  healthAnswer,
  PAGE_HEADERS,
  readOrigin,
  tidyPath,
  routeConnection,
  withinDist,
} from './routes.js';

declare const Response: typeof Cloudflare.Response;
declare const WebSocketPair: typeof Cloudflare.WebSocketPair;
declare const WebSocketRequestResponsePair: typeof Cloudflare.WebSocketRequestResponsePair;

/** As wrangler.json binds them. */
interface Env {
  ROOMS: Cloudflare.DurableObjectNamespace;
  ASSETS: Cloudflare.Fetcher;
  /** Counts the new connections from each address. An operator's own configuration may leave it out. */
  RATE_LIMIT?: Cloudflare.RateLimit;
  /** The sites that may use the server, separated by spaces or commas. */
  ORIGINS?: string;
}

const NORMAL_CLOSURE = 1000;
/** Carries a `ConnectionInfo` from the Worker to the room's object. During a deploy, their versions may differ. */
const INFO_HEADER = 'visit';

/** Cloudflare holds back what is sent until what was written is safe. */
const socketOf = (ws: Cloudflare.WebSocket): Socket => ({
  send: (text) => ws.readyState === WebSocket.OPEN && ws.send(text),
  close: () => ws.close(NORMAL_CLOSURE),
});

/** Null once the room has closed the socket. */
const infoOf = (ws: Cloudflare.WebSocket): ConnectionInfo | null => ws.deserializeAttachment();

function upgrade(accept: (ws: Cloudflare.WebSocket) => void): Cloudflare.Response {
  const { 0: device, 1: ws } = new WebSocketPair();
  accept(ws);
  return new Response(null, { status: 101, webSocket: device });
}

/** The tables and the alarm are made at the first write, so that a wrong code leaves nothing behind. */
function sqlIn(storage: Cloudflare.DurableObjectStorage): Sql {
  const { sql } = storage;
  const isBlank = (): boolean => !sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'rooms'").toArray().length;
  return {
    read: (query, ...values) => (isBlank() ? [] : (sql.exec(query, ...values).toArray() as never[])),
    write(query, ...values) {
      if (isBlank()) {
        sql.exec(SCHEMA);
        void storage.setAlarm(Date.now() + ROOM_LIMITS.idleDays * DAY_MS);
      }
      sql.exec(query, ...values);
    },
  };
}

/** With no timer, a room's object hibernates whenever nobody moves, and is rebuilt from its storage and sockets. */
export class RoomObject {
  readonly #state: Cloudflare.DurableObjectState;
  readonly #store: RoomStore;
  readonly #connections = new WeakMap<Cloudflare.WebSocket, Connection>();
  #gateway?: RoomGateway;

  constructor(state: Cloudflare.DurableObjectState) {
    this.#state = state;
    this.#store = new RoomStore(sqlIn(state.storage));
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    const since = (ws: Cloudflare.WebSocket): number => infoOf(ws)?.since ?? 0;
    for (const ws of state.getWebSockets().sort((one, other) => since(one) - since(other))) this.#connectionOf(ws);
  }

  fetch(request: Cloudflare.Request): Cloudflare.Response {
    if (!request.headers.has(INFO_HEADER)) return this.#tryStoring();
    const info = JSON.parse(request.headers.get(INFO_HEADER)!) as ConnectionInfo;
    return upgrade((ws) => {
      this.#state.acceptWebSocket(ws);
      ws.serializeAttachment(info);
      this.#connectionOf(ws);
    });
  }

  webSocketMessage(ws: Cloudflare.WebSocket, data: string | ArrayBuffer): void {
    const connection = this.#connectionOf(ws);
    if (connection)
      this.#gateway!.receive(connection, typeof data === 'string' ? data : new TextDecoder().decode(data));
  }

  webSocketClose(ws: Cloudflare.WebSocket): void {
    const connection = this.#connectionOf(ws);
    if (connection) this.#gateway!.disconnect(connection);
  }

  webSocketError(ws: Cloudflare.WebSocket): void {
    this.webSocketClose(ws);
  }

  /** The alarm first rings when the room could have expired, and then daily. */
  async alarm(): Promise<void> {
    if (!this.#store.deleteIdle().length) return this.#state.storage.setAlarm(Date.now() + DAY_MS);
    this.#gateway?.reset();
    await this.#state.storage.deleteAll();
  }

  /** For the health check. Cloudflare turns the answer into an error if the write fails. */
  #tryStoring(): Cloudflare.Response {
    this.#state.storage.kv.put('checkedAt', Date.now());
    return new Response();
  }

  /** A socket may be new, or be one whose closing has woken the object. */
  #connectionOf(ws: Cloudflare.WebSocket): Connection | undefined {
    if (!this.#connections.has(ws)) this.#add(ws, infoOf(ws));
    return this.#connections.get(ws);
  }

  #add(ws: Cloudflare.WebSocket, info: ConnectionInfo | null): void {
    if (!info) return;
    const { send, close } = socketOf(ws);
    const socket: Socket = {
      send,
      // A dead connection never answers the close, and so is still listed when the object next wakes.
      close() {
        ws.serializeAttachment(null);
        close();
      },
      pingedAt: () => this.#state.getWebSocketAutoResponseTimestamp(ws)?.getTime() ?? 0,
      saveInfo: (known) => ws.serializeAttachment(known),
    };
    const connection = new Connection(socket, info);
    this.#connections.set(ws, connection);
    this.#gateway ??= new RoomGateway(info.code, this.#store);
    this.#gateway.add(connection);
  }
}

const originsOf = ({ ORIGINS }: Env): string[] => ORIGINS?.match(/[^\s,]+/g)?.map(readOrigin) ?? [];

async function isWithinLimit({ headers }: Cloudflare.Request, { RATE_LIMIT }: Env): Promise<boolean> {
  const key = addressGroupOf(headers.get('cf-connecting-ip') ?? '');
  return !RATE_LIMIT || (await RATE_LIMIT.limit({ key })).success;
}

/** Each room has storage of its own, so this can only ask one object, which is no room, to speak for them all. */
async function canStore(url: URL, env: Env): Promise<boolean> {
  try {
    // With a faulty list, nobody can enter a room.
    originsOf(env);
    return (await env.ROOMS.get(env.ROOMS.idFromName(HEALTH_PATH)).fetch(url.href)).ok;
  } catch (error) {
    console.error('Moves cannot be stored.', error);
    return false;
  }
}

/** Cloudflare compresses what is sent. The front page changes only when embed.html does, so they share an ETag. */
async function serve(request: Cloudflare.Request, url: URL, env: Env): Promise<Cloudflare.Response> {
  const { method } = request;
  if (method !== 'GET' && method !== 'HEAD')
    return new Response(null, { status: 405, headers: { allow: 'GET, HEAD' } });
  const path = tidyPath(url.pathname);
  if (path === HEALTH_PATH) {
    if (!(await isWithinLimit(request, env))) return new Response(null, { status: 429 });
    const { text, ...init } = healthAnswer(await canStore(url, env));
    return new Response(text, init);
  }
  const headers = { 'if-none-match': request.headers.get('if-none-match') ?? '' };
  const file = await env.ASSETS.fetch(url.origin + (path === '/' ? '/embed.html' : withinDist(path)), { headers });
  if (path !== '/' || file.status !== 200) return file;
  return new Response(frontPage(await file.text()), {
    headers: { ...PAGE_HEADERS, etag: file.headers.get('etag')! },
  });
}

export default {
  async fetch(request: Cloudflare.Request, env: Env): Promise<Cloudflare.Response> {
    const { url: address, headers } = request;
    if (!URL.canParse(address)) return new Response(null, { status: 400 });
    const url = new URL(address);
    if (headers.get('upgrade')?.toLowerCase() !== 'websocket') return serve(request, url, env);
    const info = (await isWithinLimit(request, env))
      ? routeConnection({ path: url.pathname, origin: headers.get('origin'), host: url.host }, originsOf(env))
      : new Refused('busy', 'Too many connections from this address.');
    if (info instanceof Refused)
      return upgrade((ws) => {
        ws.accept();
        refuse(socketOf(ws), info);
      });
    const room = env.ROOMS.get(env.ROOMS.idFromName(info.code));
    return room.fetch(address, { headers: { upgrade: 'websocket', [INFO_HEADER]: JSON.stringify(info) } });
  },
};
