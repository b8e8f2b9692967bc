import { html, type TemplateResult } from 'lit';

const ICONS = {
  raise: 'M12 19V5m-6 6 6-6 6 6',
  remove: 'M6 6l12 12M18 6 6 18',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
};

/** A button that shows only an icon. */
export function iconButton(icon: keyof typeof ICONS, label: string, onClick: () => void): TemplateResult {
  return html`
    <button type="button" class="sign" aria-label=${label} title=${label} @click=${onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>
    </button>
  `;
}
