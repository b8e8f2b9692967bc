import { html, type TemplateResult } from 'lit';
import type { GameTypes, OptionName } from '../../core/definition.js';
import { textButton } from '../controls/buttons.js';
import { field } from '../controls/field.js';
import type { Content, Panel, View } from '../view.js';
import { askForNewGame } from './questions.js';

/** A mode may fix a setting, which then has no field. */
const isFixed = <T extends GameTypes>({ mode }: View<T>, name: string): boolean =>
  !!mode && !mode.allowsSetting(name);

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Each choice is labelled by the message of the same name. */
export function selectField<T extends GameTypes>(
  view: View<T>,
  name: OptionName<T>,
  label: string,
  note?: string | false,
): Content {
  if (isFixed(view, name)) return null;
  const choices = view.definition.options[name].choices as readonly string[];
  const control = html`
    <select id=${name} aria-describedby="${name}-note" @change=${(event: Event) => view.choose(name, valueOf(event))}>
      ${choices.map(
        (choice) =>
          html`<option value=${choice} .selected=${choice === view.options[name]}>${view.t(choice)}</option>`,
      )}
    </select>
  `;
  return field(name, label, control, note);
}

interface FieldWords {
  placeholder?: string;
  note?: string;
  /** For text that is refused. */
  error?: string;
  /** For text that is taken, but is probably not what was meant. It is asked as the text is typed. */
  warning?(text: string): string | false;
}

export function textField<T extends GameTypes>(
  view: View<T>,
  name: OptionName<T>,
  label: string,
  { placeholder = '', note = '', error = '', warning }: FieldWords,
): Content {
  if (isFixed(view, name)) return null;
  const value = view.options[name];
  const refused = view.panels.refused.get(name);
  const invalid = refused !== undefined;
  const id = view.definition.variants?.[name] ?? name;
  const control = html`
    <input
      id=${id}
      dir=${typeof value === 'number' || !value ? view.t.dir : 'auto'}
      autocomplete="off"
      maxlength="200"
      inputmode=${typeof value === 'number' ? 'numeric' : 'text'}
      placeholder=${placeholder}
      aria-invalid=${invalid}
      aria-errormessage="${id}-error"
      aria-describedby="${id}-note"
      .value=${refused ?? String(value ?? '')}
      @input=${(event: Event) => view.panels.typing(name, valueOf(event))}
      @change=${(event: Event) => view.choose(name, valueOf(event))}
    />
  `;
  return field(
    id,
    label,
    control,
    note,
    invalid ? error : warning?.(view.panels.drafts.get(name) ?? String(value ?? '')),
  );
}

export function soundField<T extends GameTypes>(view: View<T>): TemplateResult {
  const { t, options } = view;
  const audible = options.sound && !options.muted;
  const choose = (event: Event): void => {
    view.choose('sound', valueOf(event));
    view.choose('muted', 'off');
  };
  const control = html`
    <select id="sound" @change=${choose}>
      <option value="off" .selected=${!audible}>${t('off')}</option>
      <option value="on" .selected=${audible}>${t('on')}</option>
    </select>
  `;
  return field('sound', t('sound'), control);
}

export function diceField<T extends GameTypes>(view: View<T>): Content {
  const { t, options, mode } = view;
  if (mode) return null;
  const control = html`
    <select id="realDice" @change=${(event: Event) => view.choose('realDice', valueOf(event))}>
      <option value="off" .selected=${!options.realDice}>${t('screenDice')}</option>
      <option value="on" .selected=${options.realDice}>${t('realDice')}</option>
    </select>
  `;
  return field('realDice', t('dice'), control);
}

/** The settings panel: a game's own fields, unless the page has locked them, then those that all games share. */
export function settingsForm<T extends GameTypes>(
  view: View<T>,
  fields: Content,
  waiting: boolean,
  button?: Content,
  /** Shown at the foot, unless that has a change that waits for the next game. */
  offer?: { words: string; button: Content },
): Panel {
  const { t, options } = view;
  const title = t('settings');
  const pace = selectField(view, 'pace', t('pace'));
  const more = view.extend('settings', null);
  if (options.locked) return { title, body: [pace, more] };
  const pending = (waiting || options.realDice !== !!view.game.realDice) && view.game.started && !view.mode;
  const coach = view.mayStartAgain ? selectField(view, 'coach', t('coach')) : null;
  return {
    title,
    body: html`${fields}${diceField(view)}${coach}${pace}${soundField(view)}${button && !view.mode ? html`<div class="actions">${button}</div>` : null}${more}`,
    foot: html`
      <div class="pending">
        <p aria-live="polite">${pending ? t('nextGame') : offer?.words}</p>
        ${pending ? (view.mayStartAgain ? textButton(t('newGame'), (event) => askForNewGame(view, event), true) : null) : offer?.button}
      </div>
    `,
  };
}
