// Pupils hand in what the lab shows them, or put it in their own words. A few plain English ways of doing so are
// read back as a strategy's text. Each must match a whole clause, so nothing is made of part of a sentence.
import { unquote } from '../../core/options.js';

const I = "(?:i(?:['\u2019]ll| will| would)? )?(?:always )?";
const PASS = '(?:pass|hold|bank|stop(?: rolling)?)';
const I_GET = 'i (?:get|have|reach|hit|score)(?: to| at least)?';
const POINTS = '(\\d+)(?: points?)?(?: or more)?';
/** A bare 1, 6 or 7 that one "gets" may be the dice that end a turn. */
const GOT = `(?![167]$)${POINTS}`;
const THEN_PASS = `(?:,? (?:and then|and|then) ${PASS})?`;
const END_OF_ACTION = '(?:\\d|points?|rolls?|rolling|times?)';

type Wordings = [pattern: RegExp, plain: string][];

const wordings = (table: [string, string][]): Wordings =>
  table.map(([pattern, plain]) => [new RegExp(`^(?:${pattern})$`, 'i'), plain]);

const ACTIONS = wordings([
  [`${I}${PASS} (?:at|on) ${POINTS}`, 'pass at $1'],
  [`${I}${PASS} (?:when|once) ${I_GET} ${GOT}`, 'pass at $1'],
  [`${I}(?:roll|keep rolling) (?:until|till?)(?: ${I_GET})? ${GOT}${THEN_PASS}`, 'pass at $1'],
  [`${I}(?:roll|${PASS} after) (\\d+) (?:times?|rolls?)${THEN_PASS}`, '$1 rolls'],
  [`${I}roll once${THEN_PASS}`, '1 roll'],
  [`${I}roll twice${THEN_PASS}`, '2 rolls'],
  [`${I}keep rolling`, 'roll'],
  ['hard \\(perfect\\)|perfect', 'hard'],
]);

const CONDITIONS = wordings([
  ["i(?: am|['\u2019]m) (behind|ahead)", '$1'],
  ['i have at least (\\d+)', 'own $1'],
  ['my opponent has at least (\\d+)', 'opponent $1'],
]);

/** A comma parts two clauses only after a condition, and before an action: in "when behind, 55" it may be anything. */
const BETWEEN_CLAUSES = new RegExp(
  `[.,;]?\\s+(?:otherwise|else),? |[ ;.]*\\n\\s*|\\. |; ?|(?<=${END_OF_ACTION} (?:when|if) [^,;.]+), ?(?=${PASS} |roll|\\d+ roll)`,
  'i',
);
const CONDITION_FIRST = /^(?:if|when) (?<condition>.+?),(?: then)? (?<action>.+)$/i;
const CONDITION_LAST = /^(?<action>.+) (?:when|if) (?<condition>.+)$/i;

function plainly(words: string, known: Wordings): string | undefined {
  const wording = known.find(([pattern]) => pattern.test(words));
  return wording && words.replace(...wording);
}

function clauseIn(sentence: string): string {
  const words = sentence.trim().replace(/^whatever the scores, /i, '');
  const [alone, parts] = [
    plainly(words, ACTIONS),
    (CONDITION_FIRST.exec(words) ?? CONDITION_LAST.exec(words))?.groups,
  ];
  if (alone || !parts) return alone ?? words;
  const { action, condition } = parts;
  return `${plainly(action, ACTIONS) ?? action} when ${plainly(condition, CONDITIONS) ?? condition}`;
}

/** Words that are not known come back as they were. */
export function fromOwnWords(text: string): string {
  const words = unquote(text)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[.!] ?$/, '');
  return words.split(BETWEEN_CLAUSES).map(clauseIn).filter(Boolean).join('; ');
}
