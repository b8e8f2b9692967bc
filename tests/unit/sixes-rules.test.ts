import { expect } from 'chai';
import fc from 'fast-check';
import { openRecord, readRecord, writeRecord, MAX_RECORD_SIZE } from '../../src/core/record.js';
import { countDice, makeMove, MOVES_KEPT } from '../../src/games/sixes/game.js';
import { easy, medium } from '../../src/games/sixes/strategies.js';
import { play } from '../../src/games/sixes/rules.js';
import { SIXES } from '../../src/games/sixes/definition.js';
import { adoptWins, clearWins, countWin, joinWins, NO_WINS, TALLY, winsOf } from '../../src/games/sixes/wins.js';
import { ALL_ROLLS, driveSixes, settle, sixesGame, sixesTo } from '../support/charts.js';

const board = { scores: [20, 30], running: 5, active: 0 };

describe('the rules of Sixes and Sevens', () => {
  // By first die, then second: the running score after the roll, or x for a six and X for a seven.
  const OUTCOMES = [
    '7 8 9 10 11 X',
    '8 9 10 11 12 x',
    '9 10 11 12 13 x',
    '10 11 12 13 14 x',
    '11 12 13 14 15 x',
    'X x x x x x',
  ];
  for (const [first, second] of ALL_ROLLS) {
    it(`scores ${first} and ${second}`, () => {
      const outcome = OUTCOMES[first - 1].split(' ')[second - 1];
      const expected = {
        x: { result: 'six', points: 5, after: { scores: [20, 30], running: 0, active: 1 } },
        X: { result: 'seven', points: 25, after: { scores: [0, 30], running: 0, active: 1 } },
      }[outcome] ?? { result: 'rolled', after: { ...board, running: Number(outcome) } };
      expect(play(board, [first, second], sixesTo(50))).to.deep.include(expected);
    });
  }

  it('banks the running score on a pass', () => {
    expect(play({ ...board, active: 1 }, 'pass', sixesTo(50)).after).to.eql({
      scores: [20, 35],
      running: 0,
      active: 0,
    });
  });

  it('is won on reaching the goal, without passing, and not one point short', () => {
    expect(play(board, [2, 3], sixesTo(30))).to.deep.include({
      result: 'won',
      after: { scores: [30, 30], running: 0, active: 0 },
    });
    expect(play(board, [2, 3], sixesTo(31)).result).to.equal('rolled');
  });

  it('is not won by a six that would have reached the goal', () => {
    expect(play(board, [6, 5], sixesTo(31)).result).to.equal('six');
  });

  it('keeps its books through any run of presses, and can be saved at every point', async () => {
    const presses = fc.array(fc.constantFrom('ROLL', 'ROLL', 'PASS', 'STEP', 'wait', 'wait', 'wait'), {
      minLength: 60,
      maxLength: 200,
    });
    const setups = fc.record({
      goal: fc.integer({ min: 1, max: 40 }),
      opponent: fc.constantFrom('human', 'computer'),
      difficulty: fc.constantFrom('easy', 'medium'),
      starter: fc.constant('random'),
      seed: fc.string({ minLength: 1 }),
    });
    const property = fc.asyncProperty(setups, presses, async (setup, run) => {
      const chart = driveSixes(setup);
      for (const press of run) {
        if (press === 'wait') chart.wait();
        else chart.send(press);
        await settle();
        const loaded = readRecord(SIXES, openRecord(writeRecord(SIXES, chart.state)));
        expect([loaded.phase, loaded.game.board, loaded.game.thrown]).to.eql([
          chart.state.phase,
          chart.state.game.board,
          chart.state.game.thrown,
        ]);
      }
      // The scores, worked out again from the events alone.
      const scores = [0, 0];
      let running = 0;
      for (const { type, player, dice, kind, winner } of chart.notices) {
        if (type === 'game-roll') running = dice.includes(6) ? 0 : running + dice[0] + dice[1];
        if (kind === 'seven') scores[player] = 0;
        if (type === 'game-pass' || type === 'game-won')
          [scores[player ?? winner], running] = [scores[player ?? winner] + running, 0];
      }
      const { phase, game, tally } = chart.state;
      expect([game.board.scores, game.board.running]).to.eql([scores, running]);
      expect(phase === 'won').to.equal(Math.max(...scores) >= setup.goal);
      expect(winsOf(tally[setup.opponent])).to.eql(scores.map((score) => +(score >= setup.goal)));
    });
    await fc.assert(property, { seed: 67, numRuns: 60 });
  });

  it('forgets the oldest moves of a very long game, but still counts their dice', () => {
    let game = { ...sixesGame({ goal: 1000 }), started: true };
    for (let turn = 0; turn < 4000; turn++)
      game = [
        [2, 2],
        [6, 1],
      ].reduce(makeMove, game);
    const record = writeRecord(SIXES, { phase: 'busted', game, tally: TALLY.empty });
    const loaded = readRecord(SIXES, openRecord(record)).game;
    expect(loaded.history).to.have.length(MOVES_KEPT);
    expect(JSON.stringify(record).length).to.be.below(MAX_RECORD_SIZE / 4);
    expect(countDice(loaded.forgotten, loaded.history)).to.eql(
      Array(2).fill({ rolls: 4000, sixes: 0, sevens: 2000 }),
    );
  });
});

describe('the simple opponents', () => {
  const at = (own, opponent, running, rolls = 1) => ({ own, opponent, running, rolls, goal: 50 });

  it('easy rolls again only after a low first roll', () => {
    expect([at(0, 0, 6), at(0, 0, 7), at(0, 0, 4, 2)].map(easy('sixes-sevens'))).to.eql(['roll', 'pass', 'pass']);
  });

  it('medium weighs the running score and both distances from the goal', () => {
    expect([at(0, 0, 14), at(0, 0, 15), at(28, 0, 12)].map(medium('sixes-sevens'))).to.eql([
      'roll',
      'pass',
      'pass',
    ]);
    expect([at(25, 0, 20), at(0, 35, 30)].map(medium('sixes-sevens'))).to.eql(['roll', 'roll']);
  });
});

describe('the count of wins', () => {
  const winMany = (wins, prefix, count, seat) =>
    Array.from({ length: count }, (_, at) => prefix + at).reduce((all, id) => countWin(all, id, seat), wins);

  it('counts a game once, however often it is won or merged', () => {
    const [a, b] = [countWin(NO_WINS, 'same', 0), countWin(countWin(NO_WINS, 'same', 0), 'same', 0)];
    expect(winsOf(joinWins(a, b))).to.eql([1, 0]);
  });

  it('joins two tabs in either order, far past the number of games that it lists', () => {
    const shared = winMany(NO_WINS, 'old', 250, 0);
    const [a, b] = [winMany(shared, 'a', 7, 0), winMany(shared, 'b', 4, 1)];
    expect(joinWins(a, b)).to.eql(joinWins(b, a));
    expect(winsOf(joinWins(a, b))).to.eql([257, 4]);
    expect(joinWins(a, b).recent.length).to.be.at.most(100);
  });

  it('stays cleared when an older tab writes, but keeps that tab’s later win', () => {
    const old = winMany(NO_WINS, 'old', 3, 0);
    const cleared = clearWins(old);
    expect(winsOf(joinWins(cleared, old))).to.eql([0, 0]);
    expect(winsOf(countWin(joinWins(cleared, old), 'new', 1))).to.eql([0, 1]);
  });

  it('never lowers stored wins by adopting a record, even one that was cleared later', () => {
    const stored = winMany(NO_WINS, 'stored', 3, 0);
    expect(winsOf(adoptWins(stored, countWin(clearWins(stored), 'other', 1)))).to.eql([3, 1]);
  });
});
