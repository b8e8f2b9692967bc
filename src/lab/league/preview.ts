// What a pasted list would add, with the menus that say which columns to read.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sentences } from '../../i18n/translator.js';
import { parseStrategy } from '../../games/sixes/strategies.js';
import { menu } from '../controls/menu.js';
import type { LabTranslator } from '../messages.js';
import { entryFault, strategySummary } from '../picker/strategy-names.js';
import type { Columns } from './class-list.js';
import type { Draft, DraftRow } from './draft.js';
import { tidy } from './entries.js';

const LABELS = { name: 'nameColumn', lastName: 'lastNameColumn', strategy: 'strategiesColumn' } as const;
const LONGEST_IN_A_MENU = 40;

const clipped = (text: string): string =>
  text.length > LONGEST_IN_A_MENU ? `${text.slice(0, LONGEST_IN_A_MENU)}\u2026` : text;

export function columnMenus(t: LabTranslator, draft: Draft, onChange: (columns: Columns) => void): TemplateResult {
  const { table, columns } = draft;
  /** A column is known by its heading and its first cell. */
  function titleOf(column: number): string {
    const title = clipped(tidy(table.heading?.[column] ?? '')) || t('column', { count: column + 1 });
    const [sample] = table.cells[column];
    return sample ? `${title} (${clipped(tidy(sample))})` : title;
  }
  const field = (role: keyof Columns): TemplateResult => html`
    <label>
      <span class="note">${t(LABELS[role])}</span>
      ${menu({
        id: `${role}-column`,
        label: t(LABELS[role]),
        values: ['', ...Object.keys(table.cells)],
        chosen: String(columns[role] ?? ''),
        nameOf: (value) => (value ? titleOf(Number(value)) : t(role === 'lastName' ? 'noColumn' : 'chooseColumn')),
        onChange: (value) => onChange({ [role]: value ? Number(value) : undefined }),
      })}
    </label>
  `;
  const question = sentences(
    columns.name === undefined && t('whichNames'),
    columns.strategy === undefined && t('whichStrategies'),
  );
  return html`
    <div class="column-menus">${field('name')} ${field('lastName')} ${field('strategy')}</div>
    <p class="question" role="status">${question}</p>
  `;
}

function remark(t: LabTranslator, { checked }: DraftRow): TemplateResult | typeof nothing {
  if (!checked) return html`<small>${t('isKnown')}</small>`;
  const { fault } = checked;
  if (!fault) return nothing;
  const reason =
    fault === 'nameTaken' ? t('isLater') : typeof fault === 'string' ? entryFault(t, fault) : t('isUnread');
  return html`<small class="reason">${reason}</small>`;
}

export function preview(
  t: LabTranslator,
  { rows, isReady }: Draft,
  onToggle: (row: DraftRow) => void,
): TemplateResult {
  function tableRow(row: DraftRow): TemplateResult {
    const { name, strategy } = row.answer;
    const named = parseStrategy(strategy);
    return html`
      <tr class=${row.isLeftOut ? 'left-out' : ''}>
        <th scope="row">
          <label>
            <input type="checkbox" aria-label=${t('include', { name: name || strategy })} .checked=${live(!row.isLeftOut)} @change=${() => onToggle(row)} />
            <bdi>${name || '\u2013'}</bdi>
          </label>
        </th>
        <td>
          ${named ? strategySummary(t, named) : html`<code dir="auto">${strategy || '\u2013'}</code>`}
          ${isReady && !row.isLeftOut ? remark(t, row) : nothing}
        </td>
      </tr>
    `;
  }
  return html`
    <p id="preview-title" class="note">${t('preview')}</p>
    <div class="sheet">
      <table part="preview" class="preview" aria-labelledby="preview-title">
        <thead><tr><th scope="col">${t('name')}</th><th scope="col">${t('strategyColumn')}</th></tr></thead>
        <tbody>${rows.map(tableRow)}</tbody>
      </table>
    </div>
  `;
}
