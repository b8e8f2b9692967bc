import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ifDefined } from 'lit/directives/if-defined.js';

export interface Menu<Value> {
  id: string;
  label: string;
  describedBy?: string;
  values: readonly Value[];
  chosen: Value;
  nameOf(value: Value): string;
  onChange(value: Value): void;
}

export function menu<Value extends string>(given: Menu<Value>): TemplateResult {
  const { id, label, describedBy, values, chosen, nameOf } = given;
  const onChange = ({ target }: Event): void => given.onChange(values[(target as HTMLSelectElement).selectedIndex]);
  return html`
    <select id=${id} aria-label=${label} aria-describedby=${ifDefined(describedBy)} @change=${onChange}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`)}
    </select>
  `;
}
