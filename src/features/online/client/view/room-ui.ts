import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import type { OnlineContext, OnlineView } from '../../registry.js';
import { sentences } from '../../../../i18n/translator.js';
import { hasFreeSeat, remarksOn, type Remark } from './remarks.js';
import { isOpenToArrivals, msUntilGone } from '../../seating.js';
import type { Session } from '../session.js';

export type PanelPage = 'invitation' | 'name' | 'seats';

/** What a room's view keeps between one drawing and the next: the panel's page, what has been said, and the countdown. */
export class RoomUi<T extends GameTypes> implements ReactiveController {
  readonly session: Session<T>;
  page: PanelPage = 'invitation';
  readonly #context: OnlineContext<T>;
  #topicsSaid: string[] = [];
  #hasFilled = false;
  #nextSecond?: ReturnType<typeof setTimeout>;

  constructor(context: OnlineContext<T>, session: Session<T>) {
    this.#context = context;
    this.session = session;
    context.host.addController(this);
  }

  /** Whether the next to come would get a seat. */
  takesPlayers(view: OnlineView<T>): boolean {
    return hasFreeSeat(view) || (!view.game.started && !!this.session.backend?.room?.seats.some(isOpenToArrivals));
  }

  /** Those that this player could free or give away, now or after a wait. */
  seatsToDecide({ game, online }: OnlineView<T>): number[] {
    const room = online?.status === 'connected' && this.session.backend?.room;
    if (!room || room.seat === null || (game.started && !room.watchers)) return [];
    return room.seats.flatMap(({ awayFor }, seat) => (awayFor === null ? [] : seat));
  }

  async showPage(page: PanelPage, opener?: EventTarget | null): Promise<void> {
    const { host, view } = this.#context;
    this.page = page;
    if (opener) view().panels.show('online', opener);
    host.requestUpdate();
    await host.updateComplete;
    if (page === 'name') host.shadowRoot!.getElementById('name')?.focus();
  }

  /** A phone has space for two things. The last turn is the first to give way, since the board shows that too. */
  footer(view: OnlineView<T>, usual: string): string {
    return sentences(...[...this.#remarks(view).map(([, text]) => text), usual].slice(0, 2));
  }

  hostUpdated(): void {
    const view = this.#context.view();
    this.#speak(view);
    this.#closeIfDone(view);
    this.#countDown();
  }

  #remarks(view: OnlineView<T>): Remark[] {
    const { t, backend } = this.session;
    return backend?.room && view.online?.status === 'connected'
      ? remarksOn(t, view, backend.room, backend.news)
      : [];
  }

  #speak(view: OnlineView<T>): void {
    const remarks = this.#remarks(view);
    for (const [topic, text] of remarks)
      if (!this.#topicsSaid.includes(topic)) view.narrator.announce([text], view.options);
    this.#topicsSaid = remarks.map(([topic]) => topic);
  }

  /** The invitation closes once the seats are full or the game has begun, unless the player is typing a name. */
  #closeIfDone(view: OnlineView<T>): void {
    const { panels, online, host } = view;
    const hadFilled = this.#hasFilled;
    this.#hasFilled = !!online && !this.takesPlayers(view) && (hadFilled || online.status === 'connected');
    if (panels.name !== 'online' || !online) return void (this.page = 'invitation');
    const isTyping = host.shadowRoot!.activeElement?.localName === 'input';
    const isDone =
      this.page === 'seats' ? !this.seatsToDecide(view).length : this.#hasFilled && !hadFilled && !isTyping;
    if (isDone) panels.closeToBoard();
  }

  #countDown(): void {
    const { host } = this.#context;
    const waits = this.session.backend?.room?.seats.map(msUntilGone) ?? [];
    const wait = waits.find((ms) => ms > 0 && ms < Infinity);
    clearTimeout(this.#nextSecond);
    if (wait && host.isConnected) this.#nextSecond = setTimeout(() => host.requestUpdate(), (wait % 1000) + 1);
  }
}
