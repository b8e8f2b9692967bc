import { expect } from 'chai';
import { meanRolls } from '../../bench/matchup.js';
import { textbookValueIteration } from '../../bench/textbook.js';
import { compare, solve } from '../../src/games/sixes/engine.js';
import { makeMove } from '../../src/games/sixes/game.js';
import { reviewGame } from '../../src/games/sixes/review.js';
import { play, positionOf } from '../../src/games/sixes/rules.js';
import { solveShared } from '../../src/games/sixes/solver-jobs.js';
import { ALL_ROLLS, finish, fixture, sixesGame, sixesTo } from '../support/charts.js';

const reference = await fixture('sixes-values');
const OPENING = { own: 0, opponent: 0, running: 0 };
const failure = (promise) =>
  promise.then(
    () => null,
    (error) => error,
  );

describe('the Sixes and Sevens solver', () => {
  for (const { goal, starterWins, states = [] } of reference) {
    it(`matches the reference values at goal ${goal}`, async () => {
      const strategy = await solve(goal);
      expect(strategy.evaluate(OPENING).pass).to.equal(null);
      expect(strategy.evaluate(OPENING).roll).to.be.closeTo(starterWins, 1e-9);
      for (const { roll, pass, ...position } of states) {
        expect(strategy.evaluate(position).roll).to.be.closeTo(roll, 1e-9);
        expect(strategy.evaluate(position).pass).to.be.closeTo(pass, 1e-9);
      }
    });
  }

  it('matches textbook value iteration at every small goal', async () => {
    for (let goal = 1; goal <= 24; goal++) {
      expect((await solve(goal)).evaluate(OPENING).roll, `goal ${goal}`).to.be.closeTo(
        textbookValueIteration(sixesTo(goal)),
        1e-9,
      );
    }
  });

  for (const goal of [37, 133, 200]) {
    it(`agrees with itself, one move on under the real rules, at goal ${goal}`, async () => {
      const strategy = await solve(goal);
      const worth = ({ result, after }) => {
        if (result === 'won') return 1;
        const { roll, pass } = strategy.evaluate(positionOf(after));
        return after.active ? 1 - roll : Math.max(roll, pass);
      };
      for (let sample = 0; sample < 400; sample++) {
        const own = (sample * 31) % goal;
        const board = { scores: [own, (sample * 17 + 5) % goal], running: (sample * 7) % (goal - own), active: 0 };
        const { roll, pass } = strategy.evaluate(positionOf(board));
        expect(roll).to.be.closeTo(
          ALL_ROLLS.reduce((total, dice) => total + worth(play(board, dice, sixesTo(goal))) / 36, 0),
          1e-10,
        );
        if (board.running) expect(pass).to.be.closeTo(worth(play(board, 'pass', sixesTo(goal))), 1e-10);
      }
    });
  }

  it('names the range of a bad goal or position', async () => {
    for (const goal of [0, 201, 2.5, NaN, '50']) {
      expect(await failure(solve(goal)))
        .to.be.instanceOf(RangeError)
        .with.property('message')
        .that.includes('1 to 200');
    }
    const strategy = await solve(20);
    for (const wrong of [
      { own: 20 },
      { opponent: 20 },
      { own: 15, running: 5 },
      { running: -1 },
      { own: 0.5 },
      { running: undefined },
    ]) {
      expect(() => strategy.evaluate({ ...OPENING, ...wrong })).to.throw(RangeError, '0 to 19');
    }
  });

  it('reports rising progress that ends at 1, and can be cancelled', async () => {
    const progress = [];
    await solve(200, { onProgress: (fraction) => progress.push(fraction) });
    expect(progress).to.eql([...progress].sort((a, b) => a - b));
    expect(progress.at(-1)).to.equal(1);
    const stopper = new AbortController();
    const error = await failure(solve(200, { signal: stopper.signal, onProgress: () => stopper.abort() }));
    expect(error.name).to.equal('AbortError');
  });

  it('shares one piece of work between games', () => {
    const [first, second] = [solveShared(sixesTo(31)), solveShared(sixesTo(31))];
    first.next();
    const strategy = finish(second);
    expect(first.next()).to.eql({ done: true, value: strategy });
  });
});

describe('strategies against perfect play', () => {
  for (const { goal, optimalBeats, meanRolls: rolls } of reference.filter((entry) => entry.optimalBeats)) {
    it(`gives the reference win rates at goal ${goal}, and medium does better than any of them`, async () => {
      const beats = async (strategy) => (await compare('hard', strategy, { goal })).overall;
      for (const [name, rate] of Object.entries(optimalBeats)) {
        expect(await beats({ rollOnce: 1, neverPass: goal }[name] ?? name.slice(6)), name).to.be.closeTo(
          rate,
          1e-6,
        );
      }
      expect(meanRolls('hard', sixesTo(goal))).to.be.closeTo(rolls, 1e-3);
      expect(await beats('medium')).to.be.below(Math.min(...Object.values(optimalBeats)) - 0.01);
    });
  }
});

describe('the review', () => {
  it('prices each mistake, and splits the result into luck and choices', async () => {
    const start = sixesGame({ startAt: '23 26 10' });
    const game = ['pass', [1, 1], 'pass', [5, 5], [4, 4]].reduce(makeMove, start);
    const strategy = await solve(50);
    const { chances, given, mistakes, decisions } = reviewGame(game, strategy);
    // Luck, worked out apart from the choices: what each roll gave, less what it was worth in the air.
    const luck = game.history.reduce((total, { before, move }, at) => {
      const { roll } = strategy.evaluate(positionOf(before));
      return move === 'pass' ? total : total + chances[at + 1] - (before.active ? 1 - roll : roll);
    }, 0);
    expect(mistakes.map(({ at, choice }) => [at, choice])).to.eql([
      [0, 'pass'],
      [2, 'pass'],
    ]);
    expect(mistakes[0].cost).to.be.closeTo(0.5838140198 - 0.5369088464, 1e-8);
    expect([chances.length, chances.at(-1), decisions]).to.eql([6, 1, [2, 1]]);
    expect(chances[0] + luck - given[0] + given[1]).to.be.closeTo(1, 1e-12);
  });
});
