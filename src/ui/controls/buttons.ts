import { html, nothing, type TemplateResult } from 'lit';
import type { EventOf, GameTypes, OptionName } from '../../core/definition.js';
import { isPractice } from '../../core/game.js';
import { icon } from './icons.js';
import { onlineAction, seatBadge } from '../seats.js';
import type { Content, Panel, View } from '../view.js';

/** What one of the two big buttons says and does just now. */
export interface Action {
  part: string;
  label: string;
  hint?: Content;
  enabled: boolean;
  act(event: Event): unknown;
}

const ROLL = { type: 'ROLL' } as const;
const STEP = { type: 'STEP' } as const;

/** The move of the main button, and of the R key. */
export const mainMove = <T extends GameTypes>(view: View<T>): EventOf<T> => (view.can(STEP) ? STEP : ROLL);

export function moveAction<T extends GameTypes>(
  view: View<T>,
  part: string,
  label: string,
  move: EventOf<T>,
): Action {
  return { part, label, enabled: view.can(move), act: () => view.move(move) };
}

export function rollAction<T extends GameTypes>(view: View<T>, label: string, computerToPlay: boolean): Action {
  const stepping = computerToPlay && view.options.pace === 'step' && view.phase !== 'ready';
  return moveAction(view, 'roll', stepping ? view.t('continue') : label, mainMove(view));
}

/** This is practice with today's dice, and today's counted game was finished. */
export const hasResultToShow = <T extends GameTypes>({ game, daily }: View<T>): boolean =>
  isPractice(game) && game.daily!.date === daily?.today.date && !!daily.fortnight.at(-1)!.result;

/** Before practice begins, the second button leads back to the day's own ending. */
function resultAction<T extends GameTypes>(view: View<T>): Action | null {
  const isOffered = !view.game.started && hasResultToShow(view);
  return isOffered ? { part: 'result', label: view.t('dailyResult'), enabled: true, act: view.showResult } : null;
}

/**
 * The same two buttons serve every phase, and are never truly disabled, so focus stays where it is. Play again
 * takes the second place, where a run of presses on Roll cannot reach it.
 */
export function actionButtons<T extends GameTypes>(view: View<T>, during: [Action, Action]): TemplateResult {
  const { t, panels } = view;
  const over = view.phase === 'won';
  const actions: Action[] = over
    ? [
        {
          part: 'review',
          label: t('review'),
          enabled: true,
          act: (event) => panels.show('review', event.currentTarget),
        },
        view.daily
          ? {
              part: 'result',
              label: t('dailyResult'),
              enabled: true,
              act: (event) => panels.show('ending', event.currentTarget),
            }
          : { part: 'new-game', label: t('playAgain'), enabled: view.mayStartAgain, act: view.newGame },
      ]
    : [during[0], resultAction(view) ?? onlineAction(view, during[1]) ?? during[1]];
  // Screen readers speak each change to a focused button's description, and during play the log says it already.
  const description = view.game.started ? nothing : 'status';
  const button = ({ part, label, hint, enabled, act }: Action, place: number): TemplateResult => html`
    <button
      type="button"
      class="action button ${place === +over ? 'primary' : ''}"
      part="button ${part}"
      aria-disabled=${!enabled}
      aria-describedby=${place ? nothing : description}
      @click=${act}
    >
      <span data-was=${over && !place ? during[0].label : nothing}>${label}</span> ${hint || null}
    </button>
  `;
  return html`<div class="actions">${actions.map(button)}</div>`;
}

export function textButton(label: string, act: (event: Event) => void, primary = false): TemplateResult {
  return html`<button type="button" class="button ${primary ? 'primary' : ''}" part="button" @click=${act}>${label}</button>`;
}

export function bestMark<T extends GameTypes>({ t }: View<T>): TemplateResult {
  return html`<span role="img" aria-label=${t('best')}>${icon('star')}</span>`;
}

/** A player's name, with marks for the computer and for whoever is to move or has won. */
export function playerName<T extends GameTypes>(
  view: View<T>,
  seat: number,
  { active, computer }: { active: boolean; computer: boolean },
): TemplateResult {
  const { phase, t } = view;
  const name = view.summary.names[seat];
  const mark =
    name === t('computer')
      ? icon('computer')
      : html`<span role="img" aria-label=${t('computer')}>${icon('computer')}</span>`;
  return html`
    ${seatBadge(view, seat)}
    <span class="who">
      ${computer ? mark : null}
      <bdi class="name" part="name" title=${name}>${name}</bdi>
      ${active ? icon(phase === 'won' ? 'star' : 'turn') : null}
    </span>
  `;
}

/** Text that breaks between its sentences before it breaks inside one. */
function bySentence(text: string): Content {
  return text
    .split(/(?<=[.!?]) /)
    .filter(Boolean)
    .map((sentence) => html`<span class="sentence">${sentence}</span> `);
}

/** What is happening, unless the room has a reason why nothing is. */
export function statusLine<T extends GameTypes>(view: View<T>, status: string): TemplateResult {
  return html`<p class="status" id="status" part="status">${bySentence(view.onlineLook?.notice(view) ?? status)}</p>`;
}

/** The line under the status. A warning takes its place. */
export function lastTurnText<T extends GameTypes>(view: View<T>, usual: string): Content {
  return bySentence(view.narrator.warning ?? view.onlineLook?.footer(view, usual) ?? usual);
}

export function progressBar<T extends GameTypes>({ t, progress }: View<T>): TemplateResult | null {
  return progress === null
    ? null
    : html`<label class="waiting"><span>${t('solving')}</span><progress part="progress" .value=${progress}></progress></label>`;
}

export function confirmation<T extends GameTypes>(
  view: View<T>,
  question: string,
  no: string,
  yes: string,
  act: () => void,
  decline = () => view.panels.back(),
): TemplateResult {
  return html`
    <p>${question}</p>
    <div class="actions">${textButton(no, decline, true)}${textButton(yes, act)}</div>
  `;
}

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

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Each choice is labelled by the message of the same name. */
export function selectField<T extends GameTypes>(
  view: View<T>,
  name: OptionName<T>,
  label: string,
  note?: string | false,
): TemplateResult {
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
  doubt?(text: string): string | false;
}

export function textField<T extends GameTypes>(
  view: View<T>,
  name: OptionName<T>,
  label: string,
  { placeholder = '', note = '', error = '', doubt }: FieldWords,
): TemplateResult {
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
    invalid ? error : doubt?.(view.panels.drafts.get(name) ?? String(value ?? '')),
  );
}

function soundField<T extends GameTypes>(view: View<T>): TemplateResult {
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
  if (options.locked) return { title, body: pace };
  const pending = waiting && view.game.started && !view.online;
  const coach = view.mayStartAgain ? selectField(view, 'coach', t('coach')) : null;
  return {
    title,
    body: html`${view.online ? null : fields}${coach}${pace}${soundField(view)}${button && !view.online && !view.daily ? html`<div class="actions">${button}</div>` : null}`,
    foot: html`
      <div class="pending">
        <p aria-live="polite">${pending ? t('nextGame') : offer?.words}</p>
        ${pending ? (view.mayStartAgain ? textButton(t('newGame'), (event) => askForNewGame(view, event), true) : null) : offer?.button}
      </div>
    `,
  };
}

export function askForNewGame<T extends GameTypes>(view: View<T>, event: Event): void {
  if (view.game.started && view.phase !== 'won') view.panels.show('abandon', event.currentTarget);
  else view.newGame();
}

/** `text` has one rule on each line. */
export function rulesList<T extends GameTypes>({ t, daily }: View<T>, text: string): TemplateResult {
  return html`
    <ul>
      ${text.split('\n').map((rule) => html`<li>${rule}</li>`)}
    </ul>
    ${daily ? html`<p>${t('dailyRules')}</p>` : null}
    <p class="note">${t('keys')}</p>
  `;
}
