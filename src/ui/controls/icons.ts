import { html, type TemplateResult } from 'lit';

const PATHS = {
  newGame: 'M5 12a7 7 0 1 0 2.3-5.2L4 10M4 5v5h5',
  rules: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 17v.01',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 7q3.5 5 0 10',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5-5 5',
  online: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M3 12h18M12 3q-7 9 0 18 7-9 0-18',
  trainer: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  close: 'M6 6l12 12M18 6 6 18',
  star: 'm12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z',
  computer: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2',
  turn: 'M7 5v14l11-7z',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
