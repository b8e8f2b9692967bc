import { expect } from 'chai';
import { Adviser } from '../../src/games/yahtzee/solver/adviser.js';
import { FIRST_TURNS } from '../../src/games/yahtzee/solver/first-turn.generated.js';
import { forPoints } from '../../src/games/yahtzee/solver/appraisals.js';
import { allHands } from '../../src/games/yahtzee/solver/keeps.js';
import { TurnPlan } from '../../src/games/yahtzee/solver/plan.js';
import { adviceJob } from '../../src/games/yahtzee/advice-job.js';
import { landDice, offerAt, writeCell } from '../../src/games/yahtzee/game.js';
import { ROWS, RULE_SETS } from '../../src/games/yahtzee/scoring.js';
import { allowedOffers } from '../../src/games/yahtzee/rules.js';
import { scoreHand, solve } from '../../src/games/yahtzee/engine.js';
import { plainKernel } from '../../src/games/yahtzee/solver/plain-kernel.js';
import { turnsOn } from '../../src/games/yahtzee/solver/turns.js';
import { CardTable } from '../../src/games/yahtzee/solver/table.js';
import { finish, fixture, yahtzeeGame } from '../support/charts.js';

const reference = await fixture('yahtzee-values');
const allBut = (...open) => Object.fromEntries(ROWS.filter((row) => !open.includes(row)).map((row) => [row, 0]));

describe('the Yahtzee solver', () => {
  const coaches = {};
  before(async () => {
    for (const { rules } of reference) coaches[rules] = await solve(rules);
  });

  for (const { rules, expectedScore, positions } of reference) {
    it(`matches the reference values under ${rules} rules`, () => {
      expect(coaches[rules].expectedScore).to.be.closeTo(expectedScore, 1e-6);
      for (const { pointsToCome, ...position } of positions) {
        expect(coaches[rules].advise(position).pointsToCome, JSON.stringify(position)).to.be.closeTo(
          pointsToCome,
          1e-6,
        );
      }
    });
  }

  it('gives the same values without WebAssembly', async () => {
    expect([true, false].map((wasm) => turnsOn(wasm).kernel === plainKernel)).to.eql([false, true]);
    const plain = await solve('official', { wasm: false });
    expect(plain.expectedScore).to.be.closeTo(coaches.official.expectedScore, 1e-10);
    for (const position of reference.find(({ rules }) => rules === 'official').positions) {
      const { pointsToCome, ...move } = coaches.official.advise(position);
      expect(plain.advise(position)).to.deep.include(move);
      expect(plain.advise(position).pointsToCome).to.be.closeTo(pointsToCome, 1e-10);
    }
    expect((await solve('house', { wasm: 'off' }).catch((error) => error)).message).to.include('true or false');
  });

  for (const rules of RULE_SETS) {
    it(`advises every first turn under ${rules} rules from the built values, as its table does`, () => {
      const { board } = yahtzeeGame({ rules });
      const { cards } = board.sheets[0];
      const table = new CardTable(rules);
      finish(table.cover(cards));
      const solved = new TurnPlan(rules, cards, forPoints(table, cards));
      const built = new Adviser().planFor(rules, board);
      expect(Object.keys(FIRST_TURNS[rules])).to.have.length.below(50);
      expect(built.opening).to.equal(solved.opening);
      for (const { dice } of allHands()) {
        for (const rollsLeft of [0, 1, 2])
          expect(built.suggest(dice, rollsLeft)).to.eql(solved.suggest(dice, rollsLeft));
        for (const offer of allowedOffers(rules, cards, dice))
          expect(built.worthOfOffer(offer)).to.eql(solved.worthOfOffer(offer));
      }
    });
  }

  it('still solves for the verdict on a turn that ended before its table was ready', () => {
    const start = yahtzeeGame();
    const sheets = [{ cards: [allBut('ones', 'chance')], bonus: 0 }];
    const rolled = landDice({ ...start, board: { ...start.board, sheets } }, [6, 6, 6, 6, 5]);
    const game = writeCell(rolled, offerAt(rolled, { row: 'ones', column: 0 }));
    const job = adviceJob({ phase: 'choosing', game }, { coach: 'after', wasm: 'auto' }, new Adviser());
    expect(finish(job.start()).judge('official', game.history.at(-1)).best.offer.row).to.equal('chance');
  });

  it('scores a hand with no joker, and names what it accepts', () => {
    expect(
      ['official', 'house', 'triple'].map((rules) => scoreHand('smallStraight', [1, 2, 3, 4, 4], rules)),
    ).to.eql([30, 35, 30]);
    expect(scoreHand('fullHouse', [3, 3, 3, 3, 3], 'official', true)).to.equal(0);
    expect(() => scoreHand('pair', [1, 2, 3, 4, 4], 'house')).to.throw(RangeError, 'ones, twos');
    expect(() => scoreHand('ones', [1, 2, 3, 4], 'house')).to.throw(RangeError, 'five whole numbers');
    expect(() => scoreHand('ones', [1, 2, 3, 4, 4], 'mine')).to.throw(RangeError, 'official, house, triple');
  });

  it('copes with 6,1,3,1,4 when only the Yahtzee row is open', () => {
    const position = { card: allBut('yahtzee'), dice: [6, 1, 3, 1, 4] };
    const advice = coaches.official.advise({ ...position, rollsLeft: 1 });
    expect(advice.hold).to.eql([false, true, false, true, false]);
    expect(advice.pointsToCome).to.be.closeTo(50 / 216, 1e-9);
    expect(coaches.official.advise({ ...position, rollsLeft: 0 })).to.eql({ pointsToCome: 0, row: 'yahtzee' });
  });

  it('writes a row at once rather than hold all five', () => {
    expect(coaches.house.advise({ card: {}, dice: [2, 3, 4, 5, 6], rollsLeft: 2 }).row).to.equal('largeStraight');
  });

  it('names what is wrong with a position', () => {
    for (const [wrong, message] of [
      [{ dice: [1, 2, 3, 4] }, 'five'],
      [{ dice: [1, 2, 3, 4, 7] }, '1 to 6'],
      [{ rollsLeft: 3 }, '0 to 2'],
      [{ card: { twos: 3 } }, 'card.twos cannot hold 3'],
      [{ card: { pair: 3 } }, 'card.pair is not a row'],
      [{ card: allBut() }, 'an open row'],
    ]) {
      expect(() => coaches.official.advise({ card: {}, dice: [1, 2, 3, 4, 5], rollsLeft: 0, ...wrong })).to.throw(
        RangeError,
        message,
      );
    }
  });

  it('refuses triple, and can be cancelled', async () => {
    expect((await solve('triple').catch((error) => error)).message).to.include('official or house');
    expect((await solve('house', { signal: AbortSignal.abort() }).catch((error) => error)).name).to.equal(
      'AbortError',
    );
  });

  it('solves only what a card can still reach', () => {
    const table = new CardTable('official');
    const pieces = [...table.cover([allBut('ones', 'chance', 'yahtzee')])];
    expect([...table.cover([allBut('ones', 'chance')])]).to.eql([]);
    expect(pieces.filter((progress) => progress > 0)).to.have.length(7);
    const adviser = finish(Adviser.solve('official', [allBut('ones', 'chance')]));
    expect([allBut('ones'), allBut('twos')].map((card) => adviser.covers('official', [card]))).to.eql([
      true,
      false,
    ]);
  });

  it('puts a good hand in the dearest column of triple, and a bad one in the cheapest', () => {
    const cards = Array(3).fill(allBut('largeStraight', 'yahtzee'));
    const { board } = yahtzeeGame({ rules: 'triple' });
    const plan = finish(Adviser.solve('triple', cards)).planFor('triple', {
      ...board,
      sheets: [{ cards, bonus: 0 }],
    });
    expect(plan.suggest([2, 3, 4, 5, 6], 0).offer).to.include({ row: 'largeStraight', column: 2 });
    expect(plan.suggest([1, 1, 2, 4, 6], 0).offer).to.include({ row: 'yahtzee', column: 0 });
  });
});
