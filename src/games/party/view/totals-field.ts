import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clip } from '../../../core/reader.js';
import { field } from '../../../ui/controls/field.js';
import { highestPossible } from '../results.js';
import { HIGHEST_TOTAL, MAX_TOTALS, readTotals, type Reading } from '../totals.js';
import type { PartyView } from './view.js';

const QUOTED_CHARACTERS = 30;

function errorIn({ t, game, panels }: PartyView, { totals, fault }: Reading): string | false {
  if (panels.refused.has('totals')) return t('tooManyTotals', { count: MAX_TOTALS });
  if (fault)
    return t(fault.reason, { text: clip(fault.text, QUOTED_CHARACTERS), most: HIGHEST_TOTAL, count: MAX_TOTALS });
  const most = highestPossible(game);
  const impossible = totals.find(({ score }) => score > most);
  return !!impossible && t('tooHigh', { total: impossible.score, most });
}

/** For a class that kept its own scores. The plot follows as they are typed. */
export function totalsField(view: PartyView): TemplateResult {
  const { t, tally, panels } = view;
  const reading = readTotals(tally.text);
  const count = reading.totals.length;
  const error = errorIn(view, reading);
  const keep = ({ target }: Event): void => {
    const move = { type: 'TOTALS', text: (target as HTMLTextAreaElement).value } as const;
    panels.typed('totals', view.can(move) ? null : move.text);
    panels.typing('totals', move.text);
    view.move(move);
  };
  const control = html`
    <textarea
      id="totals"
      part="totals"
      rows="3"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-invalid=${!!error}
      aria-errormessage="totals-error"
      aria-describedby="totals-note"
      .value=${live(tally.text)}
      @input=${keep}
      @blur=${() => panels.typed('totals', null)}
      @keydown=${(event: KeyboardEvent) => event.key === 'Tab' || event.stopPropagation()}
    ></textarea>
  `;
  return field('totals', t('totals'), control, count ? t('totalCount', { count }) : t('totalsNote'), error);
}
