// The server on Node: one port for the rooms' WebSockets and for the files of dist/.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import proxyaddr from 'proxy-addr';
import { ROOM_LIMITS } from '../limits.js';
import { HEALTH_PATH, healthAnswer, tidyPath, routeConnection } from '../routes.js';
import { fileServer } from './files.js';
import { logFault } from './log-fault.js';
import { WebSocketServer } from './packages.js';
import { HOST_LIMITS } from './quotas.js';
import { Rooms } from './rooms.js';

export interface Settings {
  port: number;
  host: string;
  /** The database's file. */
  data: string;
  backup?: string;
  dist: string;
  origins: string[];
  /** The proxies whose `X-Forwarded-For` is believed. */
  proxies: string[];
}

export interface RunningServer {
  url: string;
  /** Rejects if the database is lost, or the last backup cannot be written. */
  close(): Promise<void>;
}

/** A proxy may send a whole address. `new URL` is no use here: it throws for some that Node's parser accepts. */
const pathOf = ({ url }: IncomingMessage): string => tidyPath(url!.replace(/^\w+:\/\/[^/?]*|\?.*/gs, ''));

/** Some proxies write `192.0.2.1:5678` or `[2001:db8::1]:5678`. A socket that has just closed has no address. */
const withoutPort = (address = ''): string => address.replace(/^\[(.*)\](?::\d+)?$|^([^:]*):\d+$/, '$1$2');

/** Whatever goes wrong with one request ends only that visitor's connection. */
function isolate({ socket }: IncomingMessage, answer: () => unknown): void {
  void logFault('A request has failed.', async () => {
    try {
      await answer();
    } catch (error) {
      socket.destroy();
      throw error;
    }
  });
}

export async function startServer(settings: Settings, limits = HOST_LIMITS): Promise<RunningServer> {
  const { port, host, dist, origins, proxies } = settings;
  const isProxy = proxyaddr.compile(proxies);
  const serveFile = fileServer(dist);
  const rooms = await Rooms.open(settings, limits);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const path = pathOf(request);
    if (path !== HEALTH_PATH) return serveFile(path, request, response);
    const { status, headers, text } = healthAnswer(await rooms.canStore());
    return response.writeHead(status, headers).end(text);
  }

  const server = createServer((request, response) => isolate(request, () => answer(request, response)));
  server.maxConnections = limits.tcpSockets;
  server.on('connection', (socket) => {
    const address = withoutPort(socket.remoteAddress);
    if (!isProxy(address, 0)) rooms.quotas.countTcpSocket(socket, address);
  });
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: ROOM_LIMITS.messageSize,
    // A flood is then read a message at a time, between other connections' messages.
    allowSynchronousEvents: false,
  });
  server.on('upgrade', (request, stream, head) =>
    isolate(request, () => {
      const info = routeConnection(
        { path: pathOf(request), origin: request.headers.origin, host: request.headers.host },
        origins,
      );
      const address = withoutPort(proxyaddr(request, (hop, index) => isProxy(withoutPort(hop), index)));
      sockets.handleUpgrade(request, stream, head, (ws) => rooms.connect(ws, info, address));
    }),
  );

  function stopListening(): void {
    server.close();
    server.closeAllConnections();
  }

  try {
    await once(server.listen(port, host), 'listening');
    server.on('error', (error) => console.error('A connection could not be accepted.', String(error)));
    // Only now, so that a start which fails again and again does not push out the older copy.
    await rooms.backUp();
  } catch (error) {
    stopListening();
    await rooms.close({ backUp: false });
    throw error;
  }
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    close() {
      stopListening();
      return rooms.close({ backUp: true });
    },
  };
}
