export const UPPER_ROWS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;
export const LOWER_ROWS = [
  'threeOfAKind',
  'fourOfAKind',
  'fullHouse',
  'smallStraight',
  'largeStraight',
  'yahtzee',
  'chance',
] as const;
export const ROWS = [...UPPER_ROWS, ...LOWER_ROWS] as const;
export const RULE_SETS = ['official', 'house', 'triple'] as const;

export type Row = (typeof ROWS)[number];
export type Rules = (typeof RULE_SETS)[number];
/** Each filled row of one column, with its points. */
export type Card = Partial<Record<Row, number>>;

export const DICE = 5;
export const ROLLS_A_TURN = 3;
export const UPPER_TARGET = 63;
export const UPPER_BONUS = 35;
export const YAHTZEE_POINTS = 50;
export const YAHTZEE_BONUS = 100;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const smallStraightPoints = (rules: Rules): number => (rules === 'house' ? 35 : 30);
export const isFiveAlike = (dice: readonly number[]): boolean => dice.every((face) => face === dice[0]);
/** Which dice are held, from one bit for each, the first die lowest. */
export const heldFromMask = (mask: number): boolean[] =>
  Array.from({ length: DICE }, (_, die) => ((mask >> die) & 1) === 1);

/** What `dice` score in `row`. A joker counts as a full house and as either straight. */
export function scoreHand(row: Row, dice: readonly number[], rules: Rules, joker = false): number {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const face of dice) counts[face - 1]++;
  const most = Math.max(...counts);
  const hasRun = (length: number): boolean =>
    counts.some((_, first) => counts.slice(first, first + length).filter(Boolean).length === length);

  switch (row) {
    case 'threeOfAKind':
      return most >= 3 ? sum(dice) : 0;
    case 'fourOfAKind':
      return most >= 4 ? sum(dice) : 0;
    case 'fullHouse':
      return joker || (most === 3 && counts.includes(2)) ? 25 : 0;
    case 'smallStraight':
      return joker || hasRun(4) ? smallStraightPoints(rules) : 0;
    case 'largeStraight':
      return joker || hasRun(5) ? 40 : 0;
    case 'yahtzee':
      return most === DICE ? YAHTZEE_POINTS : 0;
    case 'chance':
      return sum(dice);
    default: {
      const index = UPPER_ROWS.indexOf(row);
      return counts[index] * (index + 1);
    }
  }
}

export const upperTotal = (card: Card): number => sum(UPPER_ROWS.map((row) => card[row] ?? 0));
export const upperBonus = (card: Card): number => (upperTotal(card) >= UPPER_TARGET ? UPPER_BONUS : 0);
/** The upper bonus, if writing `points` in `row` is what earns it. */
export const upperBonusEarned = (card: Card, row: Row, points: number): number =>
  upperBonus({ ...card, [row]: points }) - upperBonus(card);
/** One column's rows and upper bonus, before it is multiplied. */
export const cardTotal = (card: Card): number => sum(Object.values(card)) + upperBonus(card);
