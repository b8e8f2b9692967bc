import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../../core/definition.js';
import type { BackendSource } from '../../../core/store/backend.js';
import type { LanguageController } from '../../../element/language-controller.js';
import type { Invitation, OnlineContext, OnlineHost } from '../registry.js';
import type { Translator } from '../../../i18n/translator.js';
import { Failure, notACode, unreachable } from './failures.js';
import { findCode } from './find-code.js';
import { bringIntoView, LinkController } from './link-controller.js';
import { forgetOldRooms, lastRoomOf, seatIn, typedName, type Saved } from './saved-seats.js';
import { ONLINE_MESSAGES, type OnlineWord } from './messages.js';
import { openRoom } from './open-room.js';
import { gamesWithAServer, invitationTo, isPageOf, keyOf, linkOnServer } from './page-address.js';
import { RoomBackend } from './room-backend.js';

function readServer({ server, baseURI }: OnlineHost): URL | null {
  // "play.example.org" and "localhost:8067" are hosts, though a browser would read them as a file and a scheme.
  const isBareHost = /^([\w-]+(\.[\w-]+)+|localhost)(:\d+)?(\/|$)/.test(server!);
  // A saved page has no scheme to lend.
  const text = isBareHost ? `${baseURI.startsWith('http') ? '' : 'https:'}//${server}` : server!;
  return URL.canParse(text, baseURI) ? new URL(text, baseURI) : null;
}

/** Takes one game into rooms and out of them. The game is in the room that its `room` option names. */
export class Session<T extends GameTypes> implements ReactiveController {
  /** Why the last try at a room came to nothing. */
  failure: Failure | null = null;
  /** Of the last room that was tried or left. It is offered as the way back. */
  lastCode = '';
  backend: RoomBackend<T> | null = null;
  readonly #context: OnlineContext<T>;
  readonly #host: OnlineHost;
  readonly #language: LanguageController<OnlineWord>;
  readonly #link: LinkController;
  #invitation: Promise<Invitation> | null = null;
  #lastServer: { text: string | null; url: URL | null } | undefined;
  #hasStarted = false;
  /** The room that the game was in when the page's address named another, until that one has answered. */
  #previousRoom: string | null = null;

  constructor(context: OnlineContext<T>) {
    this.#context = context;
    this.#host = context.host;
    this.#language = new context.LanguageController(context.host, () => [{ online: ONLINE_MESSAGES }]);
    this.#link = new LinkController(context.host);
    context.host.addController(this);
  }

  get t(): Translator<OnlineWord> {
    return this.#language.t;
  }

  get isInviting(): boolean {
    return !!this.#invitation;
  }

  /** The page's name for this device. Without one, the player may type one. */
  get givenName(): string | null {
    const { definition, store } = this.#context;
    return this.backend ? this.backend.givenName : definition.multiplayer.nameIn(store.snapshot.options);
  }

  findBackend(): BackendSource<T> | null {
    const room = this.#host.room && findCode(this.#host.room);
    const server = room && this.#server;
    if (!server) return null;
    return {
      key: `room ${server} ${room}`,
      open: ({ invalidate }) => {
        this.failure = null;
        this.lastCode = room;
        const hadSeat = !!seatIn(server, room).get()?.isKnown;
        // The page is noted once, so that a room does not spread to each route that a single-page site goes on to.
        let lastRoom: Saved<string> | undefined;
        return (this.backend = new RoomBackend(this.#context, {
          server,
          room,
          invalidate,
          onWelcome: () => {
            (lastRoom ??= lastRoomOf(keyOf(this.#host))).set(room);
            this.#onWelcome(room, hadSeat);
          },
          onDelay: ({ code, message }) => this.#context.report(code, message),
          onEnd: (failure) => {
            lastRoom ??= lastRoomOf(keyOf(this.#host));
            if (lastRoom.get() === room) lastRoom.set(null);
            this.#onRoomClosed(server, room, failure);
          },
        }));
      },
    };
  }

  linkTo(room: string): string {
    return invitationTo(this.#host, this.#server!, this.#context.definition.multiplayer.slug, room);
  }

  invite(): Promise<Invitation> {
    this.failure = null;
    this.#host.requestUpdate();
    return (this.#invitation ??= this.#openRoom().finally(() => {
      this.#invitation = null;
      this.#host.requestUpdate();
    }));
  }

  /** Takes a code, or a whole link. */
  join(text: string): void {
    const room = findCode(text);
    if (room) this.#setRoom(room);
    else this.#fail(notACode(text));
  }

  leave(): void {
    this.#context.view().panels.closeToBoard();
    this.#setRoom(null);
  }

  rename(text: string): void {
    typedName.set(text.trim() || null);
    if (text.trim()) this.backend?.claimSeat();
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const host = this.#host;
    if (!host.server || host.daily || !host.isConnected) return;
    if (this.#context.view().panels.name !== 'online') this.failure = null;
    const linked = this.#link.takeNew();
    if (!this.#hasStarted) this.#joinFirstRoom(linked);
    else if (linked) this.#follow(linked);
    else if (host.room && !this.backend) this.#refuse(host.room);
  }

  /** A relative address is read once, so that a page which changes its own address stays in its room. */
  get #server(): URL | null {
    const text = this.#host.server;
    if (this.#lastServer?.text !== text) this.#lastServer = { text, url: readServer(this.#host) };
    return this.#lastServer.url;
  }

  /** A link comes before the page's own `room`, and that before the room that it was last in. */
  #joinFirstRoom(linked: string | null): void {
    const host = this.#host;
    this.#hasStarted = true;
    forgetOldRooms();
    const room = linked || host.room || lastRoomOf(keyOf(host)).get();
    if (room) this.#setRoom(room);
    host.requestUpdate();
  }

  /** The link may be stale, or for the page's other game, so a seat in the present room is not given up. */
  #follow(room: string): void {
    if (this.backend && this.lastCode !== room) {
      this.backend.disconnect();
      this.backend = null;
      this.#previousRoom ??= this.lastCode;
    }
    this.#setRoom(room);
  }

  /** Says why `findBackend` gave none. */
  #refuse(room: string): void {
    const isCode = !!findCode(room);
    if (isCode && this.#server) return;
    this.#setRoom(null);
    this.#fail(isCode ? unreachable(this.#host.server!) : notACode(room));
  }

  async #openRoom(): Promise<Invitation> {
    const { definition, xstate, store } = this.#context;
    const terms = definition.termsOf(store.snapshot.options);
    const request = { game: definition.tag, name: this.givenName ?? typedName.get(), terms };
    try {
      const server = this.#server;
      if (!server) throw unreachable(this.#host.server!);
      const room = await openRoom(xstate, server, request);
      this.#setRoom(room);
      return { room, url: this.linkTo(room) };
    } catch (failure) {
      this.#fail(failure as Failure);
      throw failure;
    }
  }

  #onWelcome(room: string, hadSeat: boolean): void {
    this.#previousRoom = null;
    // After a reload, a link to another room would win over this one.
    if (!this.#link.leadsTo(room)) this.#link.remove();
    if (!this.#link.takeFollowed(room)) return;
    bringIntoView(this.#host);
    const { room: view, news } = this.backend!;
    news.followedOwnLink = hadSeat && view!.seat !== null && !news.turnsMissed && !news.lastGame;
  }

  #onRoomClosed(server: URL, room: string, failure: Failure | null): void {
    const host = this.#host;
    const wasFollowed = this.#link.takeFollowed(room);
    const wayBack = this.#previousRoom;
    this.backend = this.#previousRoom = null;
    if (findCode(host.room ?? '') === room && (failure || host.server)) this.#setRoom(null);
    if (!failure) return this.#link.leadsTo(room) ? this.#link.remove() : undefined;
    if (wayBack) this.lastCode = wayBack;
    if (failure.otherGame) return this.#leadToOtherGame(server, room, failure, wayBack);
    if (failure.isWorthRetrying) failure.room = room;
    this.#fail(failure);
    if (wasFollowed && gamesWithAServer(host)[0] === host) bringIntoView(host);
  }

  /** The page's own game of the room's kind comes first, and then the server's. */
  #leadToOtherGame(server: URL, room: string, failure: Failure, wayBack: string | null): void {
    const host = this.#host;
    const { tag, slug } = failure.otherGame!;
    const [neighbour] = gamesWithAServer(host, [tag]);
    if (neighbour && wayBack) this.#setRoom(wayBack);
    // A link in the page's address has reached that game already.
    if (neighbour && this.#link.leadsTo(room) && findCode(neighbour.getAttribute('room') ?? room) === room) return;
    if (neighbour) {
      this.#context.view().panels.show(null);
      neighbour.setAttribute('room', room);
      return bringIntoView(neighbour);
    }
    if (isPageOf(server, host)) return location.replace(linkOnServer(server, slug, room, location.search));
    failure.elsewhere = linkOnServer(server, slug, room);
    this.#fail(failure);
  }

  #fail(failure: Failure): void {
    const { panels } = this.#context.view();
    this.failure = failure;
    if (panels.name !== 'online') panels.show('online');
    this.#context.report(failure.code, failure.message);
  }

  /** The attribute too, so that the page can leave by removing it. */
  #setRoom(room: string | null): void {
    if (room) return this.#host.setAttribute('room', room);
    this.#host.removeAttribute('room');
    this.#host.room = null;
  }
}
