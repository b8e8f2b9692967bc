// How answers join a league's list, so that a form can be pasted again as more of them come in.
import { nameKey } from '../../games/sixes/duel/entrants.js';
import { STRATEGY_OPTION } from '../../games/sixes/strategies.js';
import { ableToPlay, isText, type Answer, type Entry } from './entries.js';

const keyOf = ({ name, strategy }: Answer): string =>
  `${nameKey(name)}\n${STRATEGY_OPTION.parse(strategy) ?? strategy}`;
const sameName = (a: Entry, b: Entry): boolean => nameKey(a.name) === nameKey(b.name);

/** Every answer that `entry` stands for. */
const answersOf = (entry: Entry): Answer[] => [
  ...(entry.replaces ?? []),
  ...(isText(entry) ? [{ name: entry.name, strategy: entry.strategy }] : []),
];

export function replacing(earlier: Entry[], entry: Entry): Entry {
  if (!earlier.length) return entry;
  return { ...entry, replaces: [...earlier.flatMap(answersOf), ...(entry.replaces ?? [])] };
}

/** Each answer in the list accounts for one of `answers`, so a pupil who goes back to an earlier one is noticed. */
export function newAnswers(entries: Entry[], answers: Answer[]): Answer[] {
  const known = entries.flatMap(answersOf).map(keyOf);
  const latest = new Map<string, string>();
  return answers.filter((answer) => {
    const key = keyOf(answer);
    const isSentTwice = latest.get(nameKey(answer.name)) === key;
    latest.set(nameKey(answer.name), key);
    return !isSentTwice && !(known.includes(key) && known.splice(known.indexOf(key), 1));
  });
}

/** `entries`, and then `arrivals`, each of which takes the place of any entry of its name that could not be read. */
export function mergeEntries(entries: Entry[], arrivals: Entry[]): Entry[] {
  const faulty = entries.filter((entry) => !ableToPlay([entry]).length);
  const playing = ableToPlay(arrivals);
  const replacedBy = (arrival: Entry): Entry[] =>
    playing.includes(arrival) ? faulty.filter((entry) => sameName(entry, arrival)) : [];
  const replaced = arrivals.flatMap(replacedBy);
  return [
    ...entries.filter((entry) => !replaced.includes(entry)),
    ...arrivals.map((arrival) => replacing(replacedBy(arrival), arrival)),
  ];
}

/** Puts `later` in place of all the entries of its name that come before it. */
export function withLaterAnswer(entries: Entry[], later: Entry): Entry[] {
  const earlier = entries.filter((entry, at) => at < entries.indexOf(later) && sameName(entry, later));
  const replaced = [...earlier, later];
  return entries.flatMap((entry) =>
    entry === replaced[0]
      ? replacing(earlier, { ...later, name: entry.name })
      : replaced.includes(entry)
        ? []
        : entry,
  );
}
