import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { EXAMPLE, type Clause } from '../../games/sixes/clauses.js';
import { readContender, type Contender } from '../../games/sixes/duel/players.js';
import { MAX_GOAL, type Seat } from '../../games/sixes/rules.js';
import {
  parseStrategy,
  readStrategy,
  strategyText,
  type NamedStrategy,
  type StrategyFunction,
  type StrategyOption,
} from '../../games/sixes/strategies.js';
import { ClauseRows } from './clause-rows.js';
import { copyFrom } from '../../ui/sharing/copy.js';
import type { Field } from '../controls/fields.js';
import { menu } from '../controls/menu.js';
import { fromOwnWords } from './own-words.js';
import type { ControlContext } from '../controls/context.js';
import { SIDES } from '../sides.js';
import { clauseFault, kindOf, strategyMeaning, type StrategyKind } from './strategy-names.js';

/** The menu, with what each choice starts from. */
const MENU: [StrategyKind, StrategyOption][] = [
  ['passAt', 'pass at 20'],
  ['rolls', '3 rolls'],
  ['clauses', EXAMPLE],
  ['easy', 'easy'],
  ['medium', 'medium'],
  ['hard', 'hard'],
];

export interface PickerProps {
  strategy: StrategyOption;
  onChange(strategy: StrategyOption): void;
  /** The side that the strategy is for, if any. */
  seat?: Seat;
  /** The entrant whose strategy it is, if any. */
  owner?: string | null;
}

export const badge = (seat: Seat): TemplateResult => html`<b class="badge seat${seat}">${SIDES[seat]}</b>`;

/** A strategy as rows of menus would show it. A level or a function has no clauses. */
function clausesOf(contender: Contender): Clause[] | null {
  if (typeof contender === 'function') return null;
  if (contender.kind === 'clauses') return contender.clauses;
  return contender.count ? [{ action: contender }] : null;
}

/** The card on which a strategy is chosen. */
export class Picker {
  /** The suffix of the controls' ids. */
  readonly #id: number;
  readonly #rows: ClauseRows;
  /** What each choice in the menu last was, so that leaving it loses nothing. A page's function joins the menu here. */
  readonly #latest = new Map(MENU);
  /** The strategy last built here. Its editor stays open, even when no condition is left in it. */
  #built: StrategyOption | null = null;
  #asText = false;
  #copied: 'copied' | 'selected' | null = null;

  constructor(id: number) {
    this.#id = id;
    this.#rows = new ClauseRows(`custom${id}-`);
  }

  /** Keeps a page's function in the menu, even if the card is not on show while it is chosen. */
  offer(own: StrategyFunction): void {
    this.#latest.set('own', own);
  }

  /** Opens `text` for editing, whether or not it can be read. */
  showText(context: ControlContext, props: PickerProps, text: string): void {
    this.#built = props.strategy;
    this.#asText = true;
    context.fields.type(this.#textField(props), text);
  }

  /** Drops what was typed or being built, for when the strategy is chosen in another way. */
  reset({ fields }: ControlContext): void {
    for (const id of [`count${this.#id}`, `custom${this.#id}`]) fields.discardDrafts(id);
    this.#built = this.#copied = null;
    this.#asText = false;
  }

  render(context: ControlContext, props: PickerProps): TemplateResult {
    const { t, fields } = context;
    const { strategy, seat, owner, onChange } = props;
    const [id, contender] = [this.#id, readContender(strategy)];
    const isBuilt = strategy === this.#built && (this.#asText || !!clausesOf(contender));
    const kind = isBuilt ? 'clauses' : kindOf(contender);
    // A level that is typed as text is no strategy for the rows to come back to.
    this.#latest.set(clausesOf(contender) ? kind : kindOf(contender), strategy);
    const label = seat === undefined ? t('strategyColumn') : t('strategy', { side: SIDES[seat] });
    const kinds = menu({
      id: `strategy${id}`,
      label,
      describedBy: `means${id}`,
      values: [...this.#latest.keys()],
      chosen: kind,
      nameOf: (choice) => t(choice, { count: 'N' }),
      onChange: (choice) => {
        const latest = this.#latest.get(choice)!;
        this.reset(context);
        if (choice === 'clauses') this.#built = latest;
        onChange(latest);
      },
    });
    const countField =
      (kind === 'passAt' || kind === 'rolls') &&
      fields.number(t, {
        id: `count${id}`,
        label: seat === undefined ? t('countIn', { field: label }) : t('countOf', { side: SIDES[seat] }),
        caption: 'N =',
        value: (contender as NamedStrategy).count!,
        min: 1,
        max: MAX_GOAL,
        onChange: (count) => onChange(strategyText({ kind, count })),
      });
    return html`
      <div part="strategy" class="picker seat${seat ?? 0}">
        ${owner ? html`<b class="owner"><bdi>${owner}</bdi></b>` : nothing}
        ${seat === undefined ? nothing : badge(seat)} ${kinds} ${countField || nothing}
        ${kind === 'clauses' ? this.#editor(context, props, contender) : nothing}
        <p id="means${id}" class="note ${kind === 'clauses' ? 'read-back' : ''}">${strategyMeaning(t, contender)}</p>
      </div>
    `;
  }

  #build({ onChange }: PickerProps, text: string): void {
    this.#built = text;
    this.#copied = null;
    onChange(text);
  }

  #editor(context: ControlContext, props: PickerProps, contender: Contender): TemplateResult {
    const toggle = (): void => {
      const asText = !this.#asText;
      this.reset(context);
      [this.#asText, this.#built] = [asText, props.strategy];
      context.focusOn(asText ? `custom${this.#id}` : `strategy${this.#id}`);
    };
    const onRows = (clauses: Clause[]): void => this.#build(props, strategyText({ kind: 'clauses', clauses }));
    return html`
      <div class="editor">
        ${this.#asText ? this.#text(context, props) : this.#rows.render(context, clausesOf(contender)!, onRows)}
        <button type="button" class="link" @click=${toggle}>${context.t(this.#asText ? 'asMenus' : 'asText')}</button>
      </div>
    `;
  }

  #textField(props: PickerProps): Field<string> {
    return {
      id: `custom${this.#id}`,
      value: String(props.strategy),
      read(text) {
        const named = parseStrategy(fromOwnWords(text));
        return named && strategyText(named);
      },
      onChange: (text) => this.#build(props, text),
    };
  }

  #text({ t, fields, redraw }: ControlContext, props: PickerProps): TemplateResult {
    const field = this.#textField(props);
    const { id } = field;
    const text = fields.textIn(field);
    const read = readStrategy(fromOwnWords(text));
    const fault = 'fault' in read && clauseFault(t, read);
    const copy = ({ target }: Event): void => {
      const area = (target as Element).parentElement!.querySelector('textarea')!;
      if (fault) area.focus();
      this.#copied = fault ? null : copyFrom(area);
      redraw();
    };
    return html`
      <label class="note" for=${id}>${t('strategyText')}</label>
      <textarea
        id=${id}
        dir="ltr"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid=${!!fault}
        aria-describedby="${id}-mistake"
        .value=${live(text)}
        @input=${(event: Event) => fields.type(field, (event.target as HTMLTextAreaElement).value)}
        @change=${() => fields.commit(id)}
      ></textarea>
      <p id="${id}-mistake" class="mistake ${fault ? 'shown' : ''}" aria-live="polite">${fault || nothing}</p>
      <p class="note" role="status">${this.#copied && !fault ? t(this.#copied) : nothing}</p>
      <button type="button" class="link" @click=${copy}>${t('copyText')}</button>
    `;
  }
}
