import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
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

/** The names at one to a line, if that is a reading that there is room for, and not the usual one. */
function inDoubt(text: string): string[] | null {
  const names = namesByLine(text);
  return names && names.length <= MAX_PLAYERS ? names : null;
}

/** An empty box is there to be pasted into. This waits for the panel, which takes focus as it opens. */
function focusIfEmpty(node?: Element): void {
  const box = node as HTMLTextAreaElement | undefined;
  queueMicrotask(() => box?.value || box?.focus());
}

function question(view: PartyView, readings: string[][]): Content {
  const { t } = view;
  const answers = readings
    .filter(({ length }) => length <= MAX_PLAYERS)
    .map((names) =>
      textButton(t('playerCount', { count: names.length }), () => view.choose('players', names.join('\n'))),
    );
  return html`<p aria-live="polite">${t('twoToALine')}</p>${answers}`;
}

export function namesPanel(view: PartyView): Panel {
  const { t, panels } = view;
  const text = textOnShow(view);
  const fault = faultInNames(text);
  const names = fault === 'listTooLong' ? [] : readNames(text);
  const byLine = inDoubt(text);
  const error = fault && t(fault, { count: fault === 'tooManyNames' ? MAX_PLAYERS : LONGEST_NAME });

  // A list that is in doubt waits, as a refused one does, until the question has been answered.
  const keep = (): void => {
    const typed = textOnShow(view);
    if (inDoubt(typed)) panels.typed('players', typed);
    else view.choose('players', typed);
  };
  const type = ({ target, inputType }: InputEvent): void => {
    const { value } = target as HTMLTextAreaElement;
    // A pasted list is whole, so it is kept at once. A typed one would be kept with half a name.
    if (inputType === 'insertFromPaste' && !inDoubt(value)) view.choose('players', value);
    panels.typing('players', value);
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
      ${ref(focusIfEmpty)}
      @input=${type}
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
    body: field(
      'players',
      t('namesNote'),
      control,
      view.game.started && t('nextGame'),
      !byLine && (error || warning(view, names)),
    ),
    foot: html`<div class="pending">${byLine ? question(view, [byLine, names]) : count}</div>`,
    // Escape takes the box away before it can report a change.
    onKey: ({ key }) => key === 'Escape' && panels.drafts.has('players') && keep(),
  };
}
