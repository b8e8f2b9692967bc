import { expect } from 'chai';
import { plainDuel } from '../../bench/plain-duel.js';
import { compareEveryLimit } from '../../src/games/sixes/duel/exact.js';
import { compare, play, simulate } from '../../src/games/sixes/engine.js';
import { easy, medium, passAfterRolls, passAt } from '../../src/games/sixes/strategies.js';
import { faultOf, finish, fixture, sixesTo } from '../support/charts.js';

const reference = await fixture('duels');
/** It uses all that a strategy is told, and is no threshold. */
const fussy = ({ own, opponent, running, rolls, goal }) =>
  (own + 2 * opponent + running + rolls + goal) % 3 ? 'roll' : 'pass';

describe('play', () => {
  const board = Object.freeze({ scores: Object.freeze([23, 26]), running: 10, active: 0 });

  it('gives the result, the points and the next board, and nothing else', () => {
    const outcome = (result, points, scores, running, active) => ({
      result,
      points,
      after: { scores, running, active },
    });
    expect([[2, 3], [6, 2], [6, 1], 'pass'].map((move) => play(board, move, 50))).to.eql([
      outcome('rolled', 5, [23, 26], 15, 0),
      outcome('six', 10, [23, 26], 0, 1),
      outcome('seven', 33, [0, 26], 0, 1),
      outcome('passed', 10, [33, 26], 0, 1),
    ]);
    expect(play(board, [5, 5], 40)).to.eql(outcome('won', 20, [43, 26], 0, 0));
    expect(play(board, [2, 3], 50).after.scores).not.to.equal(board.scores);
  });

  it('names what it accepts, for a bad move, board or goal', () => {
    for (const move of [[0, 1], [7, 1], [1], [1, 2, 3], ['1', '2'], 'roll', null])
      expect(() => play(board, move, 50)).to.throw('two dice from 1 to 6');
    expect(() => play({ ...board, running: 0 }, 'pass', 50)).to.throw('running score above 0');
    for (const wrong of [{ scores: [50, 0] }, { scores: [0, 50] }, { scores: [1] }, { running: 27 }, { active: 2 }])
      expect(() => play({ ...board, ...wrong }, [1, 1], 50)).to.throw('from 0 to 49');
    expect(() => play(null, [1, 1], 50)).to.throw('The board must be');
    for (const goal of [0, 1001, '50', undefined]) expect(() => play(board, [1, 1], goal)).to.throw('1 to 1000');
  });
});

describe('compare', () => {
  it('matches the reference duels', async () => {
    for (const { goal, a, b, starting, following } of reference) {
      const exact = await compare(a, b, { goal });
      expect(exact.starting, `${a}, ${b}`).to.be.closeTo(starting, 1e-9);
      expect(exact.following, `${a}, ${b}`).to.be.closeTo(following, 1e-9);
      expect(exact.overall, `${a}, ${b}`).to.be.closeTo((starting + following) / 2, 1e-9);
    }
  });

  it('matches a plain iteration through the rule book, for names and for functions', async () => {
    for (const [one, two, policies, goal] of [
      ['easy', 'medium', [easy('sixes-sevens'), medium('sixes-sevens')], 24],
      [fussy, '4 Rolls', [fussy, passAfterRolls(4)], 17],
      [' Hold at 5', 1000, [passAt(5), passAt(1000)], 13],
      ['medium', fussy, [medium('sixes-sevens'), fussy], 3],
      [1, 1, [passAt(1), passAt(1)], 1],
    ]) {
      const { starting, following } = await compare(one, two, { goal });
      const plain = plainDuel(policies, sixesTo(goal), goal);
      expect(starting, `goal ${goal}`).to.be.closeTo(plain[0], 1e-8);
      expect(following, `goal ${goal}`).to.be.closeTo(plain[1], 1e-8);
    }
  });

  it('answers for two players who never pass at goal 200', async () => {
    // Each turn is then all or nothing, with this chance of making the points still needed.
    const makes = [];
    for (let needed = 1; needed <= 200; needed++) {
      const ways = [1, 2, 3, 4, 5, 4, 3, 2, 1];
      makes[needed] = ways.reduce((sum, count, at) => sum + (count / 36) * (makes[needed - at - 2] ?? 1), 0);
    }
    expect((await compare(200, 200, { goal: 200 })).starting).to.be.closeTo(1 / (2 - makes[200]), 1e-9);
  });

  it('gives chances that add up to one from the two sides, in very long matches', async () => {
    for (const [one, two] of [
      [150, 60],
      [1, 190],
    ]) {
      const [ours, theirs] = [await compare(one, two, { goal: 200 }), await compare(two, one, { goal: 200 })];
      expect(ours.starting + theirs.following).to.be.closeTo(1, 1e-9);
    }
  });

  it('gives every pass-at-N at once', async () => {
    const chances = finish(compareEveryLimit({ kind: 'easy' }, sixesTo(20)));
    expect(chances).to.have.length(20);
    for (const limit of [1, 7, 20])
      expect(chances[limit - 1]).to.equal((await compare(limit, 'easy', { goal: 20 })).overall);
  });

  it('refuses a random function', async () => {
    let calls = 0;
    expect(await faultOf(compare(() => (calls++ % 7 ? 'roll' : 'pass'), 20))).to.include('not random');
  });
});

describe('simulate', () => {
  it('agrees with the exact chance, within four standard errors', async () => {
    const games = 20_000;
    for (const [one, two, goal] of [
      ['pass at 20', 'hard', 50],
      [fussy, '1 roll', 30],
      ['easy', 'medium', 4],
    ]) {
      const { wins } = await simulate(one, two, { goal, games, seed: 'agree' });
      expect(wins[0] + wins[1]).to.equal(games);
      expect(wins[0] / games).to.be.closeTo((await compare(one, two, { goal })).overall, 2 / Math.sqrt(games));
    }
  });

  it('repeats a seed, and only a seed', async () => {
    const diceOf = async (seed) => {
      const seen = [];
      await simulate(({ running }) => (seen.push(running) % 3 ? 'roll' : 'pass'), 20, { games: 20, seed });
      return seen;
    };
    expect(await diceOf(7)).to.eql(await diceOf('7'));
    expect(await diceOf('a')).not.to.eql(await diceOf('b'));
    expect(await diceOf()).not.to.eql(await diceOf());
  });

  it('stops a match that would take too long, and says why', async () => {
    expect(await faultOf(simulate(1000, 1000, { goal: 1000 }))).to.match(/too long.* 0 of 1,000 .*goal 1000/);
  });
});

for (const duel of [compare, simulate]) {
  describe(`${duel.name}, as a job`, () => {
    it('names what it accepts', async () => {
      for (const bad of ['pass at', 'best', '', 0, null, {}])
        expect(await faultOf(duel(20, bad))).to.include('easy, medium, hard, "pass at 20"');
      for (const goal of [0, 1001, 2.5, '50'])
        expect(await faultOf(duel(20, 20, { goal }))).to.include('from 1 to');
      expect(await faultOf(duel(20, 20, 100))).to.include('{ goal: 50 }');
      for (const strategy of [() => true, async () => 'roll'])
        expect(await faultOf(duel(strategy, 20))).to.match(/synchronous.*"roll" or "pass"/);
      const own = duel === compare ? [{ goal: 201 }] : [{ games: 0 }, { games: 1_000_001 }, { seed: {} }];
      for (const options of own) expect(await faultOf(duel(20, 20, options))).to.match(/must be .*; got/);
    });

    it('never asks a function with a running score of 0', async () => {
      let least = Infinity;
      await duel(({ running }) => ((least = Math.min(least, running)), 'pass'), 20, { goal: 12, seed: 's' });
      expect(least).to.equal(2);
    });

    it('reports rising progress that ends at 1, and can be cancelled', async () => {
      const [progress, stopper, options] = [[], new AbortController(), { goal: 90, games: 5000 }];
      await duel('medium', 'hard', { ...options, onProgress: (fraction) => progress.push(fraction) });
      expect(progress).to.eql([...progress].sort((a, b) => a - b));
      expect([progress[0] < 1, progress.at(-1)]).to.eql([true, 1]);
      const cancelled = duel('medium', 'hard', {
        ...options,
        signal: stopper.signal,
        onProgress: () => stopper.abort(),
      });
      expect(await faultOf(cancelled)).to.include('AbortError');
    });
  });
}
