import { html, type TemplateResult } from 'lit';

/** An error is shown in place of the note, but is kept out of it: a changed description would be spoken too. */
export function field(
  name: string,
  label: string,
  control: TemplateResult,
  note?: string | false,
  error?: string | false,
): TemplateResult {
  return html`
    <div class="field">
      <label for=${name}>${label}</label>${control}
      <p id="${name}-note" class="note" ?hidden=${!!error}>${note || null}</p>
      <p id="${name}-error" class="note danger" aria-live="polite">${error || null}</p>
    </div>
  `;
}
