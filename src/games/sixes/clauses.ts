// Strategies with conditions, such as `roll when opponent 32; pass at 18 when behind; pass at 14`.
import { parseWhole } from '../../core/options.js';
import { MAX_GOAL, type Position } from './rules.js';

export const MAX_CLAUSES = 8;
export const EXAMPLE = 'pass at 18 when behind; pass at 14';

export type Action = { kind: 'passAt' | 'rolls'; count: number } | { kind: 'roll'; count?: never };
export type Condition = { kind: 'own' | 'opponent'; count: number } | { kind: 'behind' | 'ahead'; count?: never };

/** The first clause whose condition holds decides. The last, and only the last, has none. */
export interface Clause {
  action: Action;
  when?: Condition;
}

const FAULTS = {
  action: 'must say "pass at N", "N rolls" or "roll"',
  condition: 'must end in "when behind", "when ahead", "when own N" or "when opponent N"',
  last: 'is the last, so it must have no condition',
  extra: `is one more than the ${MAX_CLAUSES} allowed`,
};

/** The first clause that cannot be read, counted from 1. */
export interface ClauseFault {
  fault: keyof typeof FAULTS;
  place: number;
  text: string;
}

export const faultText = ({ fault, place, text }: ClauseFault): string =>
  `Clause ${place}, "${text}", ${FAULTS[fault]}.`;

function counted<GameTypes>(kind: GameTypes, digits: string): { kind: GameTypes; count: number } | undefined {
  const count = parseWhole(digits, 1, MAX_GOAL);
  return count ? { kind, count } : undefined;
}

function readAction(words: string): Action | undefined {
  if (words === 'roll') return { kind: words };
  const rolls = /^(?:(?:pass|hold|bank|stop) after ?)?(\S+?) ?rolls?$/.exec(words)?.[1];
  return rolls ? counted('rolls', rolls) : counted('passAt', words.replace(/^(pass|hold|bank|stop) ?at ?/, ''));
}

function readCondition(words: string): Condition | undefined {
  if (words === 'behind' || words === 'ahead') return { kind: words };
  const [, kind, digits = ''] = /^(own|opponent)(.*)/.exec(words) ?? [];
  return counted(kind as 'own' | 'opponent', digits);
}

/** `words` is in lower case, with single spaces. */
export function readClauses(words: string): Clause[] | ClauseFault {
  // Arabic keyboards have a semicolon of their own. A list may end in one, or in a full stop.
  const texts = words.replace(/[ .;\u061b]+$/, '').split(/ ?[;\u061b][ ;]*/);
  const clauses: Clause[] = [];
  for (const text of texts) {
    const place = clauses.length + 1;
    const [what, condition] = text.split(/,? (?:when|if)\b ?(.*)/);
    const [action, when] = [readAction(what), readCondition(condition ?? '')];
    const isLast = place === texts.length;
    if (place > MAX_CLAUSES) return { fault: 'extra', place, text };
    if (!action) return { fault: 'action', place, text };
    if (isLast ? condition !== undefined : !when) return { fault: isLast ? 'last' : 'condition', place, text };
    clauses.push({ action, when });
  }
  return clauses;
}

export function clauseText({ action: { kind, count }, when }: Clause): string {
  const what = kind === 'passAt' ? `pass at ${count}` : count ? `${count} roll${count > 1 ? 's' : ''}` : kind;
  return when ? `${what} when ${when.kind} ${when.count ?? ''}`.trim() : what;
}

type Scores = Omit<Position, 'running'>;

function holds({ kind, count }: Condition, scores: Scores): boolean {
  if (kind === 'own' || kind === 'opponent') return scores[kind] >= count;
  return kind === 'behind' ? scores.own < scores.opponent : scores.own > scores.opponent;
}

/** Conditions look only at banked scores, so one action holds for a whole turn. */
export const actionAt = (clauses: Clause[], scores: Scores): Action =>
  clauses.find(({ when }) => !when || holds(when, scores))!.action;
