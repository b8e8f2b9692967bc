import type { GameTypes } from '../../core/definition.js';
import { textOf } from '../../core/options.js';
import type { Plugin, PluginContext } from '../../element/plugin.js';
import { textButton } from '../../ui/controls/buttons.js';
import type { Extensions, View } from '../../ui/view.js';
import type { KeptGames } from '../trainer/registry.js';
import { makeBackup, restoreBackup, type Restored } from './backup.js';
import { BACKUP_MESSAGES } from './messages.js';
import { backupPanel, type BackupForm, type BackupView } from './panel.js';
import { BackupError, MAX_TEXT_SIZE } from './text.js';

/** Moves a player's results to another device: by `backup()` and `restore()`, and by a panel that other features offer. */
export class BackupPlugin<T extends GameTypes> implements Plugin<T> {
  readonly messages = { common: BACKUP_MESSAGES };
  readonly #context: PluginContext<T>;
  readonly #keptGames: () => Promise<KeptGames | undefined>;
  #form: BackupForm = {};

  constructor(context: PluginContext<T>, keptGames: () => Promise<KeptGames | undefined>) {
    this.#context = context;
    this.#keptGames = keptGames;
  }

  async backup(): Promise<string> {
    return makeBackup(await this.#keptGames());
  }

  async restore(text: string): Promise<Restored> {
    return restoreBackup(textOf(text), await this.#keptGames());
  }

  extensions(view: View<T>): Extensions {
    const own = view as BackupView<T>;
    const open = (event: Event): void => {
      view.panels.show('backup', event.currentTarget);
      void this.#show({});
    };
    return {
      backup: () => textButton(own.t('backup'), open),
      panel: (usual) =>
        view.panels.name === 'backup' ? backupPanel(own, this.#form, (source) => this.#restoreFrom(source)) : usual,
    };
  }

  /** The text is made before it is asked for, since Safari copies only within the press itself. */
  async #show(form: BackupForm): Promise<void> {
    this.#form = form;
    this.#context.host.requestUpdate();
    form.text = await this.backup();
    this.#context.host.requestUpdate();
  }

  async #restoreFrom(source: string | File): Promise<void> {
    try {
      if (typeof source !== 'string' && source.size > MAX_TEXT_SIZE) throw new BackupError('backupTooLarge');
      const restored = await this.restore(typeof source === 'string' ? source : await source.text());
      await this.#show({ restored, hasTrainer: !!(await this.#keptGames()) });
    } catch (error) {
      await this.#show({ fault: error instanceof BackupError ? error.word : 'backupDamaged' });
    }
  }
}
