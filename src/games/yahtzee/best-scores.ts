import type { TallyRules } from '../../core/definition.js';
import { clip, type Reader } from '../../core/reader.js';
import { isComputer } from '../../core/seats.js';
import { RULE_SETS, type Rules } from './scoring.js';
import type { Game } from './game.js';
import { sheetTotal } from './rules.js';

export interface BestScore {
  /** The game's id and the seat, so that a result counts once. */
  id: string;
  rules: Rules;
  name: string | null;
  score: number;
  coached: boolean;
  at: number;
}

/** The best scores made after the time `since`, highest first. Clearing them is a later `since`. */
export interface BestScores {
  since: number;
  scores: BestScore[];
}

/** For each rule set, and apart for coached games, which would otherwise push the others out. */
const KEPT = 5;
const NAME_KEPT = 60;

function join({ since, scores: kept }: BestScores, other: Pick<BestScores, 'scores'>): BestScores {
  const ranked = [...kept, ...other.scores].sort(
    (x, y) => y.score - x.score || x.at - y.at || (x.id < y.id ? -1 : 1),
  );
  const scores: BestScore[] = [];
  for (const entry of ranked) {
    const rivals = scores.filter(({ rules, coached }) => rules === entry.rules && coached === entry.coached);
    if (entry.at > since && rivals.length < KEPT && !scores.some(({ id }) => id === entry.id)) scores.push(entry);
  }
  return { since, scores };
}

const nextTime = ({ since, scores }: BestScores): number =>
  Math.max(Date.now(), since + 1, ...scores.map(({ at }) => at + 1));

export function countScores(best: BestScores, game: Game): BestScores {
  const { id, rules, players, coached, board } = game;
  const at = nextTime(best);
  const scores = board.sheets.flatMap((sheet, seat) =>
    isComputer(game, seat)
      ? []
      : {
          id: clip(`${seat}:${id}`),
          rules,
          name: players[seat] ? clip(players[seat], NAME_KEPT) : null,
          score: sheetTotal(sheet),
          coached,
          at,
        },
  );
  return join(best, { scores });
}

export const BEST_SCORES: TallyRules<BestScores> = {
  empty: { since: 0, scores: [] },
  clear: (best) => ({ since: nextTime(best), scores: [] }),
  merge: (one, other) => join({ ...one, since: Math.max(one.since, other.since) }, other),
  adopt: join,
};

export function readBestScores(part: Reader): BestScores {
  const best = {
    since: part.get('since').whole(),
    scores: part.get('scores').list(0, 2 * KEPT * RULE_SETS.length, (entry) => ({
      id: entry.get('id').text(),
      rules: entry.get('rules').oneOf(RULE_SETS),
      name: entry.get('name').orNull((name) => name.text()),
      score: entry.get('score').whole(0, 20_000),
      coached: entry.get('coached').flag(),
      at: entry.get('at').whole(),
    })),
  };
  return join(best, { scores: [] });
}
