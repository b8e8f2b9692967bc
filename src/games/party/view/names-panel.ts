import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { textButton } from '../../../ui/controls/buttons.js';
import { field } from '../../../ui/controls/field.js';
import type { Content, Panel } from '../../../ui/view.js';
import { faultInNames, LONGEST_NAME, MAX_PLAYERS, namesByLine, readNames, repeatedName } from '../names.js';
import type { PartyView } from './view.js';

/** As it is being typed, or as it was refused, or else the names in force. */
const textOnShow = ({ panels, options }: PartyView): string =>
  panels.drafts.get('players') ?? panels.refused.get('players') ?? readNames(options.players ?? '').join('\n');

/** For a list that is taken, but may not be what was meant. */
function warning({ t }: PartyView, names: string[]): string | false {
  const name = repeatedName(names);
  if (name) return t('sameName', { name });
  return names.length === 1 && /\s|^\d+$/.test(names[0]) && t('oneName');
}

function question(view: PartyView, readings: string[][]): Content {
  const { t } = view;
  const answers = readings.map((names) =>
    textButton(t('playerCount', { count: names.length }), () => view.choose('players', names.join('\n'))),
  );
  return html`<p aria-live="polite">${t('twoToALine')}</p>${answers}`;
}

export function namesPanel(view: PartyView): Panel {
  const { t, panels } = view;
  const text = textOnShow(view);
  const fault = faultInNames(text);
  const names = readNames(text);
  const byLine = namesByLine(text);
  const error = fault && t(fault, { count: fault === 'tooManyNames' ? MAX_PLAYERS : LONGEST_NAME });

  // A list that is in doubt waits, as a refused one does, until the question has been answered.
  const keep = (): void => {
    const typed = textOnShow(view);
    if (namesByLine(typed)) panels.typed('players', typed);
    else view.choose('players', typed);
  };
  const finish = (): void => {
    if (!fault) panels.back();
  };
  const control = html`
    <textarea
      id="players"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-invalid=${!!fault && !byLine}
      aria-errormessage="players-error"
      aria-describedby="players-note"
      .value=${live(text)}
      @input=${({ target }: Event) => panels.typing('players', (target as HTMLTextAreaElement).value)}
      @change=${keep}
    ></textarea>
  `;
  const count = html`
    <p aria-live="polite">${fault || !names.length ? null : t('playerCount', { count: names.length })}</p>
    ${textButton(t('done'), finish, true, !!fault)}
  `;
  return {
    title: t('names'),
    className: 'names',
    body: field('players', t('namesNote'), control, false, !byLine && (error || warning(view, names))),
    foot: html`<div class="pending">${byLine ? question(view, [byLine, names]) : count}</div>`,
    // Escape takes the box away before it can report a change.
    onKey: ({ key }) => key === 'Escape' && panels.drafts.has('players') && keep(),
  };
}
