// The builder. Its whole state is the page's address, so Back and sharing work.
import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { randomId } from '../../src/core/dice.js';
import { readOption } from '../../src/core/options.js';
import { titleOf } from '../../src/hosts/iframe/titles.js';
import { downloadLinks, iframeSnippet, readyPage, tagSnippet, type Design, type Snippet } from '../snippet.js';
import { coloursFor, PICKERS, readPicks, shadeNote } from './colours.js';
import {
  choiceLabel,
  fieldsOf,
  GAMES,
  HINTS,
  isPig,
  PIG_GOAL,
  readFields,
  withSuggestions,
  type Field,
} from './fields.js';
import { memoryFields, storageKeyFor } from './memory.js';
import { missingScript, showPreview } from './preview.js';

const KINDS = { page: 'a ready page', tag: 'a tag', iframe: 'an iframe' };

const form = document.querySelector<HTMLFormElement>('#builder')!;
let typed = new URLSearchParams(location.search);
/** The field last changed. A run of changes to one field is one entry in the history. */
let editing = '';
let outcome = '';
/** For a design whose address has none yet. */
const freshId = randomId();

const designId = (): string => typed.get('design') || freshId;

/** The bare front page gets no id, since everyone who was sent that link would share it. */
function keepInAddress(how: 'pushState' | 'replaceState'): void {
  typed.set('design', designId());
  history[how](null, '', `?${typed}`);
}

const oneOf = (name: string, choices: object): string =>
  Object.keys(choices).find((key) => key === typed.get(name)) ?? Object.keys(choices)[0];

function control({ name, label, option }: Field, faults: Map<string, string>): TemplateResult {
  const given = withSuggestions(typed).get(name);
  const value = readOption(option, given || null);
  if (option.fallback === false) {
    return html`<label class="check"><input type="checkbox" name=${name} .checked=${live(!!value)} /> ${label}</label>`;
  }
  if (!option.choices) {
    const text = live(given ?? String(option.fallback ?? ''));
    return html`<label>${label} <input name=${name} .value=${text} placeholder=${HINTS[name] ?? ''} aria-invalid=${faults.has(name)} />${faults.has(name) ? html`<span class="warning" aria-hidden="true">${faults.get(name)}</span>` : null}</label>`;
  }
  const choice = (item: unknown): TemplateResult =>
    html`<option value=${String(item ?? '')} .selected=${live(item === value)}>${choiceLabel(name, String(item ?? ''))}</option>`;
  return html`<label>${label} <select name=${name}>${option.choices.map(choice)}</select></label>`;
}

/** Runs `act` only if the design can be used, and says what came of it. */
const ifValid = (fault: string, act: () => Promise<string>) => async (): Promise<void> => {
  keepInAddress('replaceState');
  outcome = fault ? `Mend this first. ${fault}` : await act();
  draw();
};

async function copy(): Promise<string> {
  const snippet = form.querySelector('textarea')!;
  try {
    await navigator.clipboard.writeText(snippet.value);
    return 'Copied.';
  } catch {
    snippet.select();
    return 'Selected: copy it with your keyboard or menu.';
  }
}

async function download(design: Design): Promise<string> {
  try {
    const href = URL.createObjectURL(new Blob([await readyPage(design)], { type: 'text/html' }));
    Object.assign(document.createElement('a'), { href, download: `${design.tag}.html` }).click();
    return `Saved as ${design.tag}.html.`;
  } catch (error) {
    return `Nothing was saved: ${(error as Error).message} Check your connection, and try again.`;
  }
}

const pasteSteps = ({ code, files }: Snippet, fault: string): TemplateResult => html`
  <p>1. ${files.length ? `Save ${files.length > 1 ? 'these files' : 'this file'} in the same folder as your page:` : 'Start your game server, which serves the game too.'}</p>
  <p class="row" id="files">${downloadLinks(files)}</p>
  <label>2. Paste this where the game should be:
    <textarea id="snippet" rows="5" readonly spellcheck="false" .value=${fault ? '' : code}></textarea>
  </label>
`;

function draw(fromPreview = false): void {
  const [tag, kind] = [oneOf('game', GAMES), oneOf('kind', KINDS)];
  const { attributes, faults, warning: fieldWarning } = readFields(tag, withSuggestions(typed));
  const [fault = ''] = faults.values();
  const remembers = typed.get('remember') !== 'false';
  const key = remembers && !('daily' in attributes) ? storageKeyFor(tag, attributes, designId()) : null;
  delete attributes['storage-key'];
  if (key) attributes['storage-key'] = key;
  // A frame cannot see its page's colours.
  const theme = attributes.theme ?? (kind === 'iframe' ? 'light' : undefined);
  const picks = readPicks(typed);
  const design = { tag, attributes, colours: coloursFor(picks, theme) };
  const previewed = { ...design, attributes: { ...attributes, ...(theme && { theme }) } };
  const followSetting = (name: string, text: string): unknown =>
    fieldsOf(tag).some((field) => field.name === name) && change(name, text, true);
  // The form is drawn again once the scripts have come, or failed to.
  // A refused entry is left out, or the preview would keep its first digits.
  void showPreview(previewed, fromPreview, followSetting).then((changed) => changed && draw());
  const missing = missingScript(design);
  const warning =
    fault ||
    (missing ? `The preview could not load ${missing}. It tries again when you change the game.` : fieldWarning);
  const notes = [
    attributes.lang && 'This language is machine-translated.',
    isPig(attributes.rules) && `Pig is usually played to ${PIG_GOAL}.`,
    shadeNote(picks, theme),
  ].filter(Boolean);
  const fields = (rare: boolean): TemplateResult[] =>
    fieldsOf(tag).flatMap((field) => (field.rare === rare ? control(field, faults) : []));
  const games = Object.keys(GAMES).map(
    (value) => html`<option value=${value} .selected=${live(value === tag)}>${titleOf(value)}</option>`,
  );
  const picker = ({ name, label, fallback }: (typeof PICKERS)[number]): TemplateResult =>
    html`<label>${label} <input name=${name} type="color" .value=${live(picks[name] ?? fallback)} /></label>`;
  const way = ([value, label]: [string, string]): TemplateResult =>
    html`<label><input type="radio" name="kind" value=${value} .checked=${live(value === kind)} /> ${label}</label>`;

  render(
    html`
      <div class="fields"><label>Game <select name="game">${games}</select></label>${fields(false)}${PICKERS.map(picker)}</div>
      ${notes.map((note) => html`<p class="note">${note}</p>`)}
      <p id="warning" class="warning" role="status">${warning}</p>
      ${'daily' in attributes ? null : memoryFields(tag, key, separate)}
      <details><summary>More</summary><div class="fields">${fields(true)}</div></details>
      <fieldset><legend>Take it as</legend>${Object.entries(KINDS).map(way)}</fieldset>
      ${
        kind === 'page'
          ? html`<p>One file holds everything. Open it, send it, or upload it to your site and link to it.</p>`
          : pasteSteps((kind === 'tag' ? tagSnippet : iframeSnippet)(design), fault)
      }
      <p class="row">
        <button type="button" @click=${ifValid(fault, kind === 'page' ? () => download(design) : copy)}>${kind === 'page' ? 'Download' : 'Copy'}</button>
        <span id="copied" role="status">${outcome}</span>
      </p>
    `,
    form,
  );
}

function change(name: string, text: string, fromPreview = false): void {
  typed.set(name, text);
  // A menu's choice means nothing to a game that does not offer it.
  for (const { name: other, option } of name === 'game' ? fieldsOf(text) : []) {
    if (option.choices && readOption(option, typed.get(other)) === undefined) typed.delete(other);
  }
  keepInAddress(name === editing ? 'replaceState' : 'pushState');
  [editing, outcome] = [name, ''];
  draw(fromPreview);
}

function separate(): void {
  typed.delete('storage-key');
  editing = '';
  change('design', randomId());
}

form.addEventListener('input', ({ target }) => {
  const { name, type, checked, value } = target as HTMLInputElement;
  change(name, type === 'checkbox' ? String(checked) : value);
});
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('popstate', () => {
  typed = new URLSearchParams(location.search);
  [editing, outcome] = ['', ''];
  draw();
});
// This address shows a snippet at once, which may be copied by hand.
if (typed.has('kind')) keepInAddress('replaceState');
draw();
