// Strategies and chances, as sentences in the lab's language.
import { html, type TemplateResult } from 'lit';
import { sentences } from '../../i18n/translator.js';
import {
  EXAMPLE,
  MAX_CLAUSES,
  type Action,
  type Clause,
  type ClauseFault,
  type Condition,
} from '../../games/sixes/clauses.js';
import { MAX_ENTRANTS } from '../../games/sixes/duel/entrants.js';
import { TIE } from '../../games/sixes/duel/league.js';
import type { Contender } from '../../games/sixes/duel/players.js';
import { MAX_GOAL } from '../../games/sixes/rules.js';
import { strategyText, type NamedStrategy } from '../../games/sixes/strategies.js';
import type { EntryFault } from '../league/entries.js';
import type { LabTranslator } from '../messages.js';
import { SIDES } from '../sides.js';

export type StrategyKind = NamedStrategy['kind'] | 'own';
/** In a menu, N stands for the number. */
type Counted<Part extends { kind: string }> = { kind: Part['kind']; count?: number | 'N' };

export const kindOf = (contender: Contender): StrategyKind =>
  typeof contender === 'function' ? 'own' : contender.kind;
const countOf = (contender: Contender): number | undefined =>
  typeof contender === 'function' ? undefined : contender.count;

export const strategyName = (t: LabTranslator, contender: Contender): string =>
  t(kindOf(contender), { count: countOf(contender) });

/** A name that tells one strategy with conditions from another, for a file. */
export const fullName = (t: LabTranslator, contender: Contender): string =>
  kindOf(contender) === 'clauses' ? strategyText(contender as NamedStrategy) : strategyName(t, contender);

export const actionWords = (t: LabTranslator, { kind, count }: Counted<Action>): string =>
  t(`${kind}Do`, { count });
export const conditionWords = (t: LabTranslator, { kind, count }: Counted<Condition>): string =>
  t(`${kind}Holds`, { count });

function clauseSentence(t: LabTranslator, { action, when }: Clause, at: number): string {
  const key = when ? (at ? 'nextClause' : 'firstClause') : at ? 'lastClause' : 'onlyClause';
  return t(key, { action: actionWords(t, action), condition: when && conditionWords(t, when) });
}

/** How a strategy plays. */
export function strategyMeaning(t: LabTranslator, contender: Contender): string {
  if (typeof contender === 'function') return t('ownMeans');
  if (contender.kind !== 'clauses') return t(`${contender.kind}Means`, { count: contender.count });
  return sentences(...contender.clauses.map((clause, at) => clauseSentence(t, clause, at)));
}

/** The shortest words that say which strategy this is. */
export const strategySummary = (t: LabTranslator, contender: Contender): string =>
  (kindOf(contender) === 'clauses' ? strategyMeaning : strategyName)(t, contender);

export function clauseFault(t: LabTranslator, { fault, place, text }: ClauseFault): TemplateResult {
  const reason = t(`${fault}Fault`, { count: place, text, max: fault === 'extra' ? MAX_CLAUSES : MAX_GOAL });
  return html`${reason} ${t('example')} <code dir="ltr">${EXAMPLE}</code>`;
}

export const entryFault = (t: LabTranslator, fault: EntryFault): string | TemplateResult =>
  typeof fault === 'string' ? t(fault, { count: MAX_ENTRANTS }) : clauseFault(t, fault);

const [FEWEST_DECIMALS, MOST_DECIMALS] = [2, 7];

/** The decimals that it takes for `share`, as a percentage, to look unlike each of `others` that is unlike it. */
export function decimalsFor(share: number, others: number[]): number {
  const rivals = others.filter((other) => Math.abs(other - share) >= TIE);
  const looksLike = (other: number): boolean => (100 * other).toFixed(decimals) === (100 * share).toFixed(decimals);
  let decimals = FEWEST_DECIMALS;
  while (decimals < MOST_DECIMALS && rivals.some(looksLike)) decimals++;
  return decimals;
}

/** Who is better, and by how much, given A's chance to win. */
export function verdict(t: LabTranslator, chance: number): string {
  const high = Math.max(chance, 1 - chance);
  const lead = 2 * high - 1;
  if (lead < 2 * TIE) return t('even');
  // Enough games for the lead to come to a whole win.
  let games = 1000;
  while (Math.round(lead * games) < 1) games *= 10;
  const decimals = decimalsFor(high, [1 - high]);
  const better = t(lead < 0.04 ? 'slightlyBetter' : lead < 0.2 ? 'better' : 'muchBetter', {
    side: SIDES[chance > 0.5 ? 0 : 1],
  });
  return t('verdict', {
    better,
    high: t.percent(high, decimals),
    low: t.percent(1 - high, decimals),
    count: Math.round(lead * games),
    games,
  });
}
