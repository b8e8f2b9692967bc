// What the platform keeps for a pupil, as the text of `cmi.suspend_data`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Reader } from '../../core/reader.js';
import type { SavedGame } from '../../core/record.js';
import type { Choice } from '../../games/sixes/rules.js';

export interface Progress {
  /** How many games have been finished. */
  games: number;
  /** In the finished, uncoached games: the pupil's choices, and how many of them were the best. */
  choices: number;
  best: number;
  /** Finished games that have yet to be added to those counts. */
  unjudged: SavedGame[];
  /** The first answer to a puzzle. */
  answer?: Choice;
  /** The lesson's steps that have been opened, the latest last. */
  steps: number[];
  /** Each game as it stands, by its element's id. */
  tables: Record<string, SavedGame>;
  /** The pupil's own strategy in the lesson's lab. */
  strategy?: string;
}

const VERSION = 1;
/** The most that SCORM 1.2 obliges a platform to keep. */
const MOST_CHARACTERS = 4096;

/** Base64, since platforms differ in what they do to quotes and to letters outside ASCII. */
const pack = (progress: Progress): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify({ version: VERSION, ...progress }))), true));

/** If it does not all fit, the games under way give place to the results. */
export function writeProgress(progress: Progress): string {
  const results = { ...progress, tables: {}, strategy: undefined };
  const [whole, ...shorter] = [progress, results, { ...results, unjudged: [] }];
  const text = pack(whole);
  return text.length <= MOST_CHARACTERS ? text : shorter.map(pack).find(({ length }) => length <= MOST_CHARACTERS)!;
}

export const noProgress = (): Progress => ({ games: 0, choices: 0, best: 0, unjudged: [], steps: [], tables: {} });

/** Throws if `text` is damaged, or from a newer release. The games in it are checked as they are loaded. */
export function readProgress(text: string): Progress {
  if (!text) return noProgress();
  const record = new Reader(JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true)))), 'suspend_data');
  record.get('version').oneOf([VERSION]);
  const choices = record.get('choices').whole();
  const tables = record.get('tables');
  return {
    games: record.get('games').whole(),
    choices,
    best: record.get('best').whole(0, choices),
    unjudged: record.get('unjudged').list(0, MOST_CHARACTERS, ({ value }) => value as SavedGame),
    steps: record.get('steps').list(0, MOST_CHARACTERS, (step) => step.whole()),
    tables: Object.fromEntries(tables.keys().map((id) => [id, tables.get(id).value as SavedGame])),
    ...record.optional('answer', (answer) => answer.oneOf(['roll', 'pass'])),
    ...record.optional('strategy', ({ value }) => String(value)),
  };
}
