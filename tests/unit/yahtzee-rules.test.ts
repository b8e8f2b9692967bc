import { expect } from 'chai';
import fc from 'fast-check';
import { MAX_RECORD_SIZE, openRecord, readRecord, writeRecord } from '../../src/core/record.js';
import { BEST_SCORES, countScores } from '../../src/games/yahtzee/best-scores.js';
import { LOWER_ROWS, ROWS, RULE_SETS, scoreHand, UPPER_ROWS } from '../../src/games/yahtzee/scoring.js';
import { allowedOffers, offersFor, sheetTotal } from '../../src/games/yahtzee/rules.js';
import { YAHTZEE } from '../../src/games/yahtzee/definition.js';
import { driveYahtzee, yahtzeeGame } from '../support/charts.js';

/** The rows defined a second way, by patterns in the sorted digits. */
function byPattern(dice, smallStraight) {
  const text = [...dice].sort().join('');
  const distinct = [...new Set(text)].join('');
  const total = dice.reduce((a, b) => a + b);
  return [
    ...[1, 2, 3, 4, 5, 6].map((face) => (text.split(face).length - 1) * face),
    /(.)\1\1/.test(text) ? total : 0,
    /(.)\1\1\1/.test(text) ? total : 0,
    /^(.)\1\1?(?!\1)(.)\2\2?$/.test(text) ? 25 : 0,
    /1234|2345|3456/.test(distinct) ? smallStraight : 0,
    /12345|23456/.test(text) ? 40 : 0,
    distinct.length === 1 ? 50 : 0,
    total,
  ];
}

const FOURS = [4, 4, 4, 4, 4];
const zeros = (rows) => Object.fromEntries(rows.map((row) => [row, 0]));
const allowed = (rules, cards) =>
  allowedOffers(rules, cards, FOURS).map(
    ({ row, column, points, bonus }) => `${row}${column || ''} ${points}+${bonus}`,
  );

describe('the Yahtzee calculator', () => {
  it('agrees with an independent definition on all 7,776 hands', () => {
    for (let hand = 0; hand < 6 ** 5; hand++) {
      const dice = [...hand.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1);
      for (const rules of RULE_SETS) {
        expect(ROWS.map((row) => scoreHand(row, dice, rules)).join(), `${dice}`).to.equal(
          byPattern(dice, rules === 'house' ? 35 : 30).join(),
        );
      }
    }
  });

  for (const [hand, row, points] of [
    ['12334', 'smallStraight', 30],
    ['12346', 'smallStraight', 30],
    ['34466', 'smallStraight', 0],
    ['66643', 'threeOfAKind', 25],
    ['33333', 'fourOfAKind', 15],
    ['33333', 'fullHouse', 0],
  ]) {
    it(`scores ${hand} as ${points} in ${row}`, () => {
      expect(scoreHand(row, [...hand].map(Number), 'official')).to.equal(points);
    });
  }

  it('gives each column its own upper bonus at 63, before multiplying', () => {
    const upper = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
    expect(sheetTotal({ cards: [upper, { ...upper, ones: 2 }, upper], bonus: 100 })).to.equal(
      98 + 2 * 62 + 3 * 98 + 100,
    );
  });
});

describe('the official joker', () => {
  it('is an ordinary hand while the Yahtzee row is open', () => {
    expect(allowed('official', [{ fours: 8 }])).to.include.members(['yahtzee 50+0', 'fullHouse 0+0', 'ones 0+0']);
  });

  it('must take the matching upper row, and says so for the others', () => {
    expect(allowed('official', [{ yahtzee: 50 }])).to.eql(['fours 20+100']);
    expect(offersFor('official', [{ yahtzee: 50 }], FOURS).at(-1).mustUse).to.equal('fours');
  });

  it('is forced just the same, with no bonus, when the Yahtzee row holds 0', () => {
    expect(allowed('official', [{ yahtzee: 0 }])).to.eql(['fours 20+0']);
  });

  it('then takes any lower row at full value, and no upper row', () => {
    const rows = [
      'threeOfAKind 20',
      'fourOfAKind 20',
      'fullHouse 25',
      'smallStraight 30',
      'largeStraight 40',
      'chance 20',
    ];
    expect(allowed('official', [{ yahtzee: 50, fours: 8 }])).to.eql(rows.map((row) => `${row}+100`));
  });

  it('at last takes a zero in an upper row, and still earns the bonus', () => {
    expect(allowed('official', [{ ...zeros(ROWS), yahtzee: 50, ones: undefined }])).to.eql(['ones 0+100']);
  });

  it('does not exist under house rules', () => {
    expect(allowed('house', [{ yahtzee: 50, fours: 8 }])).to.include.members([
      'ones 0+0',
      'largeStraight 0+0',
      'chance 20+0',
    ]);
  });
});

describe('the triple joker', () => {
  const full = { yahtzee: 50, fours: 8 };

  it('waits for all three Yahtzee rows', () => {
    expect(allowed('triple', [full, full, { fours: 8 }])).to.include.members([
      'yahtzee2 50+0',
      'fullHouse 0+0',
      'chance 20+0',
    ]);
  });

  it('waits for all three matching upper rows, though a hand that scores earns the bonus', () => {
    expect(allowed('triple', [full, full, { yahtzee: 50 }])).to.include.members([
      'fours2 20+300',
      'chance1 20+200',
      'fullHouse 0+0',
      'ones 0+0',
    ]);
  });

  it('then takes any lower row at full value, with no bonus if a Yahtzee row holds 0', () => {
    expect(allowed('triple', [full, full, full]))
      .to.include('largeStraight2 40+300')
      .and.not.include('ones 0+0');
    expect(allowed('triple', [full, full, { ...full, yahtzee: 0 }])).to.include('largeStraight2 40+0');
  });

  it('at last takes a zero in an upper row, which earns nothing', () => {
    const card = { ...zeros(LOWER_ROWS), ...zeros(UPPER_ROWS), ...full };
    expect(allowed('triple', [card, { ...card, twos: undefined }, card])).to.eql(['twos1 0+0']);
  });
});

describe('a game of Yahtzee', () => {
  function roll(chart) {
    chart.send('ROLL');
    chart.wait();
  }

  it('undoes everything, so that an undone Yahtzee earns no later bonus', () => {
    const chart = driveYahtzee({ rollDie: () => 4 });
    roll(chart);
    chart.send('HOLD', { index: 2 });
    const before = chart.state;
    chart.send('SCORE', { row: 'yahtzee', column: 0 });
    chart.send('UNDO');
    expect(chart.state).to.eql(before);
    chart.send('SCORE', { row: 'chance', column: 0 });
    roll(chart);
    chart.send('SCORE', { row: 'fours', column: 0 });
    expect(sheetTotal(chart.state.game.board.sheets[0])).to.equal(40);
  });

  it('takes back a Yahtzee bonus with its row', () => {
    const chart = driveYahtzee({ rollDie: () => 4 });
    const totals = ['yahtzee', 'fours'].map((row) => {
      roll(chart);
      chart.send('SCORE', { row, column: 0 });
      return sheetTotal(chart.state.game.board.sheets[0]);
    });
    chart.send('UNDO');
    expect([...totals, sheetTotal(chart.state.game.board.sheets[0])]).to.eql([50, 170, 50]);
  });

  it('keeps to the rules through any run of presses, and loads as it was saved', () => {
    const press = fc.oneof(
      fc.constantFrom(['ROLL'], ['wait'], ['wait'], ['UNDO']),
      fc.integer({ min: -1, max: 5 }).map((index) => ['HOLD', { index }]),
      fc.record({ row: fc.constantFrom(...ROWS), column: fc.nat(2) }).map((cell) => ['SCORE', { ...cell }]),
    );
    const property = fc.property(
      fc.constantFrom(...RULE_SETS),
      fc.string({ minLength: 1 }),
      fc.array(press, { minLength: 200, maxLength: 400 }),
      (rules, seed, run) => {
        const chart = driveYahtzee({ rules, seed, players: ['A', 'B'] });
        for (const [type, more] of run) {
          const { board, held } = chart.state.game;
          if (type === 'wait') chart.wait();
          else chart.send(type, more);
          const now = chart.state.game.board;
          const [first, second] = now.sheets.map(({ cards }) => cards.flatMap(Object.keys).length);
          expect(first - second).to.equal(now.active);
          expect(now.rollsLeft).to.be.within(0, now.dice ? 2 : 3);
          if (type === 'wait')
            held.forEach((isHeld, die) => isHeld && expect(now.dice[die]).to.equal(board.dice[die]));
        }
        const { game, phase } = readRecord(YAHTZEE, openRecord(writeRecord(YAHTZEE, chart.state)));
        expect([phase, game.history, game.board, game.held]).to.eql([
          chart.state.phase,
          chart.state.game.history,
          chart.state.game.board,
          chart.state.game.held,
        ]);
      },
    );
    fc.assert(property, { seed: 67, numRuns: 25 });
  });

  it('fits the longest game of six people in a record, with room for a seventh seat', () => {
    const chart = driveYahtzee({ rules: 'triple', players: Array(6).fill('x'.repeat(1000)) });
    while (chart.state.phase !== 'won') {
      for (let rolls = 0; rolls < 3; rolls++) roll(chart);
      const { dice, sheets, active } = chart.state.game.board;
      chart.send('SCORE', allowedOffers('triple', sheets[active].cards, dice)[0]);
    }
    const record = writeRecord(YAHTZEE, chart.state);
    expect(readRecord(YAHTZEE, openRecord(record)).phase).to.equal('won');
    expect(JSON.stringify(record).length).to.be.below(MAX_RECORD_SIZE / 2);
  });

  it('keeps the five best scores of each rule set, and coached games apart', () => {
    const finished = (rules, chance, coached) => {
      const game = { ...yahtzeeGame({ rules, opponent: 'computer' }), coached };
      game.board.sheets[0].cards[0].chance = chance;
      return game;
    };
    const games = [
      ...[10, 11, 12, 13, 14, 15].map((score) => finished('official', score, true)),
      finished('official', 5, false),
      finished('house', 6, true),
    ];
    const { scores } = [...games, ...games].reduce(countScores, BEST_SCORES.empty);
    expect(scores.map(({ score }) => score)).to.eql([15, 14, 13, 12, 11, 6, 5]);
  });
});
