import { html, type TemplateResult } from 'lit';
import { TAB_NAMES, type TabName } from '../tab-names.js';
import type { LabView } from '../view.js';

export function tabList({ t, openTab }: LabView, open: TabName): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const [at, forward] = [TAB_NAMES.indexOf(open), t.dir === 'rtl' ? -1 : 1];
    const next = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    openTab(TAB_NAMES.at(next % TAB_NAMES.length)!);
  };
  return html`
    <div class="tabs" role="tablist" aria-label=${t('title')}>
      ${TAB_NAMES.map(
        (name) =>
          html`<button type="button" id=${name} part="tab" role="tab" aria-selected=${name === open} aria-controls="panel" tabindex=${name === open ? 0 : -1} @click=${() => openTab(name)} @keydown=${onKey}>${t(`${name}Tab`)}</button>`,
      )}
    </div>
  `;
}
