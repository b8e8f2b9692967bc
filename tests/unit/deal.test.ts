import { expect } from 'chai';
import { coinByTurn, faceByTurn } from '../../src/core/dice.js';
import { addDays } from '../../src/features/daily/calendar.js';
import { openRecord, readRecord, writeRecord } from '../../src/core/record.js';
import { SIXES } from '../../src/games/sixes/definition.js';
import { makeMove, MOVES_KEPT, nextThrow } from '../../src/games/sixes/game.js';
import { driveSixes, driveYahtzee, sixesGame } from '../support/charts.js';

const BY_TURN = { deal: 'by-turn' };
const ORIGIN = { day: 0, game: 0, seat: 0, turn: 0, roll: 0, place: 0 };

const dieAt = ({ day, game, place, ...where }) =>
  faceByTurn({ seed: `${addDays('2026-12-26', day)} series`, finished: game }, where, place) - 1;

function chiSquared(values, kinds) {
  const counts = Array(kinds).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / kinds;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('dice by turn', () => {
  // Every second value of each, so that no die is in two pairs.
  const spots = Array.from({ length: 14_400 }, (_, at) => ({
    ...ORIGIN,
    day: 2 * Math.floor(at / 36),
    turn: 2 * (at % 6),
    roll: 2 * (Math.floor(at / 6) % 2),
    place: 2 * (Math.floor(at / 12) % 3),
  }));

  // Fair dice pass these bounds 999 times in 1,000.
  it('shows each face equally often', () => {
    expect(chiSquared(spots.map(dieAt), 6)).to.be.below(20.5);
  });

  for (const axis of Object.keys(ORIGIN)) {
    it(`tells nothing of the next ${axis}’s`, () => {
      const pairs = spots.map((spot) => 6 * dieAt(spot) + dieAt({ ...spot, [axis]: spot[axis] + 1 }));
      expect(chiSquared(pairs, 36)).to.be.below(66.6);
    });
  }

  it('gives each seat the start equally often', () => {
    const coins = spots.map((_, day) => coinByTurn({ seed: addDays('2026-12-26', day) }));
    expect(chiSquared(coins, 2)).to.be.below(10.8);
  });

  it('never changes', () => {
    const stream = { seed: 'Sixes', finished: 1 };
    const faces = Array.from({ length: 24 }, (_, turn) => faceByTurn(stream, { seat: 1, turn, roll: 2 }, 3));
    const coins = Array.from({ length: 12 }, (_, finished) => coinByTurn({ ...stream, finished }));
    expect([faces.join(''), coins.join('')]).to.eql(['462564323642433653355531', '110110110010']);
  });
});

function rollIn(chart) {
  chart.send('ROLL');
  chart.wait();
  return chart.notices.findLast(({ type }) => type === 'game-roll').dice;
}

describe('a game dealt by turn', () => {
  it('gives a Yahtzee die the same face whatever else was held, and later turns the same hands', () => {
    const [free, holding] = [[], [0, 3]].map((held) => {
      const chart = driveYahtzee(BY_TURN);
      rollIn(chart);
      for (const index of held) chart.send('HOLD', { index });
      const second = rollIn(chart).filter((_, place) => ![0, 3].includes(place));
      if (held.length) rollIn(chart);
      chart.send('SCORE', { row: held.length ? 'ones' : 'chance' });
      return [second, rollIn(chart)];
    });
    expect(holding).to.eql(free);
  });

  it('gives each turn of Sixes and Sevens the same dice, however long the earlier ones were', () => {
    const [short, long] = [1, 3].map((rolls) => {
      const chart = driveSixes({ ...BY_TURN, goal: 1000 });
      return Array.from({ length: 12 }, () => {
        const first = rollIn(chart);
        for (let roll = 1; roll < rolls && chart.state.phase === 'choosing'; roll++) rollIn(chart);
        chart.send('PASS');
        chart.wait();
        return `${first}`;
      });
    });
    expect(long).to.eql(short);
    expect(new Set(short).size).to.be.above(6);
  });

  it('deals an abandoned game again, and the next game only after a finished one', () => {
    const chart = driveSixes({ ...BY_TURN, goal: 2, starter: 'random' });
    const opening = () => {
      chart.send('NEW_GAME');
      chart.send('ROLL');
      return `${chart.state.game.coin} ${chart.state.game.thrown}`;
    };
    const openings = Array.from({ length: 6 }, () => {
      const first = opening();
      expect(opening()).to.equal(first);
      for (chart.wait(); chart.state.phase !== 'won'; chart.wait()) chart.send('ROLL');
      return first;
    });
    expect([new Set(openings).size > 3, chart.state.game.stream.finished]).to.eql([true, 6]);
  });

  it('is saved as such, and only with a seed', () => {
    const dealOf = (input) => writeRecord(SIXES, driveSixes(input).state).deal;
    expect([dealOf(BY_TURN), dealOf({ ...BY_TURN, seed: null }), dealOf({})]).to.eql([
      'by-turn',
      undefined,
      undefined,
    ]);
  });

  it('goes on counting turns when its first moves are forgotten', () => {
    let game = { ...sixesGame(BY_TURN), started: true };
    for (let moves = 0; moves < MOVES_KEPT + 11; moves++) game = makeMove(game, [6, 2]);
    const record = writeRecord(SIXES, { phase: 'choosing', game, tally: SIXES.tally.empty });
    expect(nextThrow(readRecord(SIXES, openRecord(record)).game)).to.include({ seat: 1, turn: 1005, roll: 0 });
  });
});
