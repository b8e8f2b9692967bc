// The builder's questions.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { readOption } from '../../src/core/options.js';
import { KINDS, PARTY, PRODUCTS, type Kind } from './choices.js';
import { PICKERS, shadeNote } from './colours.js';
import { choiceLabel, isOffered, type Field } from './fields.js';
import { memoryFields } from './memory.js';
import { namesNote, NO_NAMES_IN_LINK } from './party-names.js';
import type { Plan } from './plan.js';

function control({ name, label, hint = '', option }: Field, { typed, faults, kind }: Plan): TemplateResult {
  const given = typed.get(name);
  const value = readOption(option, given || null);
  if (option.fallback === false) {
    return html`<label class="check"><input type="checkbox" name=${name} .checked=${live(!!value)} /> ${label}</label>`;
  }
  if (!option.choices) {
    const text = live(given ?? String(option.fallback ?? ''));
    const fault = faults.has(name)
      ? html`<span class="warning" aria-hidden="true">${faults.get(name)}</span>`
      : null;
    // A party's names. An input would run the lines of a pasted list together.
    if (option.takesLongText)
      return html`
        <div class="list">
          <label>${label} <textarea name=${name} dir="auto" spellcheck="false" .value=${text} placeholder=${hint} aria-invalid=${!!fault} aria-describedby="names-note"></textarea></label>
          <p id="names-note" class="note">${fault ?? namesNote(given ?? '')}</p>
        </div>
      `;
    return html`<label>${label} <input name=${name} .value=${text} placeholder=${hint} aria-invalid=${!!fault} />${fault}</label>`;
  }
  const choice = (item: unknown): TemplateResult =>
    html`<option value=${String(item ?? '')} .selected=${live(item === value)}>${choiceLabel(name, String(item ?? ''), kind)}</option>`;
  return html`<label>${label} <select name=${name}>${option.choices.filter((item) => isOffered(name, item, kind)).map(choice)}</select></label>`;
}

export function whatAndWhere({ product, kind }: Plan): TemplateResult {
  const products = Object.entries(PRODUCTS).map(
    ([value, { label }]) => html`<option value=${value} .selected=${live(value === product)}>${label}</option>`,
  );
  const place = (value: Kind): TemplateResult =>
    html`<label><input type="radio" name="kind" value=${value} .checked=${live(value === kind)} /> <span>${KINDS[value].label} <small>${KINDS[value].gives}</small></span></label>`;
  return html`
    <label class="heading">1. What would you like? <select name="game">${products}</select></label>
    <fieldset class="places"><legend class="heading">2. Where will it go?</legend>${repeat(PRODUCTS[product].kinds, (value) => value, place)}</fieldset>
  `;
}

/** `onSeparate` starts a design with a key of its own. */
export function options(plan: Plan, onSeparate: () => void): TemplateResult {
  const { fields, picks, theme, remembers, kind } = plan;
  const { tag, attributes } = plan.design;
  // A field keeps its element, and so the focus, while others come and go round it.
  const controls = (rare: boolean): unknown =>
    repeat(
      fields.filter((field) => !!field.rare === rare),
      ({ name }) => name,
      (field) => control(field, plan),
    );
  const picker = ({ name, label, fallback }: (typeof PICKERS)[number]): TemplateResult =>
    html`<label>${label} <input name=${name} type="color" .value=${live(picks![name] ?? fallback)} /></label>`;
  const asks = (wanted: string): boolean => fields.some(({ name }) => name === wanted);
  const notes = [
    attributes.lang && 'This language is machine-translated.',
    attributes.rules?.endsWith('pig') &&
      asks('goal') &&
      attributes.goal !== '100' &&
      'Pig is usually played to 100.',
    plan.product === 'puzzle' && 'To see the right answer, make a move in the preview.',
    plan.product === PARTY && !asks('players') && NO_NAMES_IN_LINK,
    picks && shadeNote(picks, theme),
  ].filter(Boolean);
  return html`
    <div class="fields">${controls(false)}${picks ? PICKERS.map(picker) : nothing}</div>
    ${notes.map((note) => html`<p class="note">${note}</p>`)}
    ${remembers === null ? nothing : memoryFields(tag, remembers, kind === 'wordpress' ? null : onSeparate)}
    <details ?hidden=${!fields.some(({ rare }) => rare)}><summary>More</summary><div class="fields">${controls(true)}</div></details>
  `;
}
