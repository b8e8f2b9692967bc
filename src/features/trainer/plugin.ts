// The part of the trainer that is in a game's own file. The rest, in client/, is trainer.js.
import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../core/definition.js';
import { openRecord, readRecord, writeRecord } from '../../core/record.js';
import { pageLoaded } from '../../element/page-loaded.js';
import type { Plugin, PluginContext } from '../../element/plugin.js';
import type { Extensions, View } from '../../ui/view.js';
import {
  trainerRegistry,
  type EndedGame,
  type KeptGames,
  type TrainerClient,
  type TrainerContext,
  type TrainerProgress,
} from './registry.js';
import { TOOLKIT, type Rulebook } from './toolkit.js';

const MISSING = 'The trainer needs dist/trainer.js, or an import of sixes-sevens/trainer, on the page.';

/** Notices the games that end while the page has `trainer`, and hands them to trainer.js as soon as it is there. */
export class TrainerPlugin<T extends GameTypes> implements Plugin<T>, ReactiveController {
  readonly #context: TrainerContext<T>;
  readonly #waiting: EndedGame<T>[] = [];
  #lastEnded: EndedGame<T> | undefined;
  #started: TrainerClient<T> | undefined;
  #hasLookedForScript = false;

  constructor(context: PluginContext<T, { trainer: boolean }>, rulebook: Rulebook) {
    const readGame: TrainerContext<T>['readGame'] = (record) =>
      readRecord(context.definition, openRecord(record)).game;
    this.#context = { ...context, readGame, toolkit: TOOLKIT, rulebook };
    context.host.addController(this);
  }

  extensions(view: View<T>): Extensions {
    return (this.#context.host.trainer && this.#client?.extensions(view)) || {};
  }

  onChange(view: View<T>): void {
    const { host, definition } = this.#context;
    const { phase, game, options, summary, seating } = view;
    this.#started?.onChange(view);
    if (!host.trainer) return;
    if (phase === 'won' && !game.loaded && game.id !== this.#lastEnded?.game.id) {
      const record = writeRecord(definition, { phase, game, tally: definition.tally.empty });
      // A script can end several games in one millisecond, and they must keep their order.
      const at = Math.max(Date.now(), (this.#lastEnded?.at ?? 0) + 1);
      this.#waiting.push((this.#lastEnded = { game, options, record, at, coached: !!summary.coached, seating }));
    }
    if (this.#client) for (const ended of this.#waiting.splice(0)) this.#client.keep(ended);
    else if (!this.#hasLookedForScript) void this.#warnIfMissing();
  }

  async progress(): Promise<TrainerProgress> {
    const client = await this.#whenLoaded(true);
    if (!client) throw new Error(MISSING);
    return client.progress();
  }

  async keptGames(): Promise<KeptGames | undefined> {
    return (await this.#whenLoaded(this.#context.host.trainer))?.keptGames;
  }

  hostConnected(): void {
    trainerRegistry().watchers.add(this.#update);
  }

  hostDisconnected(): void {
    trainerRegistry().watchers.delete(this.#update);
  }

  get #client(): TrainerClient<T> | undefined {
    return (this.#started ??= trainerRegistry().start?.(this.#context));
  }

  readonly #update = (): void => this.#context.host.requestUpdate();

  /** Gives trainer.js once it has been handed every game that has ended. Only a script that `isExpected` is waited for. */
  async #whenLoaded(isExpected: boolean): Promise<TrainerClient<T> | undefined> {
    const { host } = this.#context;
    if (isExpected && !this.#client) await pageLoaded();
    // An element that has never been in a page has no update to finish.
    if (host.isConnected || host.hasUpdated) await host.updateComplete;
    return this.#client;
  }

  /** On the console alone: the page may have meant something of its own by the attribute. */
  async #warnIfMissing(): Promise<void> {
    this.#hasLookedForScript = true;
    await pageLoaded();
    if (!this.#client) console.warn(`<${this.#context.host.localName}> ${MISSING}`);
  }
}
