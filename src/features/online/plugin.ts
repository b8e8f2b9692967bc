// The part of online play that is in a game's own file. The rest, in client/, is online.js.
import type { ReactiveController } from 'lit';
import { assign, createActor, setup } from 'xstate';
import type { GameTypes } from '../../core/definition.js';
import type { BackendSource } from '../../core/store/backend.js';
import type { Snapshot } from '../../core/store/types.js';
import { LanguageController } from '../../element/language-controller.js';
import { pageLoaded } from '../../element/page-loaded.js';
import type { Plugin, PluginContext } from '../../element/plugin.js';
import { ROOM_PARAMETER } from '../../ui/sharing/page-link.js';
import type { Extensions, View } from '../../ui/view.js';
import { offerExtensions } from './board.js';
import { BOARD_MESSAGES } from './messages.js';
import {
  onlineRegistry,
  type Invitation,
  type OnlineClient,
  type OnlineContext,
  type OnlineOptions,
  type OnlineView,
  type RoomStatus,
} from './registry.js';
import type { OnlineSummary } from './summary.js';

const MISSING = 'Playing online needs dist/online.js, or an import of sixes-sevens/online, on the page.';

/** Offers online play in a game that has a `server`, and hands that game to online.js as soon as it is there. */
export class OnlinePlugin<T extends GameTypes> implements Plugin<T>, ReactiveController {
  readonly messages = { common: BOARD_MESSAGES };
  readonly #context: OnlineContext<T>;
  #started: OnlineClient<T> | undefined;
  #hasLookedForScript = false;

  constructor(context: PluginContext<T, OnlineOptions>) {
    this.#context = {
      ...context,
      view: context.view as () => OnlineView<T>,
      report: (code, message) => context.report(code, message, 'game-online-error'),
      LanguageController,
      xstate: { assign, createActor, setup },
    };
    onlineRegistry().tags.add(context.definition.tag);
    context.host.addController(this);
  }

  backend(): BackendSource<T> | null {
    return this.#client?.backend() ?? null;
  }

  summary({ online, game }: Snapshot<T> & { online?: RoomStatus }): { online: OnlineSummary } | undefined {
    if (!online) return undefined;
    const { room, seat, status, seats } = online;
    return { online: { room, seat, status, present: game.seats.map((_, at) => !!seats[at]?.isPresent) } };
  }

  extensions(view: View<T>): Extensions {
    const own = view as OnlineView<T>;
    return this.#isOffered ? { ...offerExtensions(own), ...this.#client?.extensions(own) } : {};
  }

  onChange(view: View<T>): void {
    if (!this.#isOffered && view.panels.name === 'online') view.panels.show(null);
    this.#started?.onChange(view as OnlineView<T>);
  }

  async invite(): Promise<Invitation> {
    if (!this.#isOffered) throw new Error('invite() needs a game with a server, and without daily.');
    if (this.#client || (await this.#waitForScript())) return this.#client!.invite();
    throw new Error(MISSING);
  }

  hostConnected(): void {
    onlineRegistry().watchers.add(this.#update);
  }

  hostDisconnected(): void {
    onlineRegistry().watchers.delete(this.#update);
  }

  hostUpdated(): void {
    if (!this.#isOffered || this.#client || this.#hasLookedForScript) return;
    if (!this.#context.host.room && !new URLSearchParams(location.search).has(ROOM_PARAMETER)) return;
    this.#hasLookedForScript = true;
    void this.#waitForScript();
  }

  get #isOffered(): boolean {
    const { server, daily } = this.#context.host;
    return !!server && !daily;
  }

  get #client(): OnlineClient<T> | undefined {
    return this.#isOffered ? (this.#started ??= onlineRegistry().start?.(this.#context)) : undefined;
  }

  readonly #update = (): void => this.#context.host.requestUpdate();

  async #waitForScript(): Promise<boolean> {
    await pageLoaded();
    if (this.#client) return true;
    const { narrator, t } = this.#context.view();
    narrator.remark(t('onlineMissing'));
    this.#update();
    this.#context.report('network', MISSING);
    return false;
  }
}
