import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { GameTypes } from '../../core/definition.js';
import { windowOf } from '../window-of.js';
import { panel } from '../panels/panel.js';
import { markSettling } from '../table/settling.js';
import type { Presentation, View } from '../view.js';
import { markKeys, onKey } from './keys.js';
import { skipReplays } from './replays.js';
import { toolbar } from './toolbar.js';

const keepInside = (event: Event): void => event.stopPropagation();

/** Lit calls this on the game, and again whenever that is put back, which may be in another window. */
function markTopLevel(this: Element, root?: Element): void {
  root?.toggleAttribute('data-top-level', windowOf(this) === windowOf(this).top);
}

/** The box round a board: its title, tools, panels and live region. Children of the tag follow it. */
export function frame<T extends GameTypes>(view: View<T>, presentation: Presentation<T>): TemplateResult {
  const { t, panels } = view;
  return html`
    <div class="root ${view.options.theme} fit-${view.options.fit}" lang=${t.lang} dir=${t.dir} ${ref(markTopLevel)}>
      <div class="space"><div class="container">
        <div
          class="frame ${view.phase} pace-${view.options.pace} ${view.frozen ? 'frozen' : ''} ${view.extend('frameClass', '')}"
          part="frame"
          role="group"
          aria-label=${t('title')}
          tabindex="-1"
          ${skipReplays()}
          ${ref(markSettling)}
          @keydown=${(event: KeyboardEvent) => onKey(view, presentation, event)}
          @keyup=${markKeys}
          @pointerdown=${markKeys}
          @input=${keepInside}
          @die-hold=${keepInside}
        >
          <div class="board" ?inert=${!!panels.name}>
            <div class="bar">
              <p class="title" part="title"><b>${t('title')}</b> <span>${view.extend('subtitle', presentation.subtitle(view))}</span></p>
              ${toolbar(view, presentation)}
            </div>
            ${presentation.board(view)}
          </div>
          ${panels.name && panel(view, presentation, panels.name)}
          <div class="unseen" role="log" aria-live="polite" aria-relevant="additions"></div>
        </div>
      </div></div>
    </div>
    <slot></slot>
  `;
}
