import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { askForNewGame, confirmation, mainMove } from '../controls/buttons.js';
import type { GameTypes } from '../../core/definition.js';
import { dailyEnding, dailySubtitle } from '../../features/daily/ending.js';
import { windowOf } from '../frame-pacing.js';
import { icon, type IconName } from '../controls/icons.js';
import { onlinePanel, openOnlinePanel } from '../seats.js';
import type { PanelName } from '../panels/panel-controller.js';
import { skipReplays } from './replays.js';
import { markSettling } from '../table/settling.js';
import type { Panel, Presentation, View } from '../view.js';

function tool(name: IconName, part: string, label: string, act: (event: Event) => void): TemplateResult {
  return html`<button type="button" class="tool" part=${part} aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;
}

function toolbar<T extends GameTypes>(view: View<T>, look: Presentation<T>): TemplateResult {
  const { t, options, panels } = view;
  const opener = (name: 'rules' | 'settings'): TemplateResult =>
    tool(name, name, t(name), (event) => panels.show(name, event.currentTarget));
  const mute = (): TemplateResult => html`
    <button
      type="button"
      class="tool"
      part="mute"
      aria-label=${t('mute')}
      title=${t('mute')}
      aria-pressed=${!!options.muted}
      @click=${() => view.choose('muted', String(!options.muted))}
    >
      ${icon(options.muted ? 'muted' : 'sound')}
    </button>
  `;
  const startAgain = (event: Event): void => askForNewGame(view, event);
  // Practice left over from an earlier day must not hide the game that counts.
  const restart = view.daily?.today.counts
    ? html`<button type="button" class="tool worded" part="restart" @click=${startAgain}>${t('todaysGame')}</button>`
    : tool('newGame', 'restart', t('newGame'), startAgain);
  return html`
    <div class="tools">
      ${options.sound ? mute() : null}
      ${view.offersOnline ? tool('online', 'online', t('playOnline'), openOnlinePanel(view)) : null}
      ${look.restartTool?.(view) || (options.locked || view.online || !view.mayStartAgain ? null : restart)}
      ${opener('rules')}${opener('settings')}
    </div>
  `;
}

function abandonQuestion<T extends GameTypes>(view: View<T>): Panel {
  const { t } = view;
  const keepPlaying = (): boolean => view.panels.show(null);
  return {
    title: t('newGame'),
    body: confirmation(view, t('abandonQuestion'), t('keepPlaying'), t('newGame'), view.newGame, keepPlaying),
  };
}

function contentOf<T extends GameTypes>(view: View<T>, look: Presentation<T>, name: PanelName): Panel {
  if (name === 'ending') return dailyEnding(view, look.dailyReport(view));
  if (name === 'online') return onlinePanel(view);
  return name === 'abandon' ? abandonQuestion(view) : look.panel(view, name);
}

function panel<T extends GameTypes>(view: View<T>, look: Presentation<T>, name: PanelName): TemplateResult {
  const { t } = view;
  const { title, body, foot } = contentOf(view, look, name);
  return html`
    <div class="panel ${name === 'ending' ? name : ''} ${view.panels.isFresh ? 'fresh' : ''}" part="panel" role="dialog" aria-labelledby="panel-title">
      <div class="bar">
        <h2 id="panel-title">${title}</h2>
        ${tool('close', 'close', t('close'), () => view.panels.back())}
      </div>
      <div class="panel-body" role="group" aria-labelledby="panel-title" tabindex="0">
        ${body}${name === 'rules' && t('translation') ? html`<p class="note">${t('translation')}</p>` : null}
      </div>
      ${foot}
    </div>
  `;
}

/** Marks the frame while it is worked by keys. A Tab that comes in from the page is heard only as it is let go. */
function markKeys({ type, currentTarget }: Event): void {
  (currentTarget as Element).toggleAttribute('data-keys', type !== 'pointerdown');
}

function onKey<T extends GameTypes>(view: View<T>, look: Presentation<T>, event: KeyboardEvent): void {
  markKeys(event);
  // A held Enter would click again and again.
  if (event.repeat && event.key === 'Enter') return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (view.panels.name) {
    if (event.key === 'Escape') {
      // Otherwise a <dialog> round the game would close too.
      event.preventDefault();
      view.panels.back();
    }
    // The page's own shortcuts cannot see that this is typing: to them the target is the game.
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
  // Where a layout has no such letter or digit on a key (Arabic letters, French digits), its place decides.
  const typed = /^[a-z\d]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, '');
  const key = typed.toLowerCase();
  const move = key === 'r' ? mainMove(view) : look.moveForKey(key, view);
  // A slide show or a docs site would act on these keys too. Space and Enter press the focused button.
  const pressesButton = [' ', 'Enter'].includes(event.key) && event.target !== event.currentTarget;
  if (move || pressesButton) event.stopPropagation();
  if (!move) return;
  event.preventDefault();
  if (!event.repeat) view.move(move);
}

const keepInside = (event: Event): void => event.stopPropagation();

/** Lit calls this on the game, and again whenever that is put back, which may be in another window. */
function markTopLevel(this: Element, root?: Element): void {
  root?.toggleAttribute('data-top-level', windowOf(this) === windowOf(this).top);
}

/** The box round a board: its title, tools, panels and live region. Children of the tag follow it. */
export function frame<T extends GameTypes>(view: View<T>, look: Presentation<T>): TemplateResult {
  const { t, panels } = view;
  return html`
    <div class="root ${view.options.theme} fit-${view.options.fit}" lang=${t.lang} dir=${t.dir} ${ref(markTopLevel)}>
      <div class="room"><div class="container">
        <div
          class="frame ${view.phase} pace-${view.options.pace} ${view.frozen ? 'frozen' : ''} ${view.online?.seats.length === 0 ? 'undealt' : ''}"
          part="frame"
          role="group"
          aria-label=${t('title')}
          tabindex="-1"
          ${skipReplays()}
          ${ref(markSettling)}
          @keydown=${(event: KeyboardEvent) => onKey(view, look, event)}
          @keyup=${markKeys}
          @pointerdown=${markKeys}
          @input=${keepInside}
          @die-hold=${keepInside}
        >
          <div class="board" ?inert=${!!panels.name}>
            <div class="bar">
              <p class="title" part="title"><b>${t('title')}</b> <span>${view.daily ? dailySubtitle(view, look.subtitle(view)) : look.subtitle(view)}</span></p>
              ${toolbar(view, look)}
            </div>
            ${look.board(view)}
          </div>
          ${panels.name && panel(view, look, panels.name)}
          <div class="unseen" role="log" aria-live="polite" aria-relevant="additions"></div>
        </div>
      </div></div>
    </div>
    <slot></slot>
  `;
}
