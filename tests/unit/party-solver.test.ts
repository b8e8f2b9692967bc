import { expect } from 'chai';
import { solveParty } from '../../src/games/engine.js';
import { ALL_ROLLS, FACES, faultOf, fixture } from '../support/charts.js';

/** For each roll: its points, or what it loses. Written out, so that it shares nothing with the solver. */
const ROLLS = {
  'sixes-sevens': ALL_ROLLS.map(([a, b]) => (a !== 6 && b !== 6 ? a + b : a + b === 7 ? 'all' : 'round')),
  pig: FACES.map((face) => (face === 1 ? 'round' : face)),
  'two-dice-pig': ALL_ROLLS.map(([a, b]) => (a !== 1 && b !== 1 ? a + b : a + b === 2 ? 'all' : 'round')),
};

/** Tries both choices everywhere, in tables too large for their edges to matter. */
function plainSolution(rules, rounds) {
  const [MOST_BANKED, MOST_AT_RISK] = [1900, 130];
  const counts = [...new Set(ROLLS[rules])].map((result) => [
    result,
    ROLLS[rules].filter((r) => r === result).length,
  ]);
  const starts = { [rounds + 1]: Array.from({ length: MOST_BANKED + 1 }, (_, own) => own) };
  const start = (round, own) => starts[round][Math.min(own, MOST_BANKED)] + Math.max(0, own - MOST_BANKED);
  function rollValues(round, own) {
    const roll = new Float64Array(MOST_AT_RISK + 13);
    for (let running = MOST_AT_RISK; running >= 0; running--) {
      for (const [result, count] of counts) {
        const value =
          typeof result === 'number'
            ? Math.max(roll[running + result], start(round + 1, own + running + result))
            : start(round + 1, result === 'all' ? 0 : own);
        roll[running] += (value * count) / ROLLS[rules].length;
      }
    }
    return roll;
  }
  for (let round = rounds; round >= 1; round--)
    starts[round] = starts[rounds + 1].map((own) => rollValues(round, own)[0]);
  return ({ round, own, running }) => ({
    roll: rollValues(round, own)[running],
    pass: start(round + 1, own + running),
  });
}

describe('solveParty', () => {
  it('agrees with the independently computed values', async () => {
    const entries = await fixture('party-values');
    expect(entries.length).to.be.above(5);
    for (const { rules, rounds, expectedScore, states } of entries) {
      const best = await solveParty(rounds, { rules });
      expect(best.expectedScore, `${rules} ${rounds}`).to.be.closeTo(expectedScore, 1e-7);
      for (const { roll, pass, ...position } of states) {
        expect(best.evaluate(position).roll).to.be.closeTo(roll, 1e-7);
        expect(best.evaluate(position).pass).to.be.closeTo(pass, 1e-7);
      }
    }
  });

  for (const [rules, rounds] of [
    ['sixes-sevens', 3],
    ['sixes-sevens', 20],
    ['pig', 7],
    ['two-dice-pig', 20],
  ])
    it(`agrees with a plain solver over ${rounds} rounds of ${rules}, far beyond its own tables`, async () => {
      const [best, plain] = [await solveParty(rounds, { rules }), plainSolution(rules, rounds)];
      for (const round of [1, 2, rounds])
        for (const own of [0, 7, 60, 151, 199, 400, 918, 1300])
          for (const running of [2, 19, 45, 100]) {
            const position = { round, own, running };
            for (const choice of ['roll', 'pass'])
              expect(best.evaluate(position)[choice], JSON.stringify(position)).to.be.closeTo(
                plain(position)[choice],
                1e-8,
              );
          }
    });

  it('has no pass with nothing at risk, and plays Sixes and Sevens unless told otherwise', async () => {
    const { expectedScore, evaluate } = await solveParty(1);
    expect(evaluate({ round: 1, own: 0, running: 0 })).to.eql({ roll: expectedScore, pass: null });
    expect(expectedScore).to.be.closeTo(6.12057838, 1e-7);
  });

  it('names what is wrong with its arguments', async () => {
    for (const rounds of [0, 21, 2.5, '5'])
      expect(await faultOf(solveParty(rounds))).to.include(
        'RangeError: The number of rounds must be a whole number from 1 to 20',
      );
    expect(await faultOf(solveParty(5, 'pig'))).to.include('TypeError: The options must be an object');
    expect(await faultOf(solveParty(5, { rules: 'skunk' }))).to.include('The rules must be one of');
    const { evaluate } = await solveParty(2);
    for (const position of [
      undefined,
      { round: 0, own: 0, running: 2 },
      { round: 3, own: 0, running: 2 },
      { round: 1, own: -1, running: 2 },
    ])
      expect(() => evaluate(position)).to.throw(RangeError, 'round: 1 to 2');
  });
});
