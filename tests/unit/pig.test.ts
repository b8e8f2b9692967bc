import { expect } from 'chai';
import { meanRolls } from '../../bench/matchup.js';
import { plainDuel } from '../../bench/plain-duel.js';
import { textbookValueIteration } from '../../bench/textbook.js';
import { openRecord, readRecord, writeRecord } from '../../src/core/record.js';
import { SIXES } from '../../src/games/sixes/definition.js';
import { compare, play, simulate, solve } from '../../src/games/sixes/engine.js';
import { gameOf } from '../../src/games/sixes/machine.js';
import { RULES_OPTION } from '../../src/games/sixes/rule-sets.js';
import { positionOf } from '../../src/games/sixes/rules.js';
import { easy, medium } from '../../src/games/sixes/strategies.js';
import { SIXES_MESSAGES } from '../../src/games/sixes/view/messages.js';
import { ALL_ROLLS, driveSixes, FACES, fixture, settle } from '../support/charts.js';

const reference = await fixture('pig-values');
const OPENING = { own: 0, opponent: 0, running: 0 };
const ROLLS = { pig: FACES.map((face) => [face, 0]), 'two-dice-pig': ALL_ROLLS };
const board = { scores: [20, 30], running: 5, active: 0 };
const faultOf = (promise) => promise.then(() => 'no error', String);

/** A game between two people, after each of these faces has been thrown. */
function afterThrowing(rules, ...faces) {
  const chart = driveSixes({ rules, rollDie: () => faces.shift() });
  while (faces.length) {
    chart.send('ROLL');
    chart.wait();
  }
  return chart;
}

describe('the rules of Pig', () => {
  // The running score after each roll, or x for a lost turn and X for everything lost.
  const OUTCOMES = {
    pig: 'x 7 8 9 10 11',
    'two-dice-pig':
      'X x x x x x x 9 10 11 12 13 x 10 11 12 13 14 x 11 12 13 14 15 x 12 13 14 15 16 x 13 14 15 16 17',
  };
  for (const [rules, rolls] of Object.entries(ROLLS)) {
    it(`scores every roll of ${rules}`, () => {
      const expected = OUTCOMES[rules].split(' ').map(
        (outcome) =>
          ({
            x: { result: 'six', points: 5, after: { scores: [20, 30], running: 0, active: 1 } },
            X: { result: 'seven', points: 25, after: { scores: [0, 30], running: 0, active: 1 } },
          })[outcome] ?? { result: 'rolled', points: outcome - 5, after: { ...board, running: +outcome } },
      );
      expect(rolls.map((dice) => play(board, dice, 50, rules))).to.eql(expected);
    });
  }

  it('refuses dice that the rules cannot throw', () => {
    for (const dice of [[3, 4], [0, 3], [3], [7, 0]]) expect(() => play(board, dice, 50, 'pig')).to.throw('[3, 0]');
    expect(() => play(board, [3, 0], 50, 'two-dice-pig')).to.throw('two dice');
  });

  it('reads their names as people type them', () => {
    const read = (...names) => [...new Set(names.map((name) => RULES_OPTION.parse(name)))];
    expect(read(' PIG ', '“Pig”')).to.eql(['pig']);
    expect(read('Two-Dice Pig', 'two_dice_pig', '2 dice pig', 'twoDicePig')).to.eql(['two-dice-pig']);
    expect(read('Sixes and Sevens', 'sixes & sevens')).to.eql(['sixes-sevens']);
    expect(read('', 'hog', 'official', 'constructor')).to.eql([undefined]);
  });

  it('names the rules that the engine has, when given others', async () => {
    const options = { rules: 'hog' };
    const calls = [solve(9, options), compare(5, 5, options), simulate(5, 5, options)];
    for (const fault of await Promise.all(calls.map(faultOf)))
      expect(fault).to.match(/^RangeError.*two-dice-pig.*"hog"/);
    expect(() => play(board, 'pass', 50, 'hog')).to.throw(RangeError, '"hog"');
    expect(await faultOf(solve(100, 'pig'))).to.include("{ rules: 'pig' }");
  });
});

describe('the reference values of Pig', () => {
  for (const { rules, goal, a, b, starting, following, states } of reference) {
    it(`are met for ${a} against ${b} at ${rules} to ${goal}`, async () => {
      const exact = await compare(a, b, { rules, goal });
      expect(exact.starting).to.be.closeTo(starting, 2e-9);
      expect(exact.following).to.be.closeTo(following, 2e-9);
      if (!states) return;
      const { evaluate } = await solve(goal, { rules });
      expect(evaluate(OPENING).roll).to.be.closeTo(starting, 2e-9);
      for (const { roll, pass, ...position } of states) {
        expect(evaluate(position).roll).to.be.closeTo(roll, 1e-9);
        expect(evaluate(position).pass).to.be.closeTo(pass, 1e-9);
      }
    });
  }
});

for (const [rules, rolls] of Object.entries(ROLLS)) {
  describe(`the engine, at ${rules}`, () => {
    it('matches textbook value iteration at every small goal', async () => {
      for (let goal = 1; goal <= 26; goal++) {
        const { roll } = (await solve(goal, { rules })).evaluate(OPENING);
        expect(roll, `goal ${goal}`).to.be.closeTo(textbookValueIteration({ rules, goal }), 1e-9);
      }
    });

    it('agrees with itself one move on, at large goals', async () => {
      for (const goal of [73, 200]) {
        const { evaluate } = await solve(goal, { rules });
        const worth = ({ result, after }) => {
          if (result === 'won') return 1;
          const { roll, pass } = evaluate(positionOf(after));
          return after.active ? 1 - roll : Math.max(roll, pass);
        };
        for (let sample = 0; sample < 400; sample++) {
          const own = (sample * 31) % goal;
          const before = {
            scores: [own, (sample * 17 + 5) % goal],
            running: (sample * 7) % (goal - own),
            active: 0,
          };
          const mean = rolls.reduce((sum, dice) => sum + worth(play(before, dice, goal, rules)) / rolls.length, 0);
          expect(evaluate(positionOf(before)).roll).to.be.closeTo(mean, 1e-10);
        }
      }
    });

    it('compares as a plain iteration does, and simulates within four standard errors of that', async () => {
      const terms = { rules, goal: 24 };
      const [starting, following] = plainDuel([easy(rules), medium(rules)], terms, 4);
      const exact = await compare('easy', 'medium', terms);
      expect(exact.starting).to.be.closeTo(starting, 1e-8);
      expect(exact.following).to.be.closeTo(following, 1e-8);
      const { wins } = await simulate('easy', 'medium', { ...terms, games: 40_000, seed: 'agree' });
      expect(wins[0] / 40_000).to.be.closeTo(exact.overall, 0.01);
    });
  });
}

for (const rules of RULES_OPTION.choices) {
  it(`has a medium that nearly matches perfect play at ${rules}, and an easy that does not`, async () => {
    const rate = async (level) => (await compare(level, 'hard', { rules, goal: 100 })).overall;
    expect(await rate('medium')).to.be.within(0.485, 0.5);
    expect(await rate('easy')).to.be.within(0.35, 0.44);
  });
}

it('says in the settings how long a game of Pig really is', () => {
  for (const [rules, note] of [
    ['pig', 'oneDie.goalNote'],
    ['two-dice-pig', 'twoDice.goalNote'],
  ]) {
    const [short, usual] = [50, 100].map((goal) => Math.round(meanRolls('hard', { rules, goal })));
    expect(SIXES_MESSAGES[note]).to.include(`${short} rolls at 50, ${usual} at 100`);
  }
});

describe('the statechart, at Pig', () => {
  it('throws one die, and gives it as [face, 0]', () => {
    const chart = afterThrowing('pig', 6, 4, 1);
    expect(chart.notices.slice(1)).to.eql([
      ...[6, 4, 1].map((face) => ({ type: 'game-roll', player: 0, dice: [face, 0] })),
      { type: 'game-bust', player: 0, kind: 'six', lost: 10 },
    ]);
    expect(gameOf(chart.actor.getSnapshot())).to.deep.include({ rules: 'pig', goal: 50, dice: [1, 0] });
    expect(gameOf(driveSixes().actor.getSnapshot())).not.to.have.property('rules');
  });

  it('stands in for a faulty strategy with the medium of its own rules', async () => {
    // With 18 at risk, medium passes at Sixes and Sevens.
    const input = { rules: 'pig', opponent: 'computer', starter: 'two', strategy: () => 'fold', rollDie: () => 6 };
    const chart = driveSixes(input);
    chart.send('ROLL');
    for (let step = 0; step < 9; step++) {
      chart.wait();
      await settle();
    }
    expect(chart.notices.find(({ type }) => type === 'game-pass').banked).to.equal(24);
  });
});

describe('a record of Pig', () => {
  const recordOf = (...game) => writeRecord(SIXES, afterThrowing(...game).state);
  const read = (record) => readRecord(SIXES, openRecord(record));

  it('names its rules, while one of Sixes and Sevens does not', () => {
    for (const rules of ['sixes-sevens', 'pig', 'two-dice-pig']) {
      const record = recordOf(rules, 4, 5);
      expect([record.version, 'rules' in record.game]).to.eql([3, rules !== 'sixes-sevens']);
      expect(read(record).game).to.deep.include({ rules, board: { scores: [0, 0], running: 9, active: 0 } });
    }
  });

  it('is refused by name for unknown rules, and for what its rules cannot throw', () => {
    const record = recordOf('pig', 4);
    for (const [change, fault] of [
      [{ rules: 'hog' }, /game\.rules must be one of .*, not "hog"/],
      [{ rules: null }, /game\.rules must be/],
      [{ moves: [[4, 5]] }, /game\.moves\[0\]\[1\] must be 0, since pig has one die/],
      [{ moves: [[0, 0]] }, /game\.moves\[0\]\[0\] must be/],
      [{ thrown: [4, 5] }, /game\.thrown\[1\] must be 0/],
      [{ rules: 'two-dice-pig' }, /game\.moves\[0\]\[1\] must be a whole number from 1 to 6/],
      [{ forgotten: Array(2).fill({ rolls: 1, sixes: 0, sevens: 1 }) }, /forgotten\[0\]\.sevens/],
    ])
      expect(() => read({ ...record, game: { ...record.game, ...change } })).to.throw(TypeError, fault);
  });
});
