import { html, nothing, type TemplateResult } from 'lit';
import { MAX_CLAUSES, type Action, type Clause, type Condition } from '../../games/sixes/clauses.js';
import { MAX_GOAL } from '../../games/sixes/rules.js';
import { menu } from '../controls/menu.js';
import { iconButton } from '../controls/icon-button.js';
import type { ControlContext } from '../controls/context.js';
import { actionWords, conditionWords } from './strategy-names.js';

/** The menus, with the N that each choice starts from. */
const ACTIONS: Action[] = [{ kind: 'passAt', count: 20 }, { kind: 'rolls', count: 3 }, { kind: 'roll' }];
function conditionsFor(goal: number): Condition[] {
  const count = Math.ceil(0.6 * goal);
  return [{ kind: 'behind' }, { kind: 'ahead' }, { kind: 'own', count }, { kind: 'opponent', count }];
}

interface PartMenu<Part extends Action | Condition> {
  id: string;
  label: string;
  choices: Part[];
  chosen: Part;
  nameOf(kind: Part['kind']): string;
  onChange(part: Part): void;
}

/** The menus from which a strategy with conditions is built, a clause to a row. */
export class ClauseRows {
  /** The prefix of the controls' ids. */
  readonly #id: string;
  /** The last N of each choice in each menu, so that trying another choice does not lose it. */
  readonly #counts = new Map<string, number | undefined>();

  constructor(id: string) {
    this.#id = id;
  }

  render(context: ControlContext, clauses: Clause[], onChange: (clauses: Clause[]) => void): TemplateResult {
    const { t } = context;
    const rearrange = (rearranged: Clause[], focusRow: number): void => {
      context.fields.discardDrafts(this.#id);
      this.#counts.clear();
      onChange(rearranged);
      context.focusOn(`${this.#id}${focusRow}-${rearranged[focusRow].when ? 'when' : 'do'}`);
    };
    const add = (): void => {
      const conditions = conditionsFor(context.goal);
      const unused = conditions.find(({ kind }) => clauses.every(({ when }) => when?.kind !== kind));
      const added = { action: clauses.at(-1)!.action, when: unused ?? conditions.at(-1) };
      rearrange(clauses.toSpliced(-1, 0, added), clauses.length - 1);
    };
    const row = (clause: Clause, at: number): TemplateResult => {
      const { action, when } = clause;
      const [id, count] = [`${this.#id}${at}`, at + 1];
      const change = (part: Partial<Clause>): void => onChange(clauses.with(at, { ...clause, ...part }));
      const raise = (): void => rearrange(clauses.toSpliced(at - 1, 2, clause, clauses[at - 1]), at - 1);
      const remove = (): void => rearrange(clauses.toSpliced(at, 1), at);
      const whenMenu =
        when &&
        this.#menu(context, {
          id: `${id}-when`,
          label: t('conditionOf', { count }),
          choices: conditionsFor(context.goal),
          chosen: when,
          nameOf: (kind) => conditionWords(t, { kind, count: 'N' }),
          onChange: (when) => change({ when }),
        });
      const doMenu = this.#menu(context, {
        id: `${id}-do`,
        label: t('actionOf', { count }),
        choices: ACTIONS,
        chosen: action,
        nameOf: (kind) => actionWords(t, { kind, count: 'N' }),
        onChange: (action) => change({ action }),
      });
      return html`
        <li>
          <div class="clause-head">
            <b>${t(when ? (at ? 'otherwiseIf' : 'if') : at ? 'otherwise' : 'always')}</b>
            ${when && at ? iconButton('raise', t('raiseClause', { count }), raise) : nothing}
            ${when ? iconButton('remove', t('removeClause', { count }), remove) : nothing}
          </div>
          ${whenMenu ?? nothing} ${doMenu}
        </li>
      `;
    };
    return html`
      <ol class="clauses">${clauses.map(row)}</ol>
      <p class="note">${t('bankedOnly')}</p>
      <button type="button" class="link" ?disabled=${clauses.length === MAX_CLAUSES} @click=${add}>${t('addClause')}</button>
    `;
  }

  /** A menu, and the field for its N. */
  #menu<Part extends Action | Condition>(
    { t, fields }: ControlContext,
    { id, label, choices, chosen, nameOf, onChange }: PartMenu<Part>,
  ): TemplateResult {
    const onMenu = (kind: Part['kind']): void => {
      this.#counts.set(id + chosen.kind, chosen.count);
      const choice = choices.find((other) => other.kind === kind)!;
      fields.discardDrafts(id);
      onChange({ ...choice, count: this.#counts.get(id + kind) ?? choice.count });
    };
    const countField =
      chosen.count &&
      fields.number(t, {
        id: `${id}-count`,
        label: t('countIn', { field: label }),
        caption: 'N =',
        value: chosen.count,
        min: 1,
        max: MAX_GOAL,
        onChange: (count) => onChange({ ...chosen, count }),
      });
    const values = choices.map(({ kind }) => kind);
    return html`<div class="clause-part">${menu({ id, label, values, chosen: chosen.kind, nameOf, onChange: onMenu })} ${countField ?? nothing}</div>`;
  }
}
