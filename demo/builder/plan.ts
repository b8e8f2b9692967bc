// Reads the builder's address into all that the form and its result need.
import { explained, readOption } from '../../src/core/options.js';
import { OPTIONS as SIXES_OPTIONS, startPosition } from '../../src/games/sixes/options.js';
import { DEFAULT_RULES, type Terms } from '../../src/games/sixes/rule-sets.js';
import { MAX_SOLVED_GOAL } from '../../src/games/sixes/solver.js';
import { readCopy, SITE_FILES } from '../addresses.js';
import { LESSONS } from '../lesson/lessons.js';
import { puzzleAttributes, readPosition, SCORE_NAMES } from '../puzzles.js';
import type { Design } from '../snippet.js';
import { PRODUCTS, type Kind } from './choices.js';
import { coloursFor, readPicks } from './colours.js';
import { fieldsOf, isAloneInPage, type Field } from './fields.js';
import { storageKeyFor } from './memory.js';

export interface Plan {
  product: string;
  kind: Kind;
  /** What was typed, with suggestions where nothing was. */
  typed: URLSearchParams;
  /** Those that apply. */
  fields: Field[];
  /** For each field that cannot be used, the reason. */
  faults: Map<string, string>;
  /** About a value that can be used, but may not be what was meant. */
  warning?: string;
  design: Design;
  /** The theme that every visitor will get, if there is one. */
  theme?: string;
  /** The colours that were picked, or null where there is no way to give them. */
  picks: Record<string, string> | null;
  /** Null where there is no choice about it. */
  remembers: boolean | null;
  /** The folder from which the result loads the game, or null where it loads from none. */
  files: string | null;
}

const PIG_GOAL = 100;
/** A shorter game is often won before there is anything to choose. */
const LEAST_MARKED_GOAL = 10;

/** This site is a game server only if it was built with itself as one. */
function isOnlyThisSite(address: string): boolean {
  const { server } = document.querySelector<HTMLElement>('#builder')!.dataset;
  return address === new URL('.', location.href).href && (!server || new URL(server, address).href !== address);
}

function withSuggestions(product: string, given: URLSearchParams): URLSearchParams {
  const rules = readOption(SIXES_OPTIONS.rules, given.get('rules')) ?? DEFAULT_RULES;
  const { closeCall } = LESSONS.find((lesson) => lesson.rules === rules)!;
  return new URLSearchParams({
    ...(rules !== DEFAULT_RULES && { goal: String(PIG_GOAL) }),
    ...(product === 'puzzle' && Object.fromEntries(SCORE_NAMES.map((name) => [`${name}-score`, closeCall[name]]))),
    ...Object.fromEntries(given),
  });
}

const faultOf = (product: string, { name, label, option }: Field, text: string): string =>
  product === 'yahtzee-game' && name === 'players'
    ? 'Yahtzee has seats for six people.'
    : explained(`${label}: enter ${option.accepts}.`, option, text);

/** A field that does not apply adds nothing, whatever was once typed in it. */
function readFields(product: string, kind: Kind, typed: URLSearchParams, remember: boolean) {
  const values: Record<string, unknown> = { remember };
  const attributes: Record<string, string> = {};
  const fields: Field[] = [];
  const faults = new Map<string, string>();
  let warning: string | undefined;
  for (const field of fieldsOf(product)) {
    if (field.applies?.({ product, kind, values }) === false) continue;
    const { name, option } = field;
    const value = (values[name] = readOption(option, typed.get(name)?.trim() || null));
    fields.push(field);
    if (value === undefined) faults.set(name, faultOf(product, field, typed.get(name)!));
    else if (value !== option.fallback) {
      attributes[name] = value === true ? '' : String(value);
      warning ??= option.warning?.(value);
    }
  }
  const terms = { rules: values.rules, goal: values.goal ?? SIXES_OPTIONS.goal.fallback } as Terms;
  if (values['start-at'] && !startPosition({ startAt: attributes['start-at'], goal: terms.goal }))
    faults.set('start-at', `The scores to start at must be below the goal of ${terms.goal}.`);
  if (attributes.server && isOnlyThisSite(attributes.server))
    faults.set('server', 'That is this site’s address, and it is no game server. Enter your server’s, or nothing.');
  if (kind === 'scorm' && (terms.goal < LEAST_MARKED_GOAL || terms.goal > MAX_SOLVED_GOAL))
    faults.set(
      'goal',
      `Points to win: choices can be marked only in games to between ${LEAST_MARKED_GOAL} and ${MAX_SOLVED_GOAL}.`,
    );

  if (product === 'puzzle' && !faults.size) {
    const position = readPosition((name) => typed.get(`${name}-score`)!, terms);
    if ('message' in position) faults.set(`${position.name}-score`, position.message);
    else Object.assign(attributes, puzzleAttributes(position));
  }
  for (const name of SCORE_NAMES) delete attributes[`${name}-score`];
  return { fields, attributes, faults, warning };
}

export function readPlan(given: URLSearchParams, designId: string): Plan {
  const product = Object.keys(PRODUCTS).find((name) => name === given.get('game')) ?? 'sixes-sevens';
  const { tag, kinds } = PRODUCTS[product];
  const kind = kinds.find((each) => each === given.get('kind')) ?? kinds[0];
  const typed = withSuggestions(product, given);
  const keepsGames = product === tag && kind !== 'scorm';
  const remember = keepsGames && typed.get('remember') !== 'false';
  const { fields, attributes, faults, warning } = readFields(product, kind, typed, remember);

  const canRemember = keepsGames && !('daily' in attributes);
  // The WordPress plugin gives each post's games their own keys, unless the key is empty.
  if (canRemember && remember && kind !== 'wordpress')
    attributes['storage-key'] = storageKeyFor(tag, attributes, designId);
  if (canRemember && !remember && kind === 'wordpress') attributes['storage-key'] = '';
  if (kind === 'scorm') attributes.locked = '';
  const theme = attributes.theme ?? (isAloneInPage(kind) ? 'light' : undefined);
  const picks = kind === 'wordpress' || product === 'lesson' ? null : readPicks(typed);

  // A game server serves its own page, and the lesson's link is this site's.
  const loadsFiles = kind === 'tag' || (isAloneInPage(kind) && !attributes.server && product !== 'lesson');
  const copy = typed.get('copy')?.trim();
  const files = copy ? readCopy(copy) : SITE_FILES;
  if (loadsFiles && (!files || (kind === 'link' && !URL.canParse(files))))
    faults.set('copy', 'Your own copy: enter the web address of its folder, such as example.org/games.');

  const design = { tag, attributes, colours: coloursFor(picks ?? {}, theme) };
  return {
    product,
    kind,
    typed,
    fields,
    faults,
    warning,
    design,
    theme,
    picks,
    remembers: canRemember ? remember : null,
    files: loadsFiles ? (files ?? '') : null,
  };
}
