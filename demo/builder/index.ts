// The builder. Its whole state is the page's address, so Back and sharing work.
import { html, render } from 'lit';
import { randomId } from '../../src/core/dice.js';
import { readOption } from '../../src/core/options.js';
import { fieldsOf } from './fields.js';
import { options, whatAndWhere } from './form.js';
import { readPlan } from './plan.js';
import { missingScript, showPreview } from './preview.js';
import { result } from './result.js';

const form = document.querySelector<HTMLFormElement>('#builder')!;
let typed = new URLSearchParams(location.search);
/** The field last changed. A run of changes to one field is one entry in the history. */
let editing = '';
let outcome = '';

function keepInAddress(how: 'pushState' | 'replaceState'): void {
  if (!typed.get('design')) typed.set('design', randomId());
  history[how](null, '', `?${typed}${location.hash}`);
}

function draw(fromPreview = false): void {
  const plan = readPlan(typed, typed.get('design')!);
  const { design, theme, fields, faults } = plan;
  const previewed = { ...design, attributes: { ...design.attributes, ...(theme && { theme }) } };
  const followSetting = (name: string, text: string): unknown =>
    fields.some((field) => field.name === name) && change(name, text, true);
  // The form is drawn again once the scripts have come, or failed to.
  // A refused entry is left out, or the preview would keep its first digits.
  void showPreview(plan.product, previewed, fromPreview, followSetting).then((changed) => changed && draw());
  const missing = missingScript(design);
  const [fault] = faults.values();
  const warning =
    fault ??
    (missing ? `The preview could not load ${missing}. It tries again when you change the game.` : plan.warning);
  function onOutcome(text: string): void {
    outcome = text;
    draw();
  }

  render(
    html`
      ${whatAndWhere(plan)}
      <h2 class="heading">3. Make it yours</h2>
      ${options(plan, separate)}
      <h2 class="heading">4. Take it</h2>
      <p id="warning" class="warning" role="status">${warning}</p>
      ${result(plan, outcome, onOutcome)}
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
// The snippet is on show at once, and may be copied by hand.
keepInAddress('replaceState');
draw();
