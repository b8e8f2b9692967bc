import { expect } from 'chai';
import { finish } from '../../bench/finish.js';
import { gameAlone } from '../../bench/play-alone.js';
import { readInput } from '../../src/core/options.js';
import { borrow } from '../../src/features/trainer/client/borrowed.js';
import { Deck } from '../../src/features/trainer/client/deck.js';
import { judged, unjudged } from '../../src/features/trainer/client/judge.js';
import { seededRandom } from '../../src/features/trainer/client/random.js';
import { SIXES_ANALYSIS } from '../../src/features/trainer/client/sixes/analysis.js';
import {
  costOf,
  emptyGroup,
  groupsOf,
  habitsIn,
  hasFigure,
  mean,
  mistakesIn,
  trendOf,
} from '../../src/features/trainer/client/statistics.js';
import { LEVEL_COSTS, YAHTZEE_ANALYSIS } from '../../src/features/trainer/client/yahtzee/analysis.js';
import { SIXES_RULEBOOK } from '../../src/features/trainer/sixes-rulebook.js';
import { TOOLKIT } from '../../src/features/trainer/toolkit.js';
import { YAHTZEE_RULEBOOK } from '../../src/features/trainer/yahtzee-rulebook.js';
import { SIXES } from '../../src/games/sixes/definition.js';
import { compare } from '../../src/games/sixes/engine.js';
import { isWon, makeMove, openGame } from '../../src/games/sixes/game.js';
import { oddsOf, RULES } from '../../src/games/sixes/rule-sets.js';
import { positionOf } from '../../src/games/sixes/rules.js';
import { passAt, perfect } from '../../src/games/sixes/strategies.js';
import { YAHTZEE } from '../../src/games/yahtzee/definition.js';
import { activeSheet } from '../../src/games/yahtzee/game.js';
import { UPPER_ROWS } from '../../src/games/yahtzee/scoring.js';
import { Adviser } from '../../src/games/yahtzee/solver/adviser.js';
import { easy } from '../../src/games/yahtzee/strategies/easy.js';
import { medium } from '../../src/games/yahtzee/strategies/medium.js';

borrow(TOOLKIT, { ...SIXES_RULEBOOK, ...YAHTZEE_RULEBOOK });

const keep = (definition, analysis, advice, game, more = {}) =>
  finish(
    judged(
      analysis,
      unjudged(definition, analysis, { game, options: {}, at: 1, coached: false, ...more }),
      game,
      advice,
    ),
  );
const resultsOf = (kept) => kept.map(({ figures }) => ({ game: figures, person: figures.people[0] }));
const figureOf = (kept) => mean(resultsOf(kept).map(costOf));
const habitsOf = (analysis, kept) =>
  habitsIn(mistakesIn(resultsOf(kept), kept), kept.length, analysis.clearCost / 5).map(({ habit }) => habit);

const sixesGame = (input = {}) => openGame(readInput(SIXES.options, input));
const solution = finish(SIXES.solveAll(sixesGame()));
const best = perfect(solution);

/** Seeded games of `policy` against perfect play, with each side starting in turn. */
function sixesGames(policy, count, input = {}, more = () => ({})) {
  const random = seededRandom();
  const { rolls } = oddsOf('sixes-sevens');
  return Array.from({ length: count }, (_, at) => {
    let game = sixesGame({ starter: at % 2 ? 'one' : 'two', ...input });
    while (!isWon(game)) {
      const turn = { ...positionOf(game.board), goal: 50 };
      const passes = turn.running && (game.board.active ? best : policy)(turn) === 'pass';
      game = makeMove(game, passes ? 'pass' : rolls[random(rolls.length)]);
    }
    return keep(SIXES, SIXES_ANALYSIS, solution, game, more(game));
  });
}

const adviser = finish(Adviser.solve('official', [{}]));
const yahtzeeGames = (player, count) =>
  Array.from({ length: count }, (_, at) =>
    keep(YAHTZEE, YAHTZEE_ANALYSIS, adviser, gameAlone('official', `game ${at}`, player)),
  );

describe('the trainer’s figure', () => {
  it('is the exact shortfall from 50% of a strategy that plays hard', () => {
    expect(figureOf(sixesGames(passAt(20), 4000))).to.be.closeTo(0.0341, 0.002);
    expect(figureOf(sixesGames(best, 20))).to.equal(0);
  });

  for (const rules of RULES) {
    it(`shows Easy and Medium within 0.2 wins in 100 of their exact shortfalls, in ${rules}`, async () => {
      const game = sixesGame({ rules });
      const shown = finish(SIXES_ANALYSIS.levels(game, () => SIXES.solveAll(game)));
      for (const [at, level] of ['easy', 'medium'].entries())
        expect(shown[at], level).to.be.closeTo(
          0.5 - (await compare(level, 'hard', { rules, goal: 50 })).overall,
          0.002,
        );
    });
  }

  it('is, in Yahtzee, the shortfall from 254.59, and what is shown for Easy and Medium', () => {
    for (const [at, [player, meanScore]] of [
      [easy, 185.3],
      [medium, 229.9],
    ].entries()) {
      const figure = figureOf(yahtzeeGames(player, 100));
      expect(figure).to.be.closeTo(254.59 - meanScore, 5);
      expect(figure).to.be.closeTo(LEVEL_COSTS.official[at], 4);
    }
  });

  it('leaves out coached games, puzzles, daily practice and games that a stand-in played most of', () => {
    const counted = (input, more) => resultsOf(sixesGames(passAt(8), 1, input, more)).map(hasFigure)[0];
    const daily = (counts) => (game) => ({ game: { ...game, daily: { date: '2026-12-26', counts } } });
    const inRoom = (to) => (game) => ({
      seating: { seat: 0, seats: [], absences: { game: game.id, spans: [[0, to]] } },
    });
    expect([counted(), counted({}, daily(true)), counted({}, inRoom(0))]).to.eql([true, true, true]);
    expect([
      counted({}, () => ({ coached: true })),
      counted({ startAt: '10 10' }),
      counted({}, daily(false)),
      counted({}, inRoom(9999)),
    ]).to.eql([false, false, false, false]);
  });

  it('is not flattered by the moves that a stand-in made', () => {
    const everyFourth = ({ id, history }) => ({
      seating: {
        seat: 0,
        seats: [],
        absences: { game: id, spans: history.flatMap((_, at) => (at % 4 ? [] : [[at, at + 1]])) },
      },
    });
    const results = resultsOf(sixesGames(passAt(8), 600, {}, everyFourth)).filter(hasFigure);
    const whole = figureOf(sixesGames(passAt(8), 600));
    expect(mean(results.map(({ person }) => person.cost))).to.be.below(0.85 * whole);
    expect(mean(results.map(costOf))).to.be.closeTo(whole, 0.07 * whole);
  });

  it('is kept apart by name, rules and goal, and for two people with no names', () => {
    const game = (names, terms) => ({
      rules: 'pig',
      goal: 50,
      ...terms,
      people: names.map((name, seat) => ({ name, seat })),
    });
    const games = [
      game(['Red']),
      game(['RED ']),
      game(['Red'], { goal: 100 }),
      game(['Red'], { rules: 'sixes-sevens' }),
      game([null]),
      game([null, null]),
    ];
    const groups = groupsOf(games, emptyGroup('red', 0, 1, games[0]));
    expect(groups.map(({ results }) => results.length)).to.eql([2, 1, 1, 1, 1, 1]);
  });

  it('seldom tells a player who has not changed of a change, though they look after every game', () => {
    const costs = resultsOf(sixesGames(passAt(10), 6000)).map(costOf);
    const players = Array.from({ length: 100 }, (_, at) => costs.slice(60 * at, 60 * at + 60));
    const told = players.filter((own) =>
      own.some((_, games) => trendOf(own.slice(0, games + 1)) === 'gettingBetter'),
    );
    expect(told.length).to.be.at.most(4);
  });

  it('tells a player who has changed, once there are twenty games', () => {
    const [poor, good] = [4, 16].map((limit) => resultsOf(sixesGames(passAt(limit), 15)).map(costOf));
    expect(
      [
        [...poor, ...good],
        [...good, ...poor],
        [...poor.slice(6), ...good.slice(5)],
      ].map(trendOf),
    ).to.eql(['gettingBetter', 'gettingWorse', 'tooFewGames']);
  });
});

describe('habits', () => {
  const isBehind = ({ own, opponent }) => own < opponent;
  const SIXES_HABITS = {
    passEarlyBehind: (turn) => (isBehind(turn) && turn.running >= 8 ? 'pass' : best(turn)),
    passEarlyAhead: (turn) => (!isBehind(turn) && turn.running >= 5 ? 'pass' : best(turn)),
    passNearGoal: (turn) => (turn.own + turn.running >= 45 ? 'pass' : best(turn)),
    rollLateBehind: (turn) => (isBehind(turn) && turn.running < 30 ? 'roll' : best(turn)),
    rollLateAhead: (turn) => (!isBehind(turn) && turn.running < 30 ? 'roll' : best(turn)),
  };
  for (const [habit, policy] of Object.entries(SIXES_HABITS))
    it(`names ${habit} first`, () => expect(habitsOf(SIXES_ANALYSIS, sixesGames(policy, 20))[0]).to.equal(habit));

  /** Plays the best of the choices that are `liked`, if there is any, and otherwise perfectly. */
  const liking = (isLiked) => (game) => {
    const { dice, rollsLeft } = game.board;
    const perfectly = adviser.suggest(game);
    const facesOf = ({ hold }) =>
      hold &&
      dice
        .filter((_, die) => hold[die])
        .sort()
        .join('');
    const situation = {
      rollsLeft,
      best: perfectly,
      bestFaces: facesOf(perfectly),
      turn: Object.keys(activeSheet(game.board).cards[0]).length,
    };
    const liked = adviser
      .planFor('official', game.board)
      .choices(dice, rollsLeft)
      .filter((choice) => isLiked({ ...choice, faces: facesOf(choice) }, situation));
    return liked.sort((a, b) => b.pointsToCome - a.pointsToCome)[0] ?? perfectly;
  };
  const isUpper = (offer) => UPPER_ROWS.includes(offer?.row);
  const YAHTZEE_HABITS = {
    chanceSoon: ({ offer }, { rollsLeft }) => offer?.row === 'chance' && !rollsLeft,
    scoreSoon: ({ offer }, { rollsLeft }) => offer && rollsLeft === 1,
    rollOn: ({ hold }) => hold,
    wrongZero: ({ offer }, { best }) =>
      best.offer?.points < 6 && /Straight|fullHouse/.test(offer?.row) && !offer.points,
    upperSkipped: ({ offer }, { best }) => isUpper(best.offer) && /OfAKind/.test(offer?.row) && offer.points,
    upperWeak: ({ offer }, { rollsLeft }) =>
      !rollsLeft && /sixes|fives|fours/.test(offer?.row) && offer.points > 0 && offer.points < 7,
    straightMissed: ({ faces }, { bestFaces }) => /^(123|234|345|456)/.test(bestFaces) && /^(\d)\1*$/.test(faces),
    straightChased: ({ faces }, { best }) => best.hold && /^(123|234|345|456)$/.test(faces),
    twoPairs: ({ faces }, { best }) => best.hold && /^(\d)\1(?!\1)(\d)\2$/.test(faces),
    wrongDice: ({ faces }, { bestFaces }) => /^(\d)\1$/.test(bestFaces) && faces?.length === 1,
  };
  for (const [habit, isLiked] of Object.entries(YAHTZEE_HABITS))
    it(`names ${habit} first`, () =>
      expect(habitsOf(YAHTZEE_ANALYSIS, yahtzeeGames(liking(isLiked), 10))[0]).to.equal(habit));

  it('names none for perfect play, and three at most', () => {
    expect(habitsOf(SIXES_ANALYSIS, sixesGames(best, 50))).to.eql([]);
    expect(
      habitsOf(
        YAHTZEE_ANALYSIS,
        yahtzeeGames((game) => adviser.suggest(game), 10),
      ),
    ).to.eql([]);
    expect(habitsOf(YAHTZEE_ANALYSIS, yahtzeeGames(easy, 10))).to.have.length(3);
  });
});

describe('the deck of puzzles', () => {
  const bestIn = ({ position }) => SIXES_ANALYSIS.options(position, solution)[0].answer;
  const passedAt = (startAt) => ({ position: sixesGame({ startAt }), own: { taken: 'pass' } });
  const own = ['40 10 4', '0 30 5', '10 10 3', '20 35 8', '5 5 6', '30 30 4'].map(passedAt);
  function dealt(deck, count, isSolved = () => true) {
    return Array.from({ length: count }, () => {
      const puzzle = finish(deck.deal());
      deck.putBack(puzzle, isSolved(puzzle));
      return puzzle;
    });
  }
  const deckOf = (puzzles) => finish(Deck.of(SIXES_ANALYSIS, solution, puzzles, sixesGame()));

  it('deals one’s own mistakes in order, each with a near position where the other answer is right, but not by turns', () => {
    const round = [...new Set(dealt(deckOf(own), 14))];
    expect(round).to.have.length(12);
    expect(round.filter((puzzle) => puzzle.own)).to.eql(own);
    expect(round.map(bestIn)).to.eql(round.map((puzzle) => (puzzle.own ? 'roll' : 'pass')));
    expect(round.map(bestIn).join()).to.match(/roll,roll|pass,pass/);
  });

  it('brings a missed puzzle back sooner than a solved one', () => {
    const [missed, solved] = [false, true].map((isSolved) =>
      dealt(deckOf(own), 20, (puzzle) => isSolved || puzzle !== own[0]).indexOf(own[0], 1),
    );
    expect(missed).to.be.within(2, 8);
    expect(solved).to.be.above(missed);
  });

  it('gives a new player ten puzzles, half of which call for ending the turn, in both games', () => {
    expect(dealt(deckOf([]), 10).filter((puzzle) => bestIn(puzzle) === 'pass')).to.have.length(5);
    const deck = finish(Deck.of(YAHTZEE_ANALYSIS, adviser, [], gameAlone('official', 'any', easy)));
    const answers = dealt(deck, 10).map(({ position }) => YAHTZEE_ANALYSIS.options(position, adviser)[0].answer);
    expect(answers.filter((answer) => answer.startsWith('keep'))).to.have.length(5);
  });

  it('finds a near position of Yahtzee in which the move that was made is right', () => {
    const game = gameAlone('official', 'any', easy);
    const board = { ...game.board, sheets: [{ cards: [{}], bonus: 0 }], dice: [5, 5, 5, 2, 1], rollsLeft: 0 };
    const mistake = { position: { ...game, board }, own: { taken: 'threeOfAKind 0' } };
    const round = dealt(finish(Deck.of(YAHTZEE_ANALYSIS, adviser, Array(5).fill(mistake), game)), 5);
    const near = round.find((puzzle) => !puzzle.own).position;
    expect(
      [mistake.position, near].map((position) => YAHTZEE_ANALYSIS.options(position, adviser)[0].answer),
    ).to.eql(['fives 0', 'threeOfAKind 0']);
  });
});
