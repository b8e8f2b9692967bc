import { expect } from 'chai';
import { Matches, standings } from '../../src/games/sixes/duel/league.js';
import { readContender } from '../../src/games/sixes/duel/players.js';
import { compare, league } from '../../src/games/sixes/engine.js';
import { RULES } from '../../src/games/sixes/rule-sets.js';
import { faultOf, finish, fixture, sixesTo } from '../support/charts.js';

const reference = await fixture('duels');
const entrantsOf = (...strategies) => strategies.map((strategy, at) => ({ name: 'ABCDEFG'[at], strategy }));

describe('league', () => {
  it('matches the reference duels', async () => {
    for (const { goal, a, b, starting, following } of reference) {
      const { chances } = await league(entrantsOf(a, b), { goal });
      expect(chances[0][1], `${a}, ${b}`).to.be.closeTo((starting + following) / 2, 1e-9);
    }
  });

  for (const rules of RULES) {
    it(`gives the chances of compare in ${rules}, and their means, best first`, async () => {
      const terms = { rules, goal: 24 };
      const own = ({ running, opponent }) => (running > opponent ? 'pass' : 'roll');
      const entrants = entrantsOf('easy', '12 when behind; 2 rolls', 'hard', own, 9);
      const { table, chances } = await league(entrants, terms);
      const shares = {};
      for (const [one, { name, strategy }] of entrants.entries()) {
        shares[name] = 0;
        for (const [two, other] of entrants.entries()) {
          const { overall } = await compare(strategy, other.strategy, terms);
          expect(chances[one][two]).to.be.closeTo(overall, 1e-12);
          if (one !== two) shares[name] += overall / 4;
        }
        expect(chances[one][one]).to.equal(0.5);
      }
      expect(table.map(({ name }) => name)).to.eql(Object.keys(shares).sort((a, b) => shares[b] - shares[a]));
      for (const { name, share } of table) expect(share).to.be.closeTo(shares[name], 1e-12);
      expect(table[0]).to.have.all.keys('name', 'share');
    });
  }

  it('keeps equals in the order given, however they are written', async () => {
    const never = () => 'roll';
    const { table, chances } = await league(entrantsOf('roll', 1, 'pass at 60', '1 roll', never, 16, 'hold at 16'));
    expect(table.map(({ name }) => name).join('')).to.equal('FGACEBD');
    expect(new Set(table.map(({ share }) => share)).size).to.equal(3);
    expect(standings(chances).map(({ place }) => place)).to.eql([1, 1, 3, 3, 3, 6, 6]);
  });

  it('works out only the matches of an entrant who joins later', () => {
    const matches = new Matches(sixesTo(30));
    const field = [8, 10, 12, 14, 16, 18].map(readContender);
    const piecesOf = (work) => [...work].length;
    finish(matches.allPlayAll(field));
    expect(piecesOf(matches.allPlayAll(field))).to.equal(0);

    const [late, apart] = [readContender(11), new Matches(sixesTo(30))];
    for (const contender of field) finish(apart.admit(contender));
    const theirOwn = field.reduce((sum, contender) => sum + piecesOf(apart.chance(contender, late)), 0);
    expect(piecesOf(matches.allPlayAll([...field, late]))).to.equal(theirOwn);
  });

  it('keeps one turn for all the scores that share it, and only so many strategies', () => {
    const matches = new Matches(sixesTo(200));
    const admit = (strategy) => finish(matches.admit(readContender(strategy)));
    const first = admit('18 when behind; 14');
    const numbers = Object.values(first.turns).reduce((sum, { length }) => sum + length, 0);
    expect(numbers).to.be.below(1.5 * 200 ** 2);

    const small = new Matches(sixesTo(5));
    const forms = (limits) => limits.map((limit) => finish(small.admit(readContender(limit))));
    const [one, two] = forms([1, 2]);
    for (let limit = 3; limit < 200; limit++) forms([limit, 2]);
    expect(forms([1, 2]).map((form) => [one, two].includes(form))).to.eql([false, true]);
  });

  it('names a faulty entrant, and a repeated name', async () => {
    let asked = 0;
    const fails = () => {
      throw new Error('no idea');
    };
    for (const [entrants, fault] of [
      [entrantsOf(20, '18 when losing; 14'), /^RangeError: Entrant "B": .*Clause 1, "18 when losing"/],
      [entrantsOf(20, 10, undefined), /Entrant "C": A strategy must be/],
      [entrantsOf(fails, 20), /Entrant "A": no idea/],
      [entrantsOf(20, () => (asked++ % 2 ? 'roll' : 'pass')), /Entrant "B": .*not random/],
      [[...entrantsOf(20, 10), { name: ' b', strategy: 5 }], /Two entrants are called " b"/],
      [[...entrantsOf(20), null], /Entrant 2 must be \{ name, strategy \}/],
      [entrantsOf(20), /2 to 60 entrants; got 1/],
      [Array.from({ length: 61 }, (_, at) => ({ name: `${at}`, strategy: 9 })), /2 to 60 entrants; got 61/],
      ['Red, Blue', /must be a list, such as/],
    ])
      expect(await faultOf(league(entrants))).to.match(fault);
    expect(await faultOf(league(entrantsOf(1, 2), { goal: 201 }))).to.include('from 1 to 200');
  });

  it('reports rising progress that ends at 1, and can be cancelled', async () => {
    const [progress, stopper, entrants] = [[], new AbortController(), entrantsOf('medium', 'hard', 9, 12)];
    await league(entrants, { goal: 90, onProgress: (fraction) => progress.push(fraction) });
    expect(progress).to.eql(progress.toSorted((a, b) => a - b));
    expect([progress[0] < 1, progress.at(-1)]).to.eql([true, 1]);
    const cancelled = league(entrants, { goal: 90, signal: stopper.signal, onProgress: () => stopper.abort() });
    expect(await faultOf(cancelled)).to.include('AbortError');
  });
});
