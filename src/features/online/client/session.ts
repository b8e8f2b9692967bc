import type { ReactiveController } from 'lit';
import type { GameTypes, OptionsOf } from '../../../core/definition.js';
import type { Address } from '../../../core/store/backend.js';
import { LanguageController } from '../../../element/language-controller.js';
import type { Invitation, Loan, OnlineHost } from '../registry.js';
import type { Translator } from '../../../i18n/translator.js';
import { Failure, notACode, unreachable } from './failures.js';
import { findCode } from './find-code.js';
import { GAMES, otherTag } from './games.js';
import { bringIntoView, LinkController } from './link-controller.js';
import { forgetOldRooms, lastRoomOf, seatIn, typedName, type Memory } from './saved-seats.js';
import { ONLINE_MESSAGES, type OnlineWord } from './messages.js';
import { openRoom } from './open-room.js';
import { gamesWithAServer, invitationTo, isPageOf, keyOf, linkOnServer } from './page-address.js';
import { RoomHome } from './room-backend.js';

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
  home: RoomHome<T> | null = null;
  readonly #loan: Loan<T>;
  readonly #host: OnlineHost;
  readonly #language: LanguageController<OnlineWord>;
  readonly #link: LinkController;
  #invitation: Promise<Invitation> | null = null;
  #lastServer: { text: string | null; url: URL | null } | undefined;
  #hasArrived = false;
  /** The room that the game was in when the page's address named another, until that one has answered. */
  #steppedOutOf: string | null = null;

  constructor(loan: Loan<T>) {
    this.#loan = loan;
    this.#host = loan.host;
    this.#language = new LanguageController(loan.host, { online: ONLINE_MESSAGES });
    this.#link = new LinkController(loan.host);
    loan.host.addController(this);
  }

  get t(): Translator<OnlineWord> {
    return this.#language.t;
  }

  get isInviting(): boolean {
    return !!this.#invitation;
  }

  /** The page's name for this device. Without one, the player may type one. */
  get givenName(): string | null {
    return this.home ? this.home.givenName : GAMES[this.#host.localName].nameIn(this.#loan.view().options);
  }

  addressOf(page: OptionsOf<T>): Address<T> | null {
    const room = page.room && findCode(page.room);
    const server = room && this.#server;
    if (!server) return null;
    return {
      name: `room ${server} ${room}`,
      open: ({ wake }, settings) => {
        this.failure = null;
        this.lastCode = room;
        const hadSeat = !!seatIn(server, room).get()?.isKnown;
        // The page is noted once, so that a room does not spread to each route that a single-page site goes on to.
        let lastRoom: Memory<string> | undefined;
        return (this.home = new RoomHome(this.#loan, {
          server,
          room,
          settings,
          wake,
          onWelcome: () => {
            (lastRoom ??= lastRoomOf(keyOf(this.#host))).set(room);
            this.#settleIn(room, hadSeat);
          },
          onDelay: ({ code, message }) => this.#loan.report(code, message),
          onEnd: (failure) => {
            lastRoom ??= lastRoomOf(keyOf(this.#host));
            if (lastRoom.get() === room) lastRoom.set(null);
            this.#endVisit(server, room, failure);
          },
        }));
      },
    };
  }

  linkTo(room: string): string {
    return invitationTo(this.#host, this.#server!, room);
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
    this.#loan.view().panels.closeToBoard();
    this.#setRoom(null);
  }

  rename(text: string): void {
    typedName.set(text.trim() || null);
    if (text.trim()) this.home?.claimSeat();
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const host = this.#host;
    if (!host.server || host.daily || !host.isConnected) return;
    if (this.#loan.view().panels.name !== 'online') this.failure = null;
    const linked = this.#link.takeNew();
    if (!this.#hasArrived) this.#arrive(linked);
    else if (linked) this.#follow(linked);
    else if (host.room && !this.home) this.#refuse(host.room);
  }

  /** A relative address is read once, so that a page which changes its own address stays in its room. */
  get #server(): URL | null {
    const text = this.#host.server;
    if (this.#lastServer?.text !== text) this.#lastServer = { text, url: readServer(this.#host) };
    return this.#lastServer.url;
  }

  /** A link comes before the page's own `room`, and that before the room that it was last in. */
  #arrive(linked: string | null): void {
    const host = this.#host;
    this.#hasArrived = true;
    forgetOldRooms();
    const room = linked || host.room || lastRoomOf(keyOf(host)).get();
    if (room) this.#setRoom(room);
    host.requestUpdate();
  }

  /** The link may be stale, or for the page's other game, so a seat in the present room is not given up. */
  #follow(room: string): void {
    if (this.home && this.lastCode !== room) {
      this.home.stepOut();
      this.home = null;
      this.#steppedOutOf ??= this.lastCode;
    }
    this.#setRoom(room);
  }

  /** Says why `addressOf` gave no address. */
  #refuse(room: string): void {
    const isCode = !!findCode(room);
    if (isCode && this.#server) return;
    this.#setRoom(null);
    this.#fail(isCode ? unreachable(this.#host.server!) : notACode(room));
  }

  async #openRoom(): Promise<Invitation> {
    const { definition, xstate, view } = this.#loan;
    const [rules, goal] = definition.termsOf(view().options) as [string, number?];
    const wish = { game: definition.tag, name: this.givenName ?? typedName.get(), terms: { rules, goal } };
    try {
      const server = this.#server;
      if (!server) throw unreachable(this.#host.server!);
      const room = await openRoom(xstate, server, wish);
      this.#setRoom(room);
      return { room, url: this.linkTo(room) };
    } catch (failure) {
      this.#fail(failure as Failure);
      throw failure;
    }
  }

  #settleIn(room: string, hadSeat: boolean): void {
    this.#steppedOutOf = null;
    // After a reload, a link to another room would win over this one.
    if (!this.#link.leadsTo(room)) this.#link.remove();
    if (!this.#link.takeFollowed(room)) return;
    bringIntoView(this.#host);
    const { room: view, happenings } = this.home!;
    happenings.followedOwnLink = hadSeat && view!.seat !== null && !happenings.turnsMissed && !happenings.lastGame;
  }

  #endVisit(server: URL, room: string, failure: Failure | null): void {
    const host = this.#host;
    const wasFollowed = this.#link.takeFollowed(room);
    const wayBack = this.#steppedOutOf;
    this.home = this.#steppedOutOf = null;
    if (findCode(host.room ?? '') === room && (failure || host.server)) this.#setRoom(null);
    if (!failure) return this.#link.leadsTo(room) ? this.#link.remove() : undefined;
    if (wayBack) this.lastCode = wayBack;
    if (failure.word === 'otherGame') return this.#leadToOtherGame(server, room, failure, wayBack);
    if (failure.isWorthRetrying) failure.room = room;
    this.#fail(failure);
    if (wasFollowed && gamesWithAServer(host)[0] === host) bringIntoView(host);
  }

  /** The page's own game of the room's kind comes first, and then the server's. */
  #leadToOtherGame(server: URL, room: string, failure: Failure, wayBack: string | null): void {
    const host = this.#host;
    const tag = otherTag(host.localName);
    const [neighbour] = gamesWithAServer(host, [tag]);
    if (neighbour && wayBack) this.#setRoom(wayBack);
    // A link in the page's address has reached that game already.
    if (neighbour && this.#link.leadsTo(room) && findCode(neighbour.getAttribute('room') ?? room) === room) return;
    if (neighbour) {
      this.#loan.view().panels.show(null);
      neighbour.setAttribute('room', room);
      return bringIntoView(neighbour);
    }
    if (isPageOf(server, host)) return location.replace(linkOnServer(server, tag, room, location.search));
    failure.elsewhere = linkOnServer(server, tag, room);
    this.#fail(failure);
  }

  #fail(failure: Failure): void {
    const { panels } = this.#loan.view();
    this.failure = failure;
    if (panels.name !== 'online') panels.show('online');
    this.#loan.report(failure.code, failure.message);
  }

  /** The attribute too, so that the page can leave by removing it. */
  #setRoom(room: string | null): void {
    if (room) return this.#host.setAttribute('room', room);
    this.#host.removeAttribute('room');
    this.#host.room = null;
  }
}
