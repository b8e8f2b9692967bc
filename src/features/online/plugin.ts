import type { ReactiveController } from 'lit';
import { assign, createActor, setup } from 'xstate';
import type { GameTypes } from '../../core/definition.js';
import { ROOM_PARAMETER } from '../../ui/sharing/page-link.js';
import { onlineRegistry, type Invitation, type Loan, type OnlinePlay } from './registry.js';

const MISSING = 'Playing online needs dist/online.js, or an import of sixes-sevens/online, on the page.';

/** After this, a script that has not come is missing. */
const pageLoaded = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === 'complete' ? setTimeout(resolve) : addEventListener('load', resolve),
  );

/** Starts online play for a game that has a `server`, as soon as online.js is there. */
export class OnlineController<T extends GameTypes> implements ReactiveController {
  readonly #loan: Loan<T>;
  #play: OnlinePlay<T> | undefined;
  #hasLookedForScript = false;

  constructor(loan: Omit<Loan<T>, 'xstate'>) {
    this.#loan = { ...loan, xstate: { assign, createActor, setup } };
    loan.host.addController(this);
  }

  get isOffered(): boolean {
    const { server, daily } = this.#loan.host;
    return !!server && !daily;
  }

  get play(): OnlinePlay<T> | null {
    return (this.isOffered && (this.#play ??= onlineRegistry().start?.(this.#loan))) || null;
  }

  async invite(): Promise<Invitation> {
    if (!this.isOffered) throw new Error('invite() needs a game with a server, and without daily.');
    if (this.play || (await this.#waitForScript())) return this.play!.invite();
    throw new Error(MISSING);
  }

  hostConnected(): void {
    onlineRegistry().watchers.add(this.#update);
  }

  hostDisconnected(): void {
    onlineRegistry().watchers.delete(this.#update);
  }

  hostUpdated(): void {
    if (!this.isOffered || this.play || this.#hasLookedForScript) return;
    if (!this.#loan.host.room && !new URLSearchParams(location.search).has(ROOM_PARAMETER)) return;
    this.#hasLookedForScript = true;
    void this.#waitForScript();
  }

  readonly #update = (): void => this.#loan.host.requestUpdate();

  async #waitForScript(): Promise<boolean> {
    await pageLoaded();
    if (this.play) return true;
    const { narrator, t } = this.#loan.view();
    narrator.remark(t('onlineMissing'));
    this.#update();
    this.#loan.report('network', MISSING);
    return false;
  }
}
