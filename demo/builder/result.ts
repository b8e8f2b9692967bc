// The builder's last step: the code to copy, or the file to save.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { reachOf } from '../addresses.js';
import { copyField } from '../copy.js';
import { gameAddress, iframeSnippet, shortcode, tagSnippet } from '../snippet.js';
import type { Kind } from './choices.js';
import { readyPage, scormPackage, type Activity } from './files.js';
import type { Plan } from './plan.js';

const lessonAddress = ({ design: { attributes } }: Plan): string =>
  new URL(`lesson.html${attributes.rules ? `?rules=${attributes.rules}` : ''}`, location.href).href;

const CODES: Partial<Record<Kind, { label: unknown; code(plan: Plan): string }>> = {
  tag: {
    label: 'Paste this into your page’s HTML, where the game should be:',
    code: ({ design, files }) => tagSnippet(design, files!),
  },
  iframe: {
    label: 'Paste this into an Embed, HTML or Code block:',
    code: ({ design, files }) => iframeSnippet(design, files!),
  },
  wordpress: { label: 'Then any author can paste this into a post:', code: ({ design }) => shortcode(design) },
  link: {
    label: 'Send this link:',
    code: (plan) => (plan.product === 'lesson' ? lessonAddress(plan) : gameAddress(plan.design, plan.files!)),
  },
};

const activityOf = ({ product }: Plan): Activity =>
  product === 'puzzle' || product === 'lesson' ? product : 'game';

const SHARE =
  'The score is the pupil’s share of best choices, once they have made ten in finished games. Set a pass mark with care: in Sixes and Sevens or Pig, always rolling may get 70 or more.';

const SCORES: Record<Activity, string> = {
  game: `It is complete after one game. ${SHARE}`,
  puzzle: 'The score is 100 if the pupil’s first answer is right, and 0 if not.',
  lesson: `It is complete after steps 1 to 5 and one game. A pupil plays the opening party alone, for no marks. ${SHARE}`,
};

async function save(plan: Plan): Promise<string> {
  try {
    const file = await (plan.kind === 'scorm'
      ? scormPackage(activityOf(plan), plan.design)
      : readyPage(plan.design));
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name }).click();
    return `Saved as ${file.name}.`;
  } catch (error) {
    return `Nothing was saved: ${(error as Error).message} Check your connection, and try again.`;
  }
}

function explanation(plan: Plan): TemplateResult | typeof nothing {
  const { kind, product, design } = plan;
  if (kind === 'wordpress')
    return html`<p>First an administrator uploads <a href="downloads/sixes-sevens-wordpress.zip" download>the plugin</a>, under Plugins, Add New. It also adds a block called Dice game.</p>`;
  if (kind === 'page')
    return html`<p>One file holds everything, and needs no network. Open it, send it, or upload it.</p>`;
  if (kind !== 'scorm') return nothing;
  const isCoached = product !== 'puzzle' && 'coach' in design.attributes;
  return html`<p>Upload the zip as it is, as a SCORM activity. ${isCoached ? 'With the coach on, it reports completion and no score.' : SCORES[activityOf(plan)]}</p>`;
}

function ownCopy({ typed, faults, files }: Plan): TemplateResult {
  const text = typed.get('copy') ?? '';
  const canCheck = text.trim() && !faults.has('copy') && URL.canParse(files!);
  return html`
    <details ?open=${typed.has('copy')}>
      <summary>Use my own copy of the files</summary>
      <p class="note">
        The code loads the game from this site. To depend on no other site, unzip
        <a href="downloads/sixes-sevens.zip" download>sixes-sevens.zip</a> into a folder on yours.
      </p>
      <label>The address of that folder
        <input name="copy" .value=${live(text)} placeholder="example.org/games" inputmode="url" spellcheck="false" aria-invalid=${faults.has('copy')} />
      </label>
      ${canCheck ? html`<p class="note">If the address is right, <a href="${files}embed.html" target="_blank">this link opens a game</a>.</p>` : nothing}
    </details>
  `;
}

/** Who cannot reach the addresses that the result relies on. */
function reach(plan: Plan): string[] {
  const addresses = [
    plan.files,
    plan.design.attributes.server,
    plan.product === 'lesson' && plan.kind === 'link' && location.href,
  ];
  return [...new Set(addresses.flatMap((address) => (address && reachOf(address)) || []))];
}

/** `onOutcome` is told what came of a press, and `outcome` is the last such text. */
export function result(plan: Plan, outcome: string, onOutcome: (text: string) => void): TemplateResult {
  const [fault] = plan.faults.values();
  const copyable = CODES[plan.kind];
  async function take(): Promise<void> {
    if (fault) onOutcome(`Mend this first. ${fault}`);
    else
      onOutcome(copyable ? copyField(document.querySelector<HTMLTextAreaElement>('#snippet')!) : await save(plan));
  }
  const button =
    plan.product === 'lesson' && plan.kind === 'page'
      ? html`<a class="button" href="downloads/lesson.html" download>Download</a>`
      : html`<button type="button" @click=${take}>${copyable ? 'Copy' : 'Download'}</button>`;
  return html`
    ${explanation(plan)}
    ${copyable ? html`<label>${copyable.label} <textarea id="snippet" rows="5" readonly spellcheck="false" .value=${fault ? '' : copyable.code(plan)}></textarea></label>` : nothing}
    ${reach(plan).map((text) => html`<p class="warning reach">${text}</p>`)}
    <p class="row">${button} <span id="copied" role="status">${outcome}</span></p>
    ${plan.files === null ? nothing : ownCopy(plan)}
  `;
}
