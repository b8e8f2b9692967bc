import { expect } from 'chai';
import { plainDuel } from '../../bench/plain-duel.js';
import { readInput } from '../../src/core/options.js';
import { GameRandom } from '../../src/games/sixes/duel/random.js';
import { compare, simulate } from '../../src/games/sixes/engine.js';
import { OPTIONS } from '../../src/games/sixes/options.js';
import { RULES } from '../../src/games/sixes/rule-sets.js';
import { STRATEGY_OPTION } from '../../src/games/sixes/strategies.js';
import { faultOf } from '../support/charts.js';

const PUPILS_BEST = 'roll when opponent 32; pass at 18 when behind; pass at 14';

/** A strategy as text, and the same one written as a function, with no help from the parser. */
function randomStrategy(random, goal) {
  const pick = (choices) => choices[random.below(choices.length)];
  const clauses = Array.from({ length: 1 + random.below(8) }, () => {
    const [score, limit, most] = [1 + random.below(goal), 1 + random.below(goal), 1 + random.below(4)];
    const [what, passes] = pick([
      [`pass at ${limit}`, ({ running }) => running >= limit],
      [`${most} rolls`, ({ rolls }) => rolls >= most],
      ['roll', () => false],
    ]);
    const [when, holds] = pick([
      ['behind', ({ own, opponent }) => own < opponent],
      ['ahead', ({ own, opponent }) => own > opponent],
      [`own ${score}`, ({ own }) => own >= score],
      [`opponent ${score}`, ({ opponent }) => opponent >= score],
    ]);
    return { what, passes, when, holds };
  });
  const last = clauses.pop();
  return [
    [...clauses.map(({ what, when }) => `${what} when ${when}`), last.what].join('; '),
    (turn) => ((clauses.find(({ holds }) => holds(turn)) ?? last).passes(turn) ? 'pass' : 'roll'),
  ];
}

describe('strategies with conditions', () => {
  it('can come within one point of perfect play', async () => {
    expect((await compare(PUPILS_BEST, 'hard')).overall).to.be.closeTo(0.49, 0.00005);
  });

  for (const rules of RULES) {
    it(`are exact in ${rules}, and play as the same strategy written as a function`, async () => {
      const random = new GameRandom(rules);
      for (let trial = 0; trial < 12; trial++) {
        random.startGame(trial);
        const terms = { rules, goal: 6 + random.below(12) };
        const [[one, first], [two, second]] = [0, 1].map(() => randomStrategy(random, terms.goal));
        const { starting, following } = await compare(one, two, terms);
        const plain = plainDuel([first, second], terms, terms.goal);
        expect(starting, `${one} against ${two}`).to.be.closeTo(plain[0], 1e-8);
        expect(following).to.be.closeTo(plain[1], 1e-8);
        expect(starting).to.be.closeTo((await compare(first, second, terms)).starting, 1e-12);
        const run = { ...terms, games: 50, seed: trial };
        expect(await simulate(one, two, run)).to.eql(await simulate(first, second, run));
      }
    });
  }

  it('are read as people type them', () => {
    for (const typed of [
      'Roll IF opponent 32;hold at 18 if behind;14',
      '  roll when opponent 32 ;\n  pass at 18, when behind ;; pass at 14;',
      '“roll when opponent ３２； pass-at-18 when behind； pass at 14.”',
      'roll when opponent\u00a0٣٢؛ bank at 18 when behind؛ stop at 14',
    ])
      expect(STRATEGY_OPTION.parse(typed), typed).to.equal(PUPILS_BEST);
    expect(['ROLL', '1 rolls if own 9; 2 roll'].map((text) => STRATEGY_OPTION.parse(text))).to.eql([
      'roll',
      '1 roll when own 9; 2 rolls',
    ]);
  });

  it('name the faulty clause, and show an example, to the engine and to the machine', async () => {
    for (const [text, fault] of [
      ['pass at 18 when behind; pas at 14', 'Clause 2, "pas at 14", must say "pass at N"'],
      ['hard when behind; 14', 'Clause 1, "hard when behind", must say'],
      ['18 when behind; medium', 'Clause 2, "medium", must say'],
      ['18 when losing; 14', 'Clause 1, "18 when losing", must end in "when behind"'],
      ['18 when own; 14', 'Clause 1, "18 when own", must end in'],
      ['18 when own 1001; 14', 'Clause 1, "18 when own 1001", must end in'],
      ['18 when behind when ahead; 14', 'Clause 1, "18 when behind when ahead", must end in'],
      ['9 when ahead; 18; 14', 'Clause 2, "18", must end in'],
      ['18 when behind', 'Clause 1, "18 when behind", is the last'],
      [`${'9 when ahead; '.repeat(8)}14`, 'Clause 9, "14", is one more than the 8 allowed'],
    ]) {
      expect(await faultOf(compare(text, 20)))
        .to.include(fault)
        .and.include('"pass at 18 when behind; pass at 14"');
      expect(() => readInput(OPTIONS, { strategy: text })).to.throw(RangeError, fault);
    }
    expect(STRATEGY_OPTION.parse(`${'9 when ahead; '.repeat(7)}14`)).to.match(/^(pass at 9 when ahead; ){7}pass/);
  });
});
