import { expect } from 'chai';
import fc from 'fast-check';
import { openRecord, readRecord, writeRecord } from '../../src/core/record.js';
import { bestPlay } from '../../src/games/party/best-play.js';
import { PARTY } from '../../src/games/party/definition.js';
import { rollsIn } from '../../src/games/party/game.js';
import { solveRounds } from '../../src/games/party/solver.js';
import { summarize } from '../../src/games/party/summary.js';
import { RULES } from '../../src/games/sixes/rule-sets.js';
import { driveParty, finish } from '../support/charts.js';

/** A party whose dice are `faces`, with short ways to play it. */
function party(input, faces) {
  const chart = driveParty({
    players: 'Red, Blue, Gold',
    ...(faces && { rollDie: () => faces.shift() }),
    ...input,
  });
  return Object.assign(chart, {
    game: () => summarize(chart.state),
    sit: (...players) => players.forEach((player) => chart.send('SIT', { player })),
    roll(dice) {
      if (chart.state.phase === 'busted') chart.wait();
      chart.send('ROLL', { dice });
      if (chart.state.phase === 'rolling') chart.wait();
    },
  });
}

const events = ({ notices }, type) => notices.filter((notice) => notice.type === type);
const reopened = (state) => readRecord(PARTY, openRecord(writeRecord(PARTY, state)));

describe('the party’s chart', () => {
  it('banks for those who sit, and gives those standing nothing for a six', () => {
    const chart = party({}, [3, 4, 2, 2, 6, 3]);
    chart.roll();
    chart.sit(0);
    chart.roll();
    chart.sit(1);
    expect(chart.game()).to.deep.include({ running: 11, scores: [7, 11, 0], standing: [false, false, true] });
    chart.roll();
    expect(chart.game()).to.deep.include({ phase: 'busted', round: 1, running: 0, standing: [false, false, true] });
    expect(events(chart, 'game-bust')).to.eql([{ type: 'game-bust', kind: 'six', lost: 11, players: [2] }]);
    chart.wait();
    expect(chart.game()).to.deep.include({
      phase: 'choosing',
      round: 2,
      scores: [7, 11, 0],
      standing: [true, true, true],
    });
  });

  for (const [rules, good, wipe] of [
    ['sixes-sevens', [3, 4], [1, 6]],
    ['two-dice-pig', [6, 5], [1, 1]],
  ])
    it(`takes the banked points of those standing in ${rules}, on a round’s first roll too`, () => {
      const chart = party({ rules, realDice: true });
      const points = good[0] + good[1];
      chart.roll(good);
      chart.sit(0, 1, 2);
      chart.roll(good);
      chart.sit(0);
      chart.roll(wipe);
      expect(chart.game().scores).to.eql([2 * points, 0, 0]);
      chart.roll(wipe);
      expect(chart.game()).to.deep.include({ round: 3, scores: [0, 0, 0] });
    });

  it('keeps banked points safe in Pig, which has one die', () => {
    const chart = party({ rules: 'pig' }, [6, 1, 1]);
    chart.roll();
    expect(chart.game().dice).to.eql([6, 0]);
    chart.sit(0);
    chart.roll();
    chart.roll();
    expect(chart.game().scores).to.eql([6, 0, 0]);
  });

  it('refuses a sitting with nothing at risk, in mid-throw, twice, or by nobody', () => {
    const chart = party({}, [3, 4, 1, 1]);
    chart.sit(0);
    chart.roll();
    chart.sit(1, 1, 3, -1, 0.5, '0', undefined);
    chart.send('ROLL');
    chart.sit(2);
    expect(events(chart, 'game-pass')).to.eql([{ type: 'game-pass', player: 1, banked: 7 }]);
  });

  it('stands a player up until the next roll, and keeps those who sat after them', () => {
    const chart = party({}, [3, 4, 1, 1]);
    chart.roll();
    chart.sit(0, 1);
    chart.send('STAND', { player: 0 });
    expect(chart.game()).to.deep.include({ scores: [0, 7, 0], standing: [true, false, true] });
    chart.roll();
    chart.send('STAND', { player: 1 });
    expect(chart.game().standing).to.eql([true, false, true]);
  });

  it('lets the last to sit stand up again, although that ended the round', () => {
    const chart = party({}, [3, 4, 6, 6]);
    chart.roll();
    chart.sit(0, 1, 2);
    chart.send('STAND', { player: 1 });
    expect(chart.game().round).to.equal(2);
    chart.send('STAND', { player: 2 });
    expect(chart.game()).to.deep.include({
      round: 1,
      running: 7,
      scores: [7, 7, 0],
      standing: [false, false, true],
    });
  });

  it('brings the same dice again after an undo, even with no seed', () => {
    const chart = party({ seed: null, rounds: 20 });
    const rollTen = () => Array.from({ length: 10 }, () => (chart.roll(), chart.game().dice));
    const first = rollTen();
    for (let undone = 0; undone < 10; undone++) chart.send('UNDO');
    expect(chart.game().phase).to.equal('ready');
    expect(rollTen()).to.eql(first);
  });

  it('plays on once all have sat, and gives those dice back when the last to sit is undone', () => {
    const chart = party({}, [3, 4, 5, 5, 2, 6]);
    chart.roll();
    chart.sit(0, 1, 2);
    expect(chart.game()).to.deep.include({ phase: 'choosing', round: 2, running: 0, dice: [3, 4] });
    expect(rollsIn(chart.state.game, 1)).to.eql([
      [3, 4],
      [5, 5],
      [2, 6],
    ]);
    chart.send('UNDO');
    chart.roll();
    expect(chart.game()).to.deep.include({ round: 1, running: 17, standing: [false, false, true] });
  });

  it('stops playing on with dice that never lose', () => {
    const chart = party({ rollDie: () => 2 });
    chart.roll();
    chart.send('SIT_ALL');
    expect(rollsIn(reopened(chart.state).game, 1)).to.have.length(101);
  });

  it('gives each round of a seed the same dice, whatever the players choose', () => {
    function diceOf(sitAt) {
      const chart = party({ players: null });
      while (chart.state.phase !== 'won') {
        chart.roll();
        if (chart.game().running >= sitAt) chart.send('SIT_ALL');
      }
      return [1, 2, 3, 4, 5].map((round) => rollsIn(chart.state.game, round));
    }
    expect(diceOf(1)).to.eql(diceOf(999));
  });

  it('lets equals share the win, and the ending be undone', () => {
    const chart = party({ rounds: 1, realDice: true });
    chart.roll([3, 4]);
    chart.sit(0, 2);
    chart.roll([6, 6]);
    chart.wait();
    expect(events(chart, 'game-won')).to.eql([{ type: 'game-won', winners: [0, 2] }]);
    chart.send('UNDO');
    expect(chart.game()).to.deep.include({ phase: 'choosing', running: 7, winners: [] });
  });

  it('can be saved and read back after any run of presses', () => {
    const press = fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom({ type: 'ROLL' }, { type: 'wait' }) },
      { weight: 4, arbitrary: fc.record({ type: fc.constant('ENTER'), face: fc.integer({ min: 1, max: 6 }) }) },
      { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('SIT', 'SIT', 'STAND'), player: fc.nat(2) }) },
      { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('UNDO', 'ERASE', 'SIT_ALL') }) },
    );
    const input = fc.record({
      rules: fc.constantFrom(...RULES),
      realDice: fc.boolean(),
      players: fc.constantFrom(null, 'Red, Blue'),
    });
    const phases = new Set();
    fc.assert(
      fc.property(input, fc.array(press, { minLength: 30, maxLength: 60 }), (options, presses) => {
        const chart = party({ ...options, rounds: 2 });
        for (const { type, ...more } of presses) {
          if (type === 'wait') chart.wait();
          else chart.send(type, more);
          phases.add(chart.state.phase);
          expect(JSON.parse(JSON.stringify(reopened(chart.state)))).to.eql(JSON.parse(JSON.stringify(chart.state)));
        }
      }),
      { seed: 31, numRuns: 100 },
    );
    expect([...phases]).to.have.members(['ready', 'choosing', 'rolling', 'busted', 'won']);
  });

  it('refuses a record with a move that the rules do not allow', () => {
    const chart = party({}, [3, 4]);
    chart.roll();
    chart.sit(0);
    const record = writeRecord(PARTY, chart.state);
    record.game.moves.push({ sit: [0] });
    expect(() => readRecord(PARTY, openRecord(record))).to.throw(
      'record.game.moves[2] must be a move that the rules allow',
    );
  });
});

describe('the best play with a party’s dice', () => {
  const bestOf = ({ state: { game } }) => bestPlay(game, finish(solveRounds(game)));

  it('holds at 20 in Pig, on dice that nobody stood for', () => {
    const chart = party({ rules: 'pig', rounds: 2 }, [6, 6, 6, 2, 5, 1, 6, 6, 6, 1]);
    for (let round = 0; round < 2; round++) {
      chart.roll();
      chart.send('SIT_ALL');
    }
    expect(bestOf(chart)).to.deep.include({
      score: 20,
      rounds: [
        { rolls: 4, result: 'sat', gain: 20 },
        { rolls: 4, result: 'six', gain: 0 },
      ],
    });
  });

  it('loses its own banked points to a seven', () => {
    const chart = party({ rounds: 2, realDice: true });
    for (const dice of [
      [5, 5],
      [5, 5],
      [6, 2],
      [6, 1],
    ])
      chart.roll(dice);
    expect(bestOf(chart).rounds.map(({ gain }) => gain)).to.eql([20, -20]);
  });

  it('is unknown if real dice stopped while it was standing, and known if it had sat', () => {
    const scoreAfter = (...rolls) => {
      const chart = party({ rounds: 1, realDice: true });
      rolls.forEach((dice) => chart.roll(dice));
      chart.send('SIT_ALL');
      return bestOf(chart).score;
    };
    expect([scoreAfter([5, 5]), scoreAfter([5, 5], [2, 2])]).to.eql([null, 14]);
  });
});
