import type { ActorRefFrom } from 'xstate';
import type { GameTypes } from '../../../core/definition.js';
import type { OnlineContext } from '../registry.js';
import { connectionMachine } from './connection-machine.js';
import { PING, PONG, type Hello, type ToDevice, type ToServer } from '../protocol.js';

export interface ConnectionListener {
  hello(): Hello;
  /** The connection counts as open only once its first `room` has been passed on here. */
  onMessage(message: ToDevice): void;
  onPong?(): void;
  /** The connection has opened or closed. `failed` means that nobody wanted it closed. */
  onChange?(failed: boolean): void;
}

/** Runs `connectionMachine` on real sockets. */
export class Connection {
  listener: ConnectionListener;
  readonly #address: string;
  readonly #actor: ActorRefFrom<ReturnType<typeof connectionMachine>>;
  #socket: WebSocket | null = null;
  #watching: AbortController | null = null;

  constructor(xstate: OnlineContext<GameTypes>['xstate'], address: string, listener: ConnectionListener) {
    this.#address = address;
    this.listener = listener;
    const actions = {
      connect: () => this.#connect(),
      disconnect: () => this.#disconnect(),
      ping: () => this.#socket!.send(PING),
    };
    this.#actor = xstate.createActor(connectionMachine(xstate).provide({ actions })).start();
    let wasOpen = false;
    this.#actor.subscribe((snapshot) => {
      const failed = snapshot.matches('down');
      if (failed || wasOpen !== this.isOpen) this.listener.onChange?.(failed);
      wasOpen = this.isOpen;
    });
  }

  get isOpen(): boolean {
    return this.#actor.getSnapshot().matches({ up: 'open' });
  }

  /** Connects, and connects again whenever the connection is lost, until `close()`. */
  open(): void {
    if (this.#watching) return;
    const { signal } = (this.#watching = new AbortController());
    const check = (): void => this.#actor.send({ type: 'CHECK' });
    addEventListener('pageshow', ({ persisted }) => persisted && check(), { signal });
    addEventListener('visibilitychange', () => document.hidden || check(), { signal });
    addEventListener('online', check, { signal });
    addEventListener('pagehide', () => this.#actor.send({ type: 'SLEEP' }), { signal });
    check();
  }

  close(): void {
    if (!this.#watching) return;
    this.#watching.abort();
    this.#watching = null;
    this.#actor.send({ type: 'SLEEP' });
  }

  send(message: ToServer): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect(): void {
    const closed = (): void => this.#actor.send({ type: 'CLOSED' });
    try {
      this.#socket = new WebSocket(this.#address);
    } catch {
      // A secure page may not connect a plain server.
      return closed();
    }
    this.#socket.onopen = () => this.send(this.listener.hello());
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(data);
    this.#socket.onclose = closed;
  }

  #receive(text: string): void {
    if (text === PONG) {
      this.#actor.send({ type: 'PONG' });
      return this.listener.onPong?.();
    }
    const message = JSON.parse(text) as ToDevice;
    this.listener.onMessage(message);
    if (message.type === 'room') this.#actor.send({ type: 'WELCOMED' });
  }

  #disconnect(): void {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
