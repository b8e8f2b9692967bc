import { expect } from 'chai';
import { waitFor } from 'xstate';
import { playAlone, solitaire } from '../../bench/play-alone.js';
import { streamFor, throwDice } from '../../src/core/dice.js';
import { offerAt, winnersOf, writeCell } from '../../src/games/yahtzee/game.js';
import { sheetTotal } from '../../src/games/yahtzee/rules.js';
import { heldFromMask, ROWS, RULE_SETS } from '../../src/games/yahtzee/scoring.js';
import { Adviser } from '../../src/games/yahtzee/solver/adviser.js';
import { easy } from '../../src/games/yahtzee/strategies/easy.js';
import { medium } from '../../src/games/yahtzee/strategies/medium.js';
import { driveYahtzee, finish, settle } from '../support/charts.js';

const cardWithout = (open, points = {}) =>
  Object.fromEntries(ROWS.filter((row) => row !== open).map((row) => [row, points[row] ?? 0]));

/** The last player's last turn. The others have finished, each ahead by one of `leads`. */
function lastTurn({ rules = 'official', cards, leads, dice, rollsLeft }) {
  const own = { cards, bonus: 0 };
  const others = leads.map((lead) => ({ cards: cards.map(() => cardWithout()), bonus: sheetTotal(own) + lead }));
  return { ...solitaire(rules, 's'), board: { sheets: [...others, own], active: leads.length, dice, rollsLeft } };
}

const adviserFor = ({ rules, board }) => finish(Adviser.solve(rules, board.sheets[board.active].cards));

/** Tries every hold and every throw through the game's own rules. A worth is [chance to win, points]. */
function bruteForce(game, cell) {
  const { active, sheets } = game.board;
  const known = new Map();
  const remember = (key, find) => known.get(key) ?? known.set(key, find()).get(key);
  const write = (dice) => {
    const ended = writeCell(game, offerAt({ ...game, board: { ...game.board, dice } }, cell));
    const winners = winnersOf(ended);
    const result = winners.includes(active) ? (winners.length > 1 ? 0.5 : 1) : 0;
    return [result, sheetTotal(ended.board.sheets[active]) - sheetTotal(sheets[active])];
  };
  const roll = (kept, rollsLeft) =>
    remember(`roll ${kept.toSorted()} ${rollsLeft}`, () => {
      const thrown = 5 - kept.length;
      const total = [0, 0];
      for (let throwing = 0; throwing < 6 ** thrown; throwing++) {
        const fresh = Array.from({ length: thrown }, (_, die) => (Math.floor(throwing / 6 ** die) % 6) + 1);
        best([...kept, ...fresh], rollsLeft - 1).forEach((part, at) => (total[at] += part / 6 ** thrown));
      }
      return total;
    });
  const hold = (dice, held, rollsLeft) =>
    roll(
      dice.filter((_, die) => held[die]),
      rollsLeft,
    );
  const best = (dice, rollsLeft) =>
    remember(`best ${dice.toSorted()} ${rollsLeft}`, () => {
      const holds = Array.from({ length: rollsLeft ? 31 : 0 }, (_, mask) =>
        hold(dice, heldFromMask(mask), rollsLeft),
      );
      return [write(dice), ...holds].sort((a, b) => (Math.abs(a[0] - b[0]) > 1e-10 ? b[0] - a[0] : b[1] - a[1]))[0];
    });
  return { write, hold, best };
}

describe('the last turn of Yahtzee', () => {
  const gamble = { cards: [cardWithout('chance')], leads: [26], dice: [4, 4, 4, 4, 5], rollsLeft: 1 };
  const POSITIONS = {
    'chance, against several': { cards: [cardWithout('chance')], leads: [3, 24, 24] },
    'a lost game': { cards: [cardWithout('fourOfAKind')], leads: [31] },
    'the upper bonus': { cards: [cardWithout('threes', { fours: 16, fives: 20, sixes: 18 })], leads: [44] },
    'a joker with its bonus': { cards: [cardWithout('largeStraight', { yahtzee: 50 })], leads: [41] },
    'house rules': { rules: 'house', cards: [cardWithout('smallStraight', { yahtzee: 50 })], leads: [35] },
    triple: {
      rules: 'triple',
      cards: [undefined, 'threeOfAKind', undefined].map((open) => cardWithout(open, { yahtzee: 50 })),
      leads: [48, 10],
    },
  };

  for (const [name, position] of Object.entries(POSITIONS)) {
    it(`is played as brute force plays it: ${name}`, () => {
      const start = lastTurn(position);
      const column = position.cards.findIndex((card) => Object.keys(card).length < ROWS.length);
      const brute = bruteForce(start, { column, row: ROWS.find((row) => !(row in position.cards[column])) });
      const adviser = adviserFor(start);
      for (const hand of ['44445', '33126', '23456', '66666', '11356', '55641']) {
        for (const rollsLeft of [0, 1, 2]) {
          const dice = [...hand].map(Number);
          const { hold, winChance, pointsToCome } = adviser.suggest({
            ...start,
            board: { ...start.board, dice, rollsLeft },
          });
          const made = hold ? brute.hold(dice, hold, rollsLeft) : brute.write(dice);
          brute.best(dice, rollsLeft).forEach((part, at) => {
            expect(made[at], `${hand}, ${rollsLeft} left`).to.be.closeTo(part, 1e-9);
            expect([winChance, pointsToCome][at]).to.be.closeTo(part, 1e-9);
          });
        }
      }
    });
  }

  it('gambles when standing would lose, and says so only when the result hangs on the choice', () => {
    const suggest = (leads) => {
      const game = lastTurn({ ...gamble, leads });
      return adviserFor(game).suggest(game);
    };
    expect(suggest([26])).to.deep.include({ hold: [false, false, false, false, true], forTheWin: true });
    for (const leads of [[], [4], [31]]) {
      expect(suggest(leads).offer.row).to.equal('chance');
      expect(suggest(leads).forTheWin).to.equal(false);
    }
  });

  it('follows the total to beat when an undone row is written anew', () => {
    const [behind, ahead] = [[26], [4]].map((leads) => lastTurn({ ...gamble, leads }));
    const adviser = adviserFor(behind);
    expect([behind, ahead].map((game) => !!adviser.suggest(game).hold)).to.eql([true, false]);
  });

  it('is not faulted for the gamble, which costs points when playing alone', () => {
    const costWith = (leads) => {
      const game = lastTurn({ ...gamble, leads });
      return adviserFor(game).judge('official', { before: game.board, held: [false, false, false, false, true] })
        .cost;
    };
    expect(costWith([26])).to.equal(0);
    expect(costWith([])).to.be.closeTo(2, 1e-9);
  });
});

describe('the easy and medium Yahtzee players', () => {
  it('finish a game under every rule set, the same way for the same seed', () => {
    for (const rules of RULE_SETS) {
      for (const strategy of [easy, medium]) {
        expect(playAlone(rules, 'one', strategy)).to.equal(playAlone(rules, 'one', strategy));
      }
    }
  });

  it('average what their levels promise', () => {
    const mean = (strategy, games) =>
      Array.from({ length: games }, (_, game) => playAlone('official', `game ${game}`, strategy) / games).reduce(
        (total, share) => total + share,
      );
    expect(mean(easy, 200)).to.be.within(160, 195);
    expect(mean(medium, 100)).to.be.within(215, 235);
  });
});

describe("the computer's seat in Yahtzee", () => {
  const movesOf = (game) => game.history.map(({ dice, offer }) => dice?.join('') ?? offer.row);

  for (const [difficulty, strategy] of Object.entries({ easy, medium })) {
    it(`plays ${difficulty} with no solver, and draws no dice but those it throws`, async () => {
      const driver = driveYahtzee({ opponent: 'computer', difficulty });
      driver.send('ROLL');
      driver.wait();
      driver.send('SCORE', { row: 'chance' });
      for (let delays = 0; delays < 10 && driver.state.phase !== 'choosing'; delays++) {
        await settle();
        driver.wait();
      }
      const { phase, game } = driver.state;
      expect(phase, movesOf(game).join()).to.equal('choosing');
      for (const { before, held, offer } of game.history.slice(3)) {
        expect(strategy({ ...game, board: before, held })).to.eql(offer ? { offer } : { hold: held });
      }
      const thrown = game.history.flatMap(({ dice = [], held }) => dice.filter((_, die) => !held[die]));
      expect(throwDice(streamFor('s'), thrown.length)).to.eql([thrown, game.stream]);
    });
  }

  it('as hard, does not stand on 21 when it needs 27', async () => {
    const position = { cards: [cardWithout('chance')], leads: [26], dice: [4, 4, 4, 4, 5], rollsLeft: 1 };
    const { actor, send } = driveYahtzee({ opponent: 'computer' });
    const { game, tally } = actor.getSnapshot().context;
    send('LOAD', { phase: 'aiThinking', tally, game: { ...game, board: lastTurn(position).board } });
    const { context } = await waitFor(actor, (snapshot) => snapshot.hasTag('announced'));
    expect(context.intent).to.deep.include({ hold: [false, false, false, false, true], forTheWin: true });
  });
});
