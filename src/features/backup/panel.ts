import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../core/definition.js';
import type { Translator } from '../../i18n/translator.js';
import { textButton } from '../../ui/controls/buttons.js';
import { revealed } from '../../ui/panels/revealed.js';
import type { Content, Panel, View } from '../../ui/view.js';
import { dateAt } from '../daily/calendar.js';
import type { Restored } from './backup.js';
import type { BackupWord } from './messages.js';

export type BackupView<T extends GameTypes> = View<T> & { t: Translator<BackupWord> };

export interface BackupForm {
  /** This device's backup, once it is made. */
  text?: string;
  /** What came of the last try to restore. */
  restored?: Restored;
  hasTrainer?: boolean;
  fault?: BackupWord;
}

const ROWS = [
  ['results', 'dailyResults'],
  ['tallies', 'dailyTallies'],
  ['games', 'keptGames'],
] as const;

function outcome<T extends GameTypes>({ t }: BackupView<T>, { restored, hasTrainer, fault }: BackupForm): Content {
  if (!restored) return fault && html`<p class="danger">${t(fault)}</p>`;
  const { added, notAdded } = restored;
  const rows = ROWS.filter(([what]) => added[what] + notAdded[what]);
  if (!rows.length) return html`<p>${t('nothingNew')}</p>`;
  const lacksRoom = notAdded.results || notAdded.tallies || (hasTrainer && notAdded.games);
  return html`
    <table class="figures">
      <tr><td></td><th scope="col">${t('added')}</th><th scope="col">${t('notAdded')}</th></tr>
      ${rows.map(([what, word]) => html`<tr><th scope="row">${t(word)}</th><td>${t.number(added[what])}</td><td>${t.number(notAdded[what])}</td></tr>`)}
    </table>
    ${lacksRoom ? html`<p class="danger">${t('noRoom')}</p>` : null}
    ${notAdded.games && !hasTrainer ? html`<p>${t('gamesNeedTrainer')}</p>` : null}
  `;
}

function saveFile(page: Document, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(page.createElement('a'), { href, download: `dice-backup-${dateAt(new Date())}.txt` }).click();
  // Some browsers ask where to save it before they read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function backupPanel<T extends GameTypes>(
  view: BackupView<T>,
  form: BackupForm,
  restore: (source: string | File) => unknown,
): Panel {
  const { t, host, panels } = view;
  const { text } = form;
  const find = (id: string): HTMLInputElement => host.renderRoot.querySelector(`#${id}`)!;
  const onFile = (): void => {
    const input = find('backup-file');
    if (input.files![0]) restore(input.files![0]);
    // So that the same file can be chosen again.
    input.value = '';
  };
  const save = (): void => {
    if (text) saveFile(host.ownerDocument, text);
    panels.copying = null;
    host.requestUpdate();
  };
  const said = outcome(view, form);
  return {
    title: t('backup'),
    className: 'backup',
    body: html`
      <h3>${t('backupFrom')}</h3>
      <div class="actions">
        ${textButton(t('saveFile'), save, false, !text)}
        ${textButton(t('copyText'), () => text && panels.copy(text), false, !text)}
      </div>
      <p class="note" aria-live="polite">${panels.copying && t(panels.copying === 'copied' ? 'copied' : 'copyByHand')}</p>
      ${panels.copying === 'notCopied' ? html`<textarea readonly dir="ltr" aria-label=${t('backup')} .value=${text ?? ''} @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>` : null}
      <h3>${t('backupTo')}</h3>
      <textarea id="backup-text" aria-label=${t('pasteHere')} placeholder=${t('pasteHere')} spellcheck="false"></textarea>
      <input id="backup-file" type="file" hidden @change=${onFile} />
      <div class="actions">
        ${textButton(t('openFile'), () => find('backup-file').click())}
        ${textButton(t('restore'), () => restore(find('backup-text').value), true)}
      </div>
      <div aria-live="polite">${said ? keyed(form, html`<div ${revealed()}>${said}</div>`) : null}</div>
    `,
  };
}
